// The one place where an impact's answer is hidden. Views and exports are handed only what this returns.
import { REVEAL } from '../explore/revealed.ts';
import { velocitiesOf } from '../physics/impact/laws.ts';
import { vectorIn, type Quantities } from '../physics/impact/quantities.ts';
import type { Formulas, ImpactSolution } from '../physics/impact/solve-impact.ts';
import type { Oddity, Status, Working } from '../physics/impact/types.ts';
import type { Meeting, PosedImpact, SolvedImpact } from './chain.ts';
import { readingsOf, type Readings } from './readings.ts';

/** What becomes of a sphere, along the line of centres. */
export type Fate = 'reverses' | 'carriesOn' | 'stops' | 'setsOff' | 'staysStill';

export interface RevealedImpact extends PosedImpact {
  /** Null when there is nothing to solve yet. */
  readonly status: Status | null;
  /** While the unknowns are hidden, it ends before the first of them. */
  readonly working: Working | null;
  /** The givens, and what has been revealed. */
  readonly readings: Readings;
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
      (when) => vectorIn(quantities, `${when}${sphere}`)?.dot(frame.line).sign,
    );
    if (u === undefined || v === undefined) return undefined;
    if (u === 0) return v === 0 ? 'staysStill' : 'setsOff';
    return v === 0 ? 'stops' : u === v ? 'carriesOn' : 'reverses';
  });
}

function turnsBackInPart({ quantities, frame }: ImpactSolution): boolean {
  const [u, v] = [vectorIn(quantities, 'u1'), vectorIn(quantities, 'v1')];
  return !!u && !!v && u.dot(v).sign < 0 !== u.dot(frame.line).sign * v.dot(frame.line).sign < 0;
}

/** Up to the first equations that need solving, without their answer. */
function openingOf({ frame, start, trace, values }: Working): Working {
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

const isLast = (name: string) => /^(impulse|force|energy|I$|K$)/.test(name);
const withoutLast = <T extends object>(all: T) =>
  Object.fromEntries(Object.entries(all).filter(([name]) => !isLast(name))) as T;

/** The levels of REVEAL stand here for: nothing, who turns back, the unknowns, and the impulse and energy. */
export function revealImpact(
  { solution, meetings, ...impact }: SolvedImpact,
  level: number,
  isPredicting = true,
): RevealedImpact {
  const [showsUnknowns, showsAll] = [level >= REVEAL.when, level >= REVEAL.where];
  const isReal = solution && solution.status.kind !== 'apart' && solution.status.kind !== 'conflict';
  const answer = isReal && showsUnknowns ? solution : null;
  const given = givenQuantities(impact);
  const found = answer?.quantities ?? given;
  const formulas = answer?.formulas ?? {};
  return {
    ...impact,
    status: solution?.status ?? null,
    working: solution && (showsUnknowns ? solution : openingOf(solution)),
    readings: readingsOf(impact, showsAll ? found : { ...withoutLast(found), impulse: given.impulse }),
    formulas: showsAll ? formulas : withoutLast(formulas),
    oddities: answer?.oddities ?? [],
    meetings: answer ? meetings : [],
    fates: level >= REVEAL.whether ? (isReal ? fatesOf(impact, solution) : []) : null,
    turnsBackInPart: level >= REVEAL.whether && !!isReal && turnsBackInPart(solution),
    showsMethod: showsUnknowns || !isPredicting,
    showsUnknowns,
    showsAll,
  };
}

/** For a lesson in which e is still to be discovered. The working would state it too. */
export const withoutRestitution = (impact: RevealedImpact): RevealedImpact => ({
  ...impact,
  working: null,
  readings: { ...impact.readings, e: undefined },
});
