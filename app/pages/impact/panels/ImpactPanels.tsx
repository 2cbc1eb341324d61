import { PANELS } from '../../../../src/impact/view.ts';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import { setDisplay } from '../../../store/display.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { MathematicsTabs } from '../../common/MathematicsTabs.tsx';
import { AnswerPanel } from './AnswerPanel.tsx';
import { ImpactGraphs } from './ImpactGraphs.tsx';
import { TrialsPanel } from './TrialsPanel.tsx';

const CONTENTS = { answer: <AnswerPanel />, graphs: <ImpactGraphs />, trials: <TrialsPanel /> };

export function ImpactPanels({ className }: { readonly className?: string }) {
  const { impact } = useText();
  const chosen = useStore((state) => state.impact.display.panel);
  // A lesson leaves the user's own trials alone.
  const names = useStore(selectIsInLesson) ? PANELS.filter((name) => name !== 'trials') : PANELS;
  const panel = names.find((name) => name === chosen) ?? 'answer';
  return (
    <MathematicsTabs
      className={className}
      names={names}
      labelOf={(name) => impact.panels[name]}
      selected={panel}
      onSelect={(name) => setDisplay('impact', { panel: name })}
    >
      {CONTENTS[panel]}
    </MathematicsTabs>
  );
}
