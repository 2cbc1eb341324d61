// Printed sheet numbers depend on every roll made here and in generator/: never change their results; add a
// version instead. Problems are built in small numbers, without the solvers.
import { seededRandom } from '../math/random.ts';
import type { Exercise } from './exercise.ts';
import { ALGEBRA_DECKS } from './generator/algebra.ts';
import { COURSE_DECK } from './generator/courses.ts';
import type { Deck, Draw } from './generator/deck.ts';
import { IMPACT_DECKS } from './generator/impacts.ts';
import { PHYSICS_DECKS } from './generator/physics.ts';
import { POINT_DECKS } from './generator/points.ts';
import { SWEEP_DECKS } from './generator/sweeps.ts';
import type { SheetPlan, SheetTopic } from './sheet-plan.ts';

export type GeneratedExercise = Exercise & { readonly topic: SheetTopic };

const DECKS: Record<SheetTopic, Deck> = {
  ...SWEEP_DECKS,
  ...POINT_DECKS,
  ...IMPACT_DECKS,
  ...ALGEBRA_DECKS,
  ...PHYSICS_DECKS,
  course: COURSE_DECK,
};

/** One list of problems for each variant. All have the same topics in the same order, and no problem comes twice. */
export function generateExercises(plan: SheetPlan, seedText: string): GeneratedExercise[][] {
  const { topics, level, count, variants } = plan;
  const random = seededRandom(seedText);
  const used = new Set<string>();

  function drawn(draw: Draw): Exercise {
    for (;;) {
      const exercise = draw(random, used);
      if (exercise) return exercise;
    }
  }

  return Array.from({ length: variants }, () =>
    topics.flatMap((topic, place) => {
      const share = Math.floor((count + topics.length - 1 - place) / topics.length);
      const cards: Draw[] = [];
      while (cards.length < share) cards.push(...random.shuffled(DECKS[topic](level)));
      return cards.slice(0, share).map((draw) => ({ ...drawn(draw), topic }));
    }),
  );
}
