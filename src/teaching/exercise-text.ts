import { bounceSteps, conservationSteps } from '../explain/bounce-steps.ts';
import type { Step } from '../explain/tokens.ts';
import { tunnellingSteps } from '../explain/tunnelling-steps.ts';
import { describeSpheres } from '../explain/verdict.ts';
import { whenSteps } from '../explain/when-steps.ts';
import type { Locale } from '../language/locale.ts';
import { reveal, REVEAL } from '../scene/revealed.ts';
import { solveScene } from '../scene/solution.ts';
import type { Exercise } from './generator.ts';
import { questionsOf } from './questions.ts';

export function statementOf(
  { topic, scene, substeps }: Exercise,
  locale: Locale,
): { givens: string[]; task: string } {
  const { exercises } = locale.text;
  const { input } = locale.numbers;
  const [first, second] = scene.spheres;
  const extra = {
    when: [],
    bounce: [exercises.fixed],
    momentum: [exercises.masses(input(first.mass), input(second.mass), input(scene.exact.restitution))],
    tunnelling: [exercises.sampled(substeps)],
  };
  return { givens: [...describeSpheres(scene, locale), ...extra[topic]], task: exercises.tasks[topic] };
}

/** The very steps that the app's tabs show. */
export function workedAnswerOf({ topic, scene, substeps }: Exercise, locale: Locale): Step[] {
  const revealed = reveal(solveScene(scene), REVEAL.where);
  const when = whenSteps(revealed, locale).filter(({ id }) => id !== 'expand' && id !== 'vertexForm');
  const bounce = (...unasked: string[]) =>
    bounceSteps(revealed, locale).filter(({ id }) => !unasked.includes(id));
  switch (topic) {
    case 'when':
      return when;
    case 'bounce':
      return [...when, ...bounce()];
    case 'momentum':
      return [...when, ...bounce('split', 'remaining', 'final'), ...conservationSteps(revealed, locale)];
    case 'tunnelling':
      return [
        ...when.filter(({ id }) => id !== 'positions'),
        ...tunnellingSteps(revealed, substeps, locale).slice(1),
      ];
  }
}

/** The answers alone, for marking at a glance. */
export function shortAnswersOf(exercise: Exercise, { text: { exercises }, numbers }: Locale): string[] {
  return questionsOf(exercise).map((question) =>
    'right' in question
      ? exercises.options[question.right]
      : numbers.named(exercises.questions[question.id].name, question.answer),
  );
}
