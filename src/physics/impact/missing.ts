// What would settle a problem that has too few givens.
import { Exact } from '../../math/exact.ts';
import { deduce } from './deduce.ts';
import { ownerOf, velocitiesOf, type Law } from './laws.ts';
import type { Problem, Slot, Status, Unknowns, Variable } from './types.ts';

const variablesOf = (slot: Slot): Variable[] =>
  slot === 'impulse'
    ? ['I', 'K']
    : slot === 'm1' || slot === 'm2' || slot === 'e'
      ? [slot]
      : [`${slot}n`, `${slot}t`];

/** A sphere's rebound from a wall is settled without its mass. */
function wantedOf(problem: Problem): Slot[] {
  return [
    ...(problem.isWall ? [] : (['m1', 'm2'] as const)),
    ...velocitiesOf(problem).filter((name) => ownerOf(problem, name) === name),
    ...(problem.sticks ? [] : (['e'] as const)),
  ];
}

const isKnown = (values: Unknowns, slot: Slot) => variablesOf(slot).every((name) => values[name]);

export const isSettled = (problem: Problem, values: Unknowns): boolean =>
  wantedOf(problem).every((slot) => isKnown(values, slot));

/** Tries each blank with a value too odd to hit a special case. */
export function whatIsMissing(problem: Problem, laws: readonly Law[], known: Unknowns): Status {
  let tries = 0;
  const supposing = (values: Unknowns, slot: Slot) =>
    variablesOf(slot).reduce((sofar, name) => {
      if (sofar[name]) return sofar;
      tries++;
      return deduce(laws, { values: { ...sofar, [name]: Exact.ratio(100 + tries ** 2, 1009) }, trace: [] })
        .values;
    }, values);
  const blanks = [...wantedOf(problem), 'impulse' as const].filter((slot) => !isKnown(known, slot));
  const singles = blanks.filter((slot) => isSettled(problem, supposing(known, slot)));
  if (singles.length > 0) return { kind: 'tooFew', needed: 1, slots: singles };

  const slots: Slot[] = [];
  let values = known;
  // Of the rest, e comes before the velocities afterwards, as in most questions.
  const isAfter = (slot: Slot) => Number(slot.startsWith('v'));
  for (const slot of wantedOf(problem).toSorted((one, other) => isAfter(one) - isAfter(other))) {
    if (isKnown(values, slot)) continue;
    slots.push(slot);
    values = supposing(values, slot);
  }
  return { kind: 'tooFew', needed: slots.length, slots };
}
