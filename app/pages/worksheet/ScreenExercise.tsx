import { CornerUpLeft, Eye, SkipForward } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import {
  attemptsIn,
  attemptsWith,
  isAnswered,
  markAttempt,
  progressFrom,
  type Progress,
} from '../../../src/teaching/attempts.ts';
import { answerText, labelOf } from '../../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../../src/teaching/exercise.ts';
import { questionsOf } from '../../../src/teaching/questions.ts';
import { useLocale } from '../../store/hooks.ts';
import { openExercise } from '../../store/navigation.ts';
import { setProgress, type Desk } from '../../store/turns.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { OpenQuestion } from './OpenQuestion.tsx';
import own from './Screen.module.css';
import styles from './Sheet.module.css';
import { Statement } from './Statement.tsx';

const UNTOUCHED: Progress = { done: 0, typed: [] };

interface Props {
  readonly desk: Desk;
  readonly progress: Progress | undefined;
  /** Storage has refused what she last did, which was on this problem. */
  readonly isUnsaved: boolean;
  readonly onWork: (problemKey: string) => void;
  readonly problemKey: string;
  readonly exercise: Exercise;
  readonly number: number;
  readonly offersScenes?: boolean;
}

export const ScreenExercise = memo(function ScreenExercise({
  desk,
  progress = UNTOUCHED,
  isUnsaved,
  onWork,
  problemKey,
  exercise,
  number,
  offersScenes,
}: Props) {
  const locale = useLocale();
  const { language, text } = locale;
  const { done, typed } = progress;
  const questions = questionsOf(exercise);
  const question = questions[done];
  const attempts = attemptsIn(progress, questions);
  const answered = questions.filter((each, place) => isAnswered(each, attempts[place]));
  const work = useRef<HTMLDivElement>(null);
  const hasJustMoved = useRef(false);
  useEffect(() => {
    if (hasJustMoved.current)
      (work.current?.querySelector<HTMLElement>('input, button') ?? work.current)?.focus();
    hasJustMoved.current = false;
  }, [done]);

  function save(next: Progress) {
    onWork(problemKey);
    setProgress(desk, problemKey, next);
  }

  const attemptsAfter = (texts: readonly string[]) => attemptsWith(progress, questions, { texts, language });

  function open(place: number, texts = typed) {
    hasJustMoved.current = true;
    save(progressFrom(place, questions, attemptsAfter(texts)));
  }

  /** What cannot be read is a slip of the finger, and does not count as an attempt. */
  function check(texts: readonly string[]) {
    const kind = question && markAttempt(question, { texts, language }).kind;
    if (kind === 'right') open(done + 1, texts);
    else if (kind !== 'unreadable') save({ ...progress, attempts: attemptsAfter(texts) });
  }

  return (
    <div className={styles.exercise}>
      <Statement {...{ exercise, number }} />
      <div className={styles.work} ref={work} tabIndex={-1}>
        <p className={styles.shortAnswers} aria-live="polite">
          {answered.map((each) => (
            <span key={each.id}>{`✓ ${answerText(exercise, each, locale)}`}</span>
          ))}
          {answered.length === questions.length && <strong>{text.worksheet.done}</strong>}
        </p>
        {question && (
          <OpenQuestion
            key={done}
            {...{ exercise, question, typed }}
            onType={(texts) => save({ ...progress, typed: texts })}
            onCheck={check}
          />
        )}
        {isUnsaved && (
          <Callout tone="problem" role="alert">
            {text.turns.unsaved}
          </Callout>
        )}
        <div className={own.moves}>
          {question && questions.length - answered.length > 1 && (
            <Button icon={SkipForward} onClick={({ detail }) => detail < 2 && open(done + 1)}>
              {text.handIn.skip}
            </Button>
          )}
          {questions.slice(0, done).map(
            (each, place) =>
              !answered.includes(each) && (
                <Button key={each.id} icon={CornerUpLeft} onClick={() => open(place)}>
                  {text.handIn.backTo(labelOf(exercise, each, locale))}
                </Button>
              ),
          )}
          {offersScenes && (
            <Button icon={Eye} onClick={() => openExercise(exercise)}>
              {text.worksheet.showMe}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
});
