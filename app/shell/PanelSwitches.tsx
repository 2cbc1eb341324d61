import { useStore, useText } from '../store/hooks.ts';
import { showPanel, type Panel } from '../store/layout.ts';
import { selectIsInLesson } from '../store/selectors.ts';
import { Toggle } from '../ui/Toggle.tsx';

function PanelSwitch({ panel, label }: { readonly panel: Panel; readonly label: string }) {
  return (
    <Toggle
      label={label}
      isOn={useStore((state) => state.layout[panel])}
      onChange={(isOn) => showPanel(panel, isOn)}
    />
  );
}

/** Fold the side panels away, or bring them back. */
export function PanelSwitches() {
  const { controls, shell } = useText();
  const isInLesson = useStore(selectIsInLesson);
  return (
    <>
      {!isInLesson && <PanelSwitch panel="showsControls" label={controls.title} />}
      <PanelSwitch panel="showsMathematics" label={shell.mathematics} />
    </>
  );
}
