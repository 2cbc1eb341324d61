import { RotateCcw } from 'lucide-react';
import type { LessonWork } from '../../../src/formats/lesson-work.ts';
import { allLessons } from '../../../src/teaching/lessons/index.ts';
import { useLocale } from '../../store/hooks.ts';
import { setAsideAt, switchLessonWork } from '../../store/lessons.ts';
import { Button } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import common from '../../ui/text.module.css';
import { timeText } from '../common/time-text.ts';
import styles from './LessonList.module.css';

interface Props {
  readonly lesson: number;
  readonly title: string;
  readonly everyWork: ReadonlyMap<string, LessonWork>;
  readonly onStart: () => void;
}

/** How far a lesson has got, and the ways into it. */
export function LessonStart({ lesson, title, everyWork, onStart }: Props) {
  const { text, language } = useLocale();
  const words = text.lesson;
  const steps = allLessons()[lesson - 1]?.steps ?? [];
  const countDone = (work: LessonWork) => steps.filter(({ id }) => work[id]?.ending).length;
  const present = everyWork.get(String(lesson));
  const action = !present ? words.start : countDone(present) < steps.length ? words.resume : words.review;
  const earlier = [...everyWork].toReversed().flatMap(([id, work]) => {
    const time = setAsideAt(id, lesson);
    return time
      ? { id, label: `${timeText(time, language)} · ${words.stepsDone(countDone(work), steps.length)}` }
      : [];
  });
  return (
    <div className={styles.start}>
      <Button look="primary" aria-label={`${action} – ${title}`} onClick={onStart}>
        {action}
      </Button>
      {present && (
        <div className={common.row}>
          <span className={common.caption}>{words.stepsDone(countDone(present), steps.length)}</span>
          <Button
            icon={RotateCcw}
            className={common.pushed}
            aria-label={`${words.startAfresh} – ${title}`}
            onClick={({ currentTarget }) => {
              currentTarget.closest('article')?.querySelector('button')?.focus();
              switchLessonWork(lesson);
            }}
          >
            {words.startAfresh}
          </Button>
        </div>
      )}
      {earlier.length > 0 && (
        <Disclosure summary={words.earlier}>
          {earlier.map(({ id, label }) => (
            <Button key={id} look="item" onClick={() => switchLessonWork(lesson, id)}>
              {label}
            </Button>
          ))}
        </Disclosure>
      )}
    </div>
  );
}
