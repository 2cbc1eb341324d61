import { useRef, useState } from 'react';
import { markAttempt, type Attempt } from '../../../src/teaching/attempts.ts';
import { labelOf, optionText, partLabel } from '../../../src/teaching/exercise-text.ts';
import type { Placed } from '../../../src/teaching/exercise.ts';
import { describeMark } from '../../../src/teaching/marker.ts';
import type { Marking } from '../../../src/teaching/marking/marking.ts';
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
  if (!('options' in question)) return <span>{describeMark(mark, question, locale)}</span>;
  return question.id === 'outcome' ? (
    <Message text={slips.wrongOutcome} />
  ) : (
    <span>{locale.text.marks.wrong}</span>
  );
}

interface Props {
  readonly placed: Placed;
  /** Its feedback shows, after a reload too. */
  readonly last: Attempt | undefined;
  readonly question: Question;
  readonly typed: readonly string[];
  readonly onType: (typed: string[]) => void;
  readonly onCheck: (texts: readonly string[]) => void;
}

/** One for each coordinate. A p and a q that an earlier release asked for become the formula that they stood for. */
function boxesOf(question: Question, typed: readonly string[]): string[] {
  if ('answer' in question) return partsOfAnswer(question.answer).map((_, index) => typed[index] ?? '');
  const terms = typed.map((text, power) => text.trim() && `(${text})${['', 'e', 'e²'][power] ?? ''}`);
  return [typed.length > 1 ? terms.filter(Boolean).join(' + ') : (typed[0] ?? '')];
}

export function OpenQuestion({ placed, question, typed, last, onType, onCheck }: Props) {
  const [locale, { exercise }] = [useLocale(), placed];
  // A blank is never kept as an attempt.
  const [wasBlank, setWasBlank] = useState(false);
  const attempt = wasBlank ? { texts: [''], language: locale.language } : last;
  const mark = attempt && markAttempt(question, attempt);
  const parts = 'answer' in question ? partsOfAnswer(question.answer) : [];
  const texts = boxesOf(question, typed);
  const [label, part] = [labelOf(exercise, question, locale), partLabel(placed, question.id) || undefined];

  const feedback = useRef<HTMLDivElement>(null);

  function check(answer: readonly string[]) {
    // On a phone it often comes up under the keyboard.
    requestAnimationFrame(() => feedback.current?.scrollIntoView({ block: 'nearest' }));
    setWasBlank(answer.join('').trim() === '');
    onCheck(answer);
  }

  return (
    <div>
      {!('options' in question) ? (
        <AnswerForm {...{ label, part, question, texts, onType }} onCheck={() => check(texts)} />
      ) : (
        <div className={styles.options} role="group" aria-label={label}>
          <p className={styles.part} data-part={part}>
            {label}
          </p>
          {question.options.map((option) => (
            <Button key={option} look="outlined" onClick={() => check([option])}>
              {optionText(exercise, option, locale)}
            </Button>
          ))}
        </div>
      )}
      {parts.some((each) => !each.toDecimal()) && (
        <p className={common.note}>{locale.text.exercises.roundingNote}</p>
      )}
      <div ref={feedback} aria-live="polite">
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
