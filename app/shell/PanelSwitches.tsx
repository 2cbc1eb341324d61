import { selectIsInLesson } from '../store/base-selectors.ts';
import { useStore, useText } from '../store/hooks.ts';
import { showPanel, type SidePanel } from '../store/layout.ts';
import { Toggle } from '../ui/Toggle.tsx';

function PanelSwitch({ panel, label }: { readonly panel: SidePanel; readonly label: string }) {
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
  const { shell } = useText();
  const isInLesson = useStore(selectIsInLesson);
  return (
    <>
      {!isInLesson && <PanelSwitch panel="showsControls" label={shell.controls} />}
      <PanelSwitch panel="showsMathematics" label={shell.mathematics} />
    </>
  );
}
