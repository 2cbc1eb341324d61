import { useState } from 'react';
import { markAttempt } from '../../../src/teaching/attempts.ts';
import { labelOf, optionText } from '../../../src/teaching/exercise-text.ts';
import type { Exercise } from '../../../src/teaching/exercise.ts';
import { describeMark, type Marking } from '../../../src/teaching/marker.ts';
import { partsOfAnswer, type Question, type Slip } from '../../../src/working/question.ts';
import { useLocale } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import common from '../../ui/text.module.css';
import { AnswerForm } from '../common/AnswerForm.tsx';
import { Message } from '../common/Message.tsx';
import styles from './Sheet.module.css';

export function Feedback({ question, mark }: { readonly question: Question; readonly mark: Marking<Slip> }) {
  const locale = useLocale();
  const { slips } = locale.text.exercises;
  if (mark.kind === 'slip') return <Message text={slips[mark.slip]} />;
  if ('answer' in question) return <span>{describeMark(mark, question, locale)}</span>;
  return question.id === 'outcome' ? (
    <Message text={slips.wrongOutcome} />
  ) : (
    <span>{locale.text.marks.wrong}</span>
  );
}

interface Props {
  readonly exercise: Exercise;
  readonly question: Question;
  readonly typed: readonly string[];
  readonly onType: (typed: string[]) => void;
  readonly onCheck: (texts: readonly string[]) => void;
}

export function OpenQuestion({ exercise, question, typed, onType, onCheck }: Props) {
  const locale = useLocale();
  const [mark, setMark] = useState<Marking<Slip> | null>(null);
  const parts = 'answer' in question ? partsOfAnswer(question.answer) : [];
  const texts = parts.map((_, index) => typed[index] ?? '');
  const label = labelOf(exercise, question, locale);

  function check(answer: readonly string[]) {
    setMark(markAttempt(question, { texts: answer, language: locale.language }));
    onCheck(answer);
  }

  return (
    <div>
      {'answer' in question ? (
        <AnswerForm {...{ label, texts, onType }} onCheck={() => check(texts)} />
      ) : (
        <div className={styles.options} role="group" aria-label={label}>
          <p>{label}</p>
          {question.options.map((option) => (
            <Button key={option} look="outlined" onClick={() => check([option])}>
              {optionText(exercise, option, locale)}
            </Button>
          ))}
        </div>
      )}
      {parts.some((part) => !part.toDecimal()) && (
        <p className={common.note}>{locale.text.exercises.roundingNote}</p>
      )}
      <div aria-live="polite">
        {mark && (
          <Callout tone="problem">
            <p>
              <Feedback {...{ question, mark }} />
            </p>
          </Callout>
        )}
      </div>
    </div>
  );
}
