import { Eye } from 'lucide-react';
import { memo, useEffect, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Progress } from '../../../src/formats/answers.ts';
import { labelOf, optionText, shortAnswersOf } from '../../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../../src/teaching/exercise.ts';
import { describeMark, mark, partsOfAnswer } from '../../../src/teaching/marker.ts';
import { questionsOf, type Question, type Slip } from '../../../src/teaching/questions.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { openExercise } from '../../store/navigation.ts';
import { setProgress } from '../../store/sheets.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { AnswerForm } from '../common/AnswerForm.tsx';
import { Message } from '../common/Message.tsx';
import styles from './Sheet.module.css';
import { Statement } from './Statement.tsx';

const UNTOUCHED: Progress = { done: 0, typed: [] };

interface QuestionProps {
  readonly exercise: Exercise;
  readonly question: Question;
  readonly typed: readonly string[];
  readonly onType: (typed: string[]) => void;
  readonly onRight: () => void;
}

function OpenQuestion({ exercise, question, typed, onType, onRight }: QuestionProps) {
  const locale = useLocale();
  const { exercises } = locale.text;
  const parts = 'answer' in question ? partsOfAnswer(question.answer) : [];
  const [feedback, setFeedback] = useState<Slip | { message: string } | null>(null);
  const prompt = labelOf(exercise, question, locale);
  const judge = (verdict: 'right' | Slip) => (verdict === 'right' ? onRight() : setFeedback(verdict));
  return (
    <div>
      {'answer' in question ? (
        <AnswerForm
          label={prompt}
          texts={parts.map((_, index) => typed[index] ?? '')}
          onType={onType}
          onCheck={() => {
            const marked = mark(typed, locale.language, question);
            if (marked.kind === 'right') onRight();
            else
              setFeedback(
                marked.kind === 'slip' ? marked.slip : { message: describeMark(marked, question, locale) },
              );
          }}
        />
      ) : (
        <div className={styles.options} role="group" aria-label={prompt}>
          <p>{prompt}</p>
          {question.options.map((option) => (
            <Button
              key={option}
              look="outlined"
              onClick={() =>
                judge([question.right, ...question.alsoTrue].includes(option) ? 'right' : (question.slips[option] ?? 'wrongOutcome'))
              }
            >
              {optionText(exercise, option, locale)}
            </Button>
          ))}
        </div>
      )}
      {parts.some((part) => !part.toDecimal()) && <p className={common.note}>{exercises.roundingNote}</p>}
      <div aria-live="polite">
        {feedback && (
          <Callout tone="problem">
            <p>
              {typeof feedback === 'string' ? (
                <Message text={exercises.slips[feedback]} />
              ) : (
                <span>{feedback.message}</span>
              )}
            </p>
          </Callout>
        )}
      </div>
    </div>
  );
}

interface Props {
  readonly sheetKey: string;
  readonly exercise: Exercise;
  readonly index: number;
}

export const ScreenExercise = memo(function ScreenExercise({ sheetKey, exercise, index }: Props) {
  const locale = useLocale();
  const progressIn = ({ sheets }: State) => sheets.answers[sheetKey]?.[index] ?? UNTOUCHED;
  const done = useStore((state) => progressIn(state).done);
  const typed = useStore(useShallow((state) => progressIn(state).typed));
  const question = questionsOf(exercise)[done];
  const work = useRef<HTMLDivElement>(null);
  const hasJustAnswered = useRef(false);
  useEffect(() => {
    if (hasJustAnswered.current) work.current?.querySelector<HTMLElement>('input, button')?.focus();
    hasJustAnswered.current = false;
  }, [done]);

  function moveOn() {
    hasJustAnswered.current = true;
    setProgress(sheetKey, index, { done: done + 1, typed: [] });
  }

  return (
    <div className={styles.exercise}>
      <Statement exercise={exercise} number={index + 1} />
      <div className={styles.work} ref={work}>
        <p className={styles.shortAnswers} aria-live="polite">
          {shortAnswersOf(exercise, locale)
            .slice(0, done)
            .map((answer) => (
              <span key={answer}>{`✓ ${answer}`}</span>
            ))}
          {!question && <strong>{locale.text.worksheet.done}</strong>}
        </p>
        {question && (
          <OpenQuestion
            key={done}
            {...{ exercise, question, typed }}
            onType={(texts) => setProgress(sheetKey, index, { done, typed: texts })}
            onRight={moveOn}
          />
        )}
        <Button icon={Eye} className={styles.showMe} onClick={() => openExercise(exercise)}>
          {locale.text.worksheet.showMe}
        </Button>
      </div>
    </div>
  );
});
