import { TABLE_PANELS } from '../../../../src/table/view.ts';
import { setDisplay } from '../../../store/display.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import common from '../../../ui/text.module.css';
import { MathematicsTabs } from '../../common/MathematicsTabs.tsx';
import { CodePanel } from './CodePanel.tsx';
import { ImpactPanel } from './ImpactPanel.tsx';
import { QueuePanel } from './QueuePanel.tsx';
import { TableGraphs } from './TableGraphs.tsx';

const CONTENTS = {
  queue: <QueuePanel />,
  impact: <ImpactPanel />,
  graphs: <TableGraphs />,
  code: <CodePanel />,
};

export function TablePanels({ className }: { readonly className?: string }) {
  const { table } = useText();
  const panel = useStore((state) => state.table.display.panel);
  return (
    <MathematicsTabs
      className={className}
      names={TABLE_PANELS}
      labelOf={(name) => table.panels[name]}
      selected={panel}
      onSelect={(name) => setDisplay('table', { panel: name })}
    >
      {CONTENTS[panel]}
      <p className={common.note}>{table.floatingPoint}</p>
    </MathematicsTabs>
  );
}
