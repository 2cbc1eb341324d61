import { useId } from 'react';
import { exerciseOf, type OwnProblem } from '../../../../src/formats/own-problem.ts';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import type { Correctable } from '../../../../src/scene/subject.ts';
import { askWords } from '../../../../src/teaching/exercise-text.ts';
import { askingFor, type ExerciseScene } from '../../../../src/teaching/exercise.ts';
import { questionFor } from '../../../../src/teaching/questions.ts';
import { questionIdOf } from '../../../../src/working/question.ts';
import { useLocale } from '../../../store/hooks.ts';
import { TypedField } from '../../../ui/TypedField.tsx';
import common from '../../../ui/text.module.css';
import styles from './Own.module.css';

interface Props {
  readonly problem: OwnProblem;
  readonly onChange: (change: Partial<OwnProblem>) => void;
}

/** A problem's givens, to be corrected where it stands. A value that would leave a part with no answer is refused. */
export function ProblemNumbers({ problem, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  const words = locale.text.ownSheets;
  const exercise = exerciseOf(problem);
  const asking = askingFor(exercise);

  function accept(number: Correctable<ExerciseScene>, text: string): string | undefined {
    const { value, refusal } = number.correct(text);
    if (refusal) return describeRefusal(refusal, locale);
    const lost = problem.asks.find(
      (ask) =>
        questionFor(exercise, ask) && !questionFor(value, ask) && !asking.isConditional?.(exercise, ask),
    );
    if (lost) return words.leavesNoAnswer(askWords(exercise, questionIdOf(lost), locale).label);
    onChange({ settings: asking.settings(value), formerAsks: undefined });
    return undefined;
  }

  return (
    <>
      <div className={styles.numbers}>
        {asking.numbers(exercise, asking.locale?.(exercise, locale) ?? locale).map((number, place) => (
          <div key={place}>
            <label className={common.caption} htmlFor={id + place}>
              {number.label}
            </label>
            <TypedField
              id={id + place}
              label={number.label}
              text={number.text}
              hasSignKeys
              onAccept={(text) => accept(number, text)}
            />
          </div>
        ))}
      </div>
      <p className={common.note}>
        {problem.wording ? `${words.numbersNote} ${words.wordingToo}` : words.numbersNote}
      </p>
    </>
  );
}
