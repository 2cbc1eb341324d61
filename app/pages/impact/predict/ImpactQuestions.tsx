import type { Guessed } from '../../../../src/impact/cases/puzzle.ts';
import { velocityAmong } from '../../../../src/impact/readings.ts';
import { readingForms, velocityForms } from '../../../../src/impact/results.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { isVelocity } from '../../../../src/impact/scene.ts';
import { lettersOf, plainRow, statement, unitFor } from '../../../../src/impact/steps/symbols.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { withUnit } from '../../../../src/language/write-number.ts';
import { MEASURES } from '../../../../src/physics/impact/measures.ts';
import { describeGuess } from '../../../../src/teaching/marker.ts';
import type { Expected } from '../../../../src/working/question.ts';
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
function expectedFor(impact: RevealedImpact, name: Guessed | 'energy.lost'): Expected[] {
  const { readings, problem, scene } = impact;
  const dimension = isVelocity(name) ? 'speed' : MEASURES[name].dimension;
  const answers = !isVelocity(name)
    ? [readings[name]]
    : problem.isOblique
      ? [velocityAmong(readings, name), readings[`${name}.speed`]]
      : [readings[`${name}.x`]];
  const letters = lettersOf(dimension, impact);
  return answers.flatMap((answer) => (answer ? { answer, dimension, letters, system: scene.units } : []));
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
      {/* A guess may be a formula in e, which is only shown beside the truth, so any text will do. */}
      {typed.map(([key, name, question, isShown]) =>
        isShown ? (
          <RevealedAnswer
            key={key}
            question={question}
            truth={truthOf(impact, name, locale)}
            guess={guess[key] && describeGuess(guess[key], expectedFor(impact, name), locale)}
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
