import { CornerUpLeft, Eye, SkipForward } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import type { Desk } from '../../../src/teaching/assignment.ts';
import {
  attemptsIn,
  attemptsWith,
  isAnswered,
  markAttempt,
  progressFrom,
  type Progress,
} from '../../../src/teaching/attempts.ts';
import { answerText, labelOf } from '../../../src/teaching/exercise-text.ts';
import type { Placed } from '../../../src/teaching/exercise.ts';
import { questionsOf } from '../../../src/teaching/questions.ts';
import { isShowThat } from '../../../src/working/question.ts';
import { useLocale } from '../../store/hooks.ts';
import { openExercise } from '../../store/navigation.ts';
import { setProgress } from '../../store/turns.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { OpenQuestion } from './OpenQuestion.tsx';
import own from './Screen.module.css';
import styles from './Sheet.module.css';
import { Statement } from './Statement.tsx';

const UNTOUCHED: Progress = { done: 0, typed: [] };

interface Props {
  readonly desk: Desk;
  readonly progress: Progress | undefined;
  /** Says that what she last did, which was on this problem, has not been kept. */
  readonly warning: string | false | undefined;
  readonly onWork: (problemKey: string) => void;
  readonly problemKey: string;
  readonly placed: Placed;
  readonly offersScenes?: boolean;
}

export const ScreenExercise = memo(function ScreenExercise({
  desk,
  progress = UNTOUCHED,
  warning,
  onWork,
  problemKey,
  placed,
  offersScenes,
}: Props) {
  const { exercise } = placed;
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

  function check(texts: readonly string[]) {
    if (question && markAttempt(question, { texts, language }).kind === 'right') open(done + 1, texts);
    else save({ ...progress, attempts: attemptsAfter(texts) });
  }

  return (
    <div className={styles.exercise}>
      <Statement {...placed} />
      <div className={styles.work} ref={work} tabIndex={-1}>
        <p className={styles.shortAnswers} aria-live="polite">
          {answered.map((each) => (
            <span key={each.id}>{`✓ ${answerText(exercise, each, locale)}`}</span>
          ))}
          {answered.length > 0 && answered.length === questions.length && (
            <strong>{text.worksheet.done}</strong>
          )}
        </p>
        {exercise.asks.some(isShowThat) && <p className={common.note}>{text.exercises.onPaper}</p>}
        {question && (
          <OpenQuestion
            key={done}
            {...{ placed, question, typed }}
            last={attempts[done]?.at(-1)}
            onType={(texts) => save({ ...progress, typed: texts })}
            onCheck={check}
          />
        )}
        {warning && (
          <Callout tone="problem" role="alert">
            {warning}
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
