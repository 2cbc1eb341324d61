import type { Guessed } from '../../../../src/impact/cases/puzzle.ts';
import { withImpactPrefix } from '../../../../src/impact/ids.ts';
import { impactQuestion } from '../../../../src/impact/questions/questions.ts';
import { velocityAmong } from '../../../../src/impact/readings.ts';
import { readingForms, velocityForms } from '../../../../src/impact/results.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { isVelocity } from '../../../../src/impact/scene.ts';
import { plainRow, statement, unitFor } from '../../../../src/impact/steps/symbols.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { withUnit } from '../../../../src/language/write-number.ts';
import { MEASURES } from '../../../../src/physics/impact/measures.ts';
import { describeGuess } from '../../../../src/teaching/marker.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectGuessable, selectTried } from '../../../store/impact/selectors.ts';
import { setGuess } from '../../../store/prediction.ts';
import { Questions, RevealedAnswer, TypedGuess } from '../../common/Prediction.tsx';
import { useImpact } from '../use-impact.ts';
import { FirstQuestion } from './FirstQuestion.tsx';

function truthOf(impact: RevealedImpact, name: Guessed | 'energy.lost', locale: Locale): string {
  const measure = isVelocity(name) ? 'speed' : MEASURES[name].dimension;
  const parts = isVelocity(name)
    ? velocityAmong(impact.readings, name)?.parts.slice(0, impact.problem.isOblique ? 2 : 1)
    : impact.readings[name] && [impact.readings[name]];
  if (parts) return statement('', parts, measure, impact, locale);
  const [formula] = (isVelocity(name) ? velocityForms(impact, name) : readingForms(impact, name)) ?? [];
  return formula
    ? withUnit(plainRow(formula, locale), unitFor(measure, impact))
    : locale.text.impact.predict.unknown;
}

/** An oblique velocity may be guessed as a vector, or as a speed. */
function markGuess(
  guess: string,
  { scene, index, problem }: RevealedImpact,
  name: Guessed | 'energy.lost',
  locale: Locale,
): string {
  const ids = isVelocity(name) && problem.isOblique ? [name, `${name}.speed`] : [name];
  const questions = ids.flatMap((id) => {
    const question = impactQuestion(scene, withImpactPrefix(index, id));
    return question && !('options' in question) ? question : [];
  });
  return describeGuess(guess, questions, locale);
}

export function ImpactQuestions() {
  const [impact, locale] = [useImpact(), useLocale()];
  const words = locale.text.impact.predict;
  const guess = useStore((state) => state.prediction.guess);
  const { unknown, hasEnergy } = useStore(selectGuessable);
  const hasLetters = useStore((state) => selectTried(state).letters.length > 0);
  const typed = [
    ...(unknown
      ? [['unknown', unknown, words.value(groupName(impact, unknown, locale)), impact.showsUnknowns] as const]
      : []),
    ...(hasEnergy ? [['lost', 'energy.lost', words.lost, impact.showsAll] as const] : []),
  ];
  return (
    <Questions
      reveals={hasLetters ? words.reveals.with(0, locale.text.impact.story.puzzle.reveal) : words.reveals}
    >
      <FirstQuestion />

      {typed.map(([key, name, question, isShown]) =>
        isShown ? (
          <RevealedAnswer
            key={key}
            question={question}
            truth={truthOf(impact, name, locale)}
            guess={guess[key] && markGuess(guess[key], impact, name, locale)}
          />
        ) : (
          <TypedGuess
            key={key}
            question={question}
            text={guess[key] ?? ''}
            onGuess={(text) => {
              setGuess({ [key]: text.trim().slice(0, 80) || undefined });
              return undefined;
            }}
          />
        ),
      )}
    </Questions>
  );
}
