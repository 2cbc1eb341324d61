import type { Predicted, Queue } from '../../../../src/table/moment.ts';
import { letterOf, pairWords, timeWords } from '../../../../src/table/words.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { showImpactWorking } from '../../../store/table/run.ts';
import { selectImpactsSoFar, selectQueue, selectTableScene } from '../../../store/table/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import { clockOf } from '../clock-words.ts';
import styles from './QueuePanel.module.css';

function Row({ predicted, place }: { readonly predicted: Predicted; readonly place: number }) {
  const locale = useLocale();
  const { queue } = locale.text.table;
  const { t, impact, isSpoilt, isNew } = predicted;
  const isTooLate = useStore((state) => t > selectTableScene(state).duration);
  const hasBegun = useStore((state) => selectImpactsSoFar(state) > 0);
  const notes = [
    impact !== null && queue.earliest,
    isSpoilt && `✕ ${queue.spoilt}`,
    hasBegun && isNew && queue.fresh,
    isTooLate && queue.tooLate,
  ];
  const cells = (
    <>
      <b aria-hidden>{letterOf(place)}</b>
      <span className={styles.pair}>{pairWords(predicted, locale)}</span>
      <span className={styles.time} translate="no">
        {timeWords(t, locale)}
      </span>
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </>
  );
  return (
    <li data-state={impact !== null ? 'earliest' : isSpoilt ? 'spoilt' : 'waiting'}>
      {impact === null ? (
        <div className={styles.row}>{cells}</div>
      ) : (
        <button type="button" className={styles.row} onClick={() => showImpactWorking(impact)}>
          {cells}
        </button>
      )}
    </li>
  );
}

export function QueueList({ queue: { shown, length, spoilt } }: { readonly queue: Queue }) {
  const { text, numbers } = useLocale();
  const words = text.table.queue;
  if (length === 0) return <Callout>{words.none}</Callout>;
  return (
    <>
      <ol className={styles.queue} aria-label={words.title}>
        {shown.map((predicted, place) => (
          <Row key={place} {...{ predicted, place }} />
        ))}
      </ol>
      {shown.filter(({ impact }) => impact !== null).length > 1 && <Callout>{words.together}</Callout>}
      {spoilt !== null && (
        <p className={common.note}>{words.total(numbers.input(length), numbers.input(spoilt))}</p>
      )}
    </>
  );
}

function Intro() {
  return <p className={styles.words}>{useLocale().text.table.queue.intro(useStore(clockOf))}</p>;
}

export function QueuePanel() {
  const words = useLocale().text.table.queue;
  const [queue, isPlaying] = [useStore(selectQueue), useStore((state) => state.clock.playing)];
  if (!queue) return <Callout>{isPlaying ? words.playing : words.hidden}</Callout>;
  return (
    <>
      <Intro />
      <QueueList queue={queue} />
      {queue.spoilt !== null && <p className={styles.words}>{words.rule}</p>}
    </>
  );
}
