import { SkipBack, SkipForward } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { pairWords, tableVerdict } from '../../../src/table/words.ts';
import { selectHasDraft } from '../../store/base-selectors.ts';
import { getState, useLocale, useStore, useText } from '../../store/hooks.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { impactMove, keepWorkingOnRun } from '../../store/table/run.ts';
import { selectQueue, selectRun, selectTableImpact, selectWholeTable } from '../../store/table/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { Frame } from '../common/Frame.tsx';
import { Playback } from '../common/Playback.tsx';
import { PrintedPage } from '../common/PrintedPage.tsx';
import { Announcer, VerdictSentence } from '../common/VerdictSentence.tsx';
import { clockOf, countOf } from './clock-words.ts';
import { TableControls } from './controls/TableControls.tsx';
import { tableFigure, tableWorking } from './exports.ts';
import { QueueList } from './panels/QueuePanel.tsx';
import { TablePanels } from './panels/TablePanels.tsx';
import { TableStage } from './stage/TableStage.tsx';

const verdictOf = (state: State) =>
  tableVerdict(selectWholeTable(state), selectRun(state), selectLocale(state));

/** The impact that the clock has stopped at, else the verdict once it is settled. */
function spokenOf(state: State): string {
  if (selectHasDraft(state) || selectRun(state)?.status === 'working') return '';
  const impact = state.clock.time === 'impact' && !state.clock.playing && selectTableImpact(state);
  return impact ? `${pairWords(impact, selectLocale(state))}, ${clockOf(state)}` : verdictOf(state).join(' ');
}

function TableVerdict() {
  const [lead, reason] = [useStore((state) => verdictOf(state)[0]), useStore((state) => verdictOf(state)[1])];
  return (
    <>
      <VerdictSentence
        lead={lead}
        reason={reason && ` ${reason}`}
        data-run={useStore((state) => selectRun(state)?.status ?? 'hidden')}
      />
      <Announcer sentence={useStore(spokenOf)} />
    </>
  );
}

function Jump({ direction }: { readonly direction: 1 | -1 }) {
  const { table } = useText();
  return (
    <Button
      icon={direction === 1 ? SkipForward : SkipBack}
      label={direction === 1 ? table.next : table.previous}
      disabled={useStore((state) => impactMove(state, direction) === null)}
      onClick={() => impactMove(getState(), direction)?.()}
    />
  );
}

const JUMPS = (
  <>
    <Jump direction={-1} />
    <Jump direction={1} />
  </>
);

function PrintedTable() {
  const [state, { text }] = [useStore((whole) => whole), useLocale()];
  const queue = selectQueue(state);
  return (
    <PrintedPage verdict={verdictOf(state).join(' ')} steps={tableWorking(state)}>
      <SvgFigure
        figure={tableFigure(state, { width: 520, height: 380, textSize: 13 })}
        label={text.stage.title}
      />
      <div>
        <p>{`${clockOf(state)}, ${countOf(state)}`}</p>
        {queue && <QueueList queue={queue} />}
      </div>
    </PrintedPage>
  );
}

export function TablePage({ card }: { readonly card?: ReactNode }) {
  useEffect(keepWorkingOnRun, []);
  return (
    <Frame
      verdict={<TableVerdict />}
      stage={<TableStage />}
      belowStage={<Playback clockOf={clockOf} detailOf={countOf} jumps={JUMPS} />}
      Controls={TableControls}
      Mathematics={TablePanels}
      card={card}
      printed={<PrintedTable />}
      isTall={useStore((state) => state.table.display.stepRate !== null)}
    />
  );
}
