// Which values the working has stated so far, so that a board shows each with its own line and no sooner.
import { Ratio } from '../algebra/ratio.ts';
import { lettersIn } from '../algebra/tree.ts';
import type { AskOutcome } from '../physics/impact/answers.ts';
import type { Symbolic } from '../physics/impact/claim.ts';
import { measureAt } from '../physics/impact/facts.ts';
import { MEASURES } from '../physics/impact/measures.ts';
import { variablesNamedIn } from '../physics/impact/needs.ts';
import type { StorySolution } from '../physics/impact/solve-story.ts';
import type { Reference, StoryAsk } from '../physics/impact/story.ts';
import type { Hiding } from '../working/hiding.ts';
import type { Row } from '../working/tokens.ts';
import { askId, referenceId } from './ids.ts';

/** The last line has this key. What has no line of its own waits for it. */
export const ALL_TOLD = 'all';

export const MEETING_TOLD = 'meeting';

const keysOfRows = new WeakMap<Row, readonly string[]>();

export const keysStatedBy = (row: Row): readonly string[] => keysOfRows.get(row) ?? [];

export function stating(key: string, row: Row): Row {
  keysOfRows.set(row, [...keysStatedBy(row), key]);
  return row;
}

/** With the value, since an unknown may first be found in terms of others. */
export const findingKey = (name: string, { constant, factors }: Ratio): string =>
  [name, constant.toNumber(), ...factors.map(([{ key }, power]) => `${key}^${power}`).toSorted()].join('|');

export function makeTeller(solutions: readonly StorySolution[], { found }: Hiding) {
  const has = (key: string) => !found || found.has(key) || found.has(ALL_TOLD);
  const isStated = (formulas: readonly Symbolic[], { known }: StorySolution) =>
    formulas.flatMap(variablesNamedIn).every((name) => {
      const value = known.get(name);
      return !value || has(findingKey(name, value));
    });

  function tells(reference: Reference): boolean {
    const { id } = reference;
    if (has(referenceId(reference))) return true;
    return solutions.every((solution) => {
      const measure = measureAt(solution, reference);
      const formulas = !measure ? [] : 'span' in measure ? measure.vector : [measure];
      const isOfVelocity = !!id && !!MEASURES[id].velocity;
      const isBare = !!measure && 'op' in measure && (measure.op === 'letter' || measure.op === 'leaf');
      const given = id && solution.posed.scenarios[reference.impact]?.given;
      // The speed and the direction of a given velocity need no working.
      const isGiven = formulas.flatMap(variablesNamedIn).every((name) => !solution.known.has(name));
      const box = given && MEASURES[id].box?.(given);
      return (
        (!!box && lettersIn(box).length === 0) ||
        (isOfVelocity && isGiven) ||
        (isBare && isStated(formulas, solution))
      );
    });
  }

  return {
    has,
    tells,
    answers: (ask: StoryAsk, { kind }: AskOutcome): boolean =>
      has(askId(ask)) || ('quantity' in ask && !ask.with && kind !== 'range' && tells(ask.quantity)),
    /** Every velocity of an impact has been stated. */
    hasVelocities: (index: number): boolean =>
      solutions.every((solution) =>
        isStated(
          Object.values(solution.posed.scenarios[index]?.velocities ?? {}).flatMap(({ own }) => own),
          solution,
        ),
      ),
  };
}
