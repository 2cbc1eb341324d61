import { outlineOfItem } from '../../../../src/table/figure/figure.ts';
import { timeWords } from '../../../../src/table/words.ts';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { removeItem } from '../../../store/table/edits.ts';
import {
  selectFixedMoment,
  selectFixedRun,
  selectImpactsSoFar,
  selectMoment,
  selectRun,
  selectUnplaced,
  selectWholeTable,
} from '../../../store/table/selectors.ts';
import { useWindowEvent } from '../../../ui/use-window-event.ts';
import { isForStage } from '../../common/stage/stage-keys.ts';
import { Stage } from '../../common/stage/Stage.tsx';
import { selectPanelShapes } from '../figure-input.ts';
import { TABLE_GESTURES } from './gestures.ts';
import { TableDrawing } from './TableDrawing.tsx';
import { TableHandles } from './TableHandles.tsx';
import styles from './TableStage.module.css';

function TableInWords() {
  const [{ spheres, walls }, { text, numbers }] = [useStore(selectWholeTable), useLocale()];
  return <span>{text.table.summary(numbers.input(spheres.length), numbers.input(walls.length))}</span>;
}

function ExactDrawing() {
  const unplaced = useStore(selectUnplaced);
  return (
    <TableDrawing
      motions={useStore(selectMoment).motions}
      run={useStore(selectRun)}
      shapes={[
        ...useStore(selectPanelShapes),
        ...(unplaced ? outlineOfItem(unplaced.scene, unplaced.item) : []),
      ]}
    />
  );
}

function Tally({
  title,
  counts,
}: {
  readonly title: string;
  readonly counts: Partial<Record<'found' | 'missed' | 'escaped', number>>;
}) {
  const { text, numbers } = useLocale();
  return (
    <p className={styles.tally}>
      <b>{title}</b>
      {(['found', 'missed', 'escaped'] as const).map(
        (name) =>
          counts[name] !== undefined && (
            <span
              key={name}
              data-count={name}
              data-is-fault={(name !== 'found' && counts[name] > 0) || undefined}
            >
              {`${text.table.fixed[name]} ${numbers.input(counts[name])}`}
            </span>
          ),
      )}
    </p>
  );
}

const ExactTally = () => (
  <Tally title={useLocale().text.table.fixed.exact} counts={{ found: useStore(selectImpactsSoFar) }} />
);

function FixedPane() {
  const [run, moment, locale] = [useStore(selectFixedRun), useStore(selectFixedMoment), useLocale()];
  if (!run || !moment) return null;
  const { fixed } = locale.text.table;
  const title = fixed.title(locale.numbers.input(run.rate));
  const isStopped = run.status === 'stopped' && moment.t === run.reached;
  return (
    <section className={styles.pane} aria-label={title}>
      <Tally
        title={isStopped ? `${title}, ${fixed.stopped(timeWords(run.reached, locale))}` : title}
        counts={moment}
      />
      <div className={styles.picture}>
        <TableDrawing motions={moment.motions} isMarked={moment.hasEscaped} />
      </div>
    </section>
  );
}

export function TableStage() {
  const isCompared = useStore((state) => state.table.display.stepRate !== null);
  const [isDrawing, isInLesson] = [useStore((state) => state.table.isDrawing), useStore(selectIsInLesson)];
  useWindowEvent('keydown', (event) => {
    const isDelete = event.key === 'Delete' || event.key === 'Backspace';
    if (isDelete && !event.repeat && !isInLesson && isForStage(event)) removeItem();
  });
  return (
    <div className={styles.place}>
      <div className={styles.panes} data-is-drawing={isDrawing || undefined}>
        <div className={styles.pane}>
          {isCompared && <ExactTally />}
          <div className={styles.picture}>
            <Stage gestures={TABLE_GESTURES} inWords={<TableInWords />}>
              <ExactDrawing />
              <TableHandles />
            </Stage>
          </div>
        </div>
        {isCompared && <FixedPane />}
      </div>
    </div>
  );
}
