import { Exact } from '../math/exact.ts';
import { solve } from '../physics/sweep/solve.ts';
import { solveExactly, type ExactSolution } from '../physics/sweep/solve-exactly.ts';
import type { Solution } from '../physics/types.ts';
import type { Scene } from './scene.ts';
import { REVEAL, type Time } from './view.ts';

/** Remembers a function's result for as long as its argument lives. */
function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

/** For drawing. */
export const solutionOf = memoised<Scene, Solution>(solve);
/** For every number that is written out. */
export const exactOf = memoised<Scene, ExactSolution>(solveExactly);

/** The clock stops where going on would give a hidden answer away. */
export function allowedTime(scene: Scene, time: Time, reveal: number): Time {
  const t0 = solutionOf(scene).impact?.t0;
  if (reveal < REVEAL.when) return 0;
  if (t0 === undefined) return time === 'impact' ? 0 : time;
  return time !== 'impact' && reveal < REVEAL.where && time > t0 ? 'impact' : time;
}

export const timeAsNumber = (scene: Scene, time: Time): number =>
  time === 'impact' ? (solutionOf(scene).impact?.t0 ?? 0) : time;

export const exactTime = (scene: Scene, time: Time): Exact =>
  time === 'impact' ? (exactOf(scene).impact?.t0 ?? Exact.of(0)) : Exact.of(time);
