// What may be seen of an impact's answer. Views and exports are handed only this.
import { velocitiesOf } from '../physics/impact/laws.ts';
import { velocityAmong, type Quantities, type QuantityName } from '../physics/impact/quantities.ts';
import type { Formulas, ImpactSolution } from '../physics/impact/solve-impact.ts';
import type { Solving, Oddity, Status } from '../physics/impact/types.ts';
import { isRevealed, REVEAL, type Hiding, type Withheld } from '../working/hiding.ts';
import type { Meeting, PosedImpact, SolvedImpact } from './chain.ts';
import { measureImpact, type KnownValues } from './readings.ts';

/** What becomes of a sphere, along the line of centres. */
type Fate = 'reverses' | 'carriesOn' | 'stops' | 'setsOff' | 'staysStill';

export interface RevealedImpact extends PosedImpact {
  /** Null when there is nothing to solve yet. */
  readonly status: Status | null;
  /** While the unknowns are hidden, it ends before the first of them. */
  readonly working: Solving | null;
  /** The givens, and what has been revealed. */
  readonly readings: KnownValues;
  readonly formulas: Formulas;
  readonly oddities: readonly Oddity[];
  readonly meetings: readonly Meeting[];
  /** Null while hidden. Each is undefined where it is not known. */
  readonly fates: readonly (Fate | undefined)[] | null;
  /** Sphere 1 turns back along the line of centres but not as a whole, or the other way round. */
  readonly turnsBackInPart: boolean;
  /** A board that is being built may work right up to the first answer. A class that is predicting must not. */
  readonly showsMethod: boolean;
  readonly showsUnknowns: boolean;
  /** The impulse, the force and the energy come last. */
  readonly showsAll: boolean;
}

function fatesOf({ problem }: PosedImpact, { quantities, frame }: ImpactSolution): (Fate | undefined)[] {
  return (problem.isWall ? ([1] as const) : ([1, 2] as const)).map((sphere) => {
    const [u, v] = (['u', 'v'] as const).map(
      (when) => velocityAmong(quantities, `${when}${sphere}`)?.dot(frame.line).sign,
    );
    if (u === undefined || v === undefined) return undefined;
    if (u === 0) return v === 0 ? 'staysStill' : 'setsOff';
    return v === 0 ? 'stops' : u === v ? 'carriesOn' : 'reverses';
  });
}

function turnsBackInPart({ quantities, frame }: ImpactSolution): boolean {
  const [u, v] = [velocityAmong(quantities, 'u1'), velocityAmong(quantities, 'v1')];
  if (!u || !v) return false;
  const turnsAsWhole = u.dot(v).sign < 0;
  const turnsAlongLine = u.dot(frame.line).sign * v.dot(frame.line).sign < 0;
  return turnsAsWhole !== turnsAlongLine;
}

/** Up to the first equations that need solving, without their answer. */
function openingOf({ frame, start, trace, values }: Solving): Solving {
  const first = trace.findIndex(({ by }) => !by[0]?.startsWith('smooth') || by.length > 1);
  const restated = trace.slice(0, first < 0 ? undefined : first).flatMap(({ found }) => found);
  return {
    frame,
    start,
    trace: trace.slice(0, first < 0 ? undefined : first + 1),
    values: { ...start, ...Object.fromEntries(restated.map((name) => [name, values[name]])) },
  };
}

function givenQuantities({ problem }: PosedImpact): Quantities {
  const { m1, m2, e, impulse } = problem;
  const parts = velocitiesOf(problem).flatMap((name) =>
    (['x', 'y'] as const).map((part) => [`${name}.${part}`, problem[name].vector?.[part]]),
  );
  return { m1, m2, e, impulse, ...Object.fromEntries(parts) };
}

/** The other quantities are the unknowns. */
const REVEALED_LAST: readonly string[] = [
  'impulse',
  'force',
  'energy.before',
  'energy.after',
  'energy.lost',
] satisfies QuantityName[];
const withoutLast = <T extends object>(all: T) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => !REVEALED_LAST.includes(name))) as T;

/** The levels of REVEAL stand here for: nothing, who turns back, the unknowns, and the impulse and energy. */
export function revealImpact(
  { solution, meetings, ...impact }: SolvedImpact,
  hiding: Hiding,
): RevealedImpact {
  const shows = (reveal: number, withheldAs?: Withheld) => isRevealed({ reveal, withheldAs }, hiding);
  const [showsUnknowns, showsAll] = [shows(REVEAL.when), shows(REVEAL.where)];
  // The working would state e too.
  const showsRestitution = shows(REVEAL.nothing, 'restitution');
  const isReal = solution && solution.status.kind !== 'apart' && solution.status.kind !== 'conflict';
  const answer = isReal && showsUnknowns ? solution : null;
  const given = givenQuantities(impact);
  const found = answer?.quantities ?? given;
  const formulas = answer?.formulas ?? {};
  return {
    ...impact,
    status: solution?.status ?? null,
    working: solution && showsRestitution ? (showsUnknowns ? solution : openingOf(solution)) : null,
    readings: {
      ...measureImpact(impact, showsAll ? found : { ...withoutLast(found), impulse: given.impulse }),
      ...(!showsRestitution && { e: undefined }),
    },
    formulas: showsAll ? formulas : withoutLast(formulas),
    oddities: answer?.oddities ?? [],
    meetings: answer ? meetings : [],
    fates: shows(REVEAL.whether) ? (isReal ? fatesOf(impact, solution) : []) : null,
    turnsBackInPart: shows(REVEAL.whether) && !!isReal && turnsBackInPart(solution),
    showsMethod: showsUnknowns || !hiding.isPredicting,
    showsUnknowns,
    showsAll,
  };
}
