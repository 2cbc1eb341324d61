// The questions about a scene of Explore, by their ids.
import { systemOf } from '../../language/units.ts';
import type { ExploreScene } from '../../teaching/exercise.ts';
import type { Question } from '../../working/question.ts';
import { solveScene } from '../solution.ts';
import type { Asker } from './asker.ts';
import { BOUNCE_QUESTIONS } from './bounce-questions.ts';
import { CLOSEST_QUESTIONS } from './closest-questions.ts';
import { TUNNELLING_QUESTIONS, WHEN_QUESTIONS } from './when-questions.ts';

const ASKERS = new Map<string, Asker>(
  Object.entries({ ...WHEN_QUESTIONS, ...CLOSEST_QUESTIONS, ...BOUNCE_QUESTIONS, ...TUNNELLING_QUESTIONS }),
);
export const EXPLORE_ASKS = [...ASKERS.keys()];

export function exploreQuestion({ scene, substeps }: ExploreScene, id: string): Question | undefined {
  const asked = ASKERS.get(id)?.(solveScene(scene), substeps);
  if (!asked) return undefined;
  return 'right' in asked ? { id, ...asked } : { id, system: systemOf(scene.values), letters: '', ...asked };
}
