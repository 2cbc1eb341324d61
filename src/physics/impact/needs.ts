// Which of a solution's moves an answer rests on, and which roots were dropped on the way to it.
import { evidentTruth, followsFrom } from '../../algebra/regions.ts';
import { leavesOf, lettersIn } from '../../algebra/tree.ts';
import type { Claim, Held, Symbolic } from './claim.ts';
import type { Attack, DeadEnd, Deduced, Finding } from './progress.ts';
import type { SolvedStory, StorySolution } from './solve-story.ts';

export const variablesNamedIn = (formula: Symbolic): string[] => [
  ...leavesOf(formula).flatMap(({ value }) => value.bases.map(({ name }) => name)),
  ...lettersIn(formula).map(({ name }) => name),
];

export interface Needs {
  /** In the order in which they were made. */
  readonly moves: readonly Deduced[];
  readonly variables: ReadonlySet<string>;
}

export function findNeeds({ trace }: Attack, formulas: readonly Symbolic[]): Needs {
  const [variables, claims, moves] = [
    new Set(formulas.flatMap(variablesNamedIn)),
    new Set<Claim>(),
    new Set<Deduced>(),
  ];
  const isNeeded = (move: Deduced) =>
    !moves.has(move) &&
    (move.found.length > 0
      ? move.found.some(([{ name }]) => variables.has(name))
      : move.from.slice(0, 1).some((held) => claims.has(held.claim)));
  for (let move; (move = trace.find(isNeeded));) {
    moves.add(move);
    for (const { claim: used } of move.from) {
      claims.add(used);
      for (const name of [used.left, used.right].flatMap(variablesNamedIn))
        if (!move.found.some(([found]) => found.name === name)) variables.add(name);
    }
  }
  return { moves: trace.filter((move) => moves.has(move)), variables };
}

const sourceKey = ({ from: [first] }: Deduced) => JSON.stringify(first?.claim.source);
const outcomeOf = ({ found, gives }: Deduced) => [...found.map(([, value]) => value), ...gives];

const isSameMove = (one: Deduced, other?: Deduced) =>
  one === other ||
  (!!other &&
    sourceKey(one) === sourceKey(other) &&
    outcomeOf(one).every((value, place) => outcomeOf(other)[place]?.equals(value)));

export interface DroppedRoot {
  /** Where it parted from the solution. */
  readonly branch: Deduced;
  readonly finding?: Finding;
  readonly deadEnd: DeadEnd;
}

/** The other branches of a move, which led to no solution. */
export function findDroppedRoots(
  { solutions, deadEnds }: SolvedStory,
  { trace }: Attack,
  move: Deduced,
): DroppedRoot[] {
  const place = trace.indexOf(move);
  const branchOf = (other: Attack) => {
    const branch = other.trace[place];
    const isSibling = branch?.kind === move.kind && sourceKey(branch) === sourceKey(move);
    return isSibling && trace.slice(0, place).every((each, at) => isSameMove(each, other.trace[at]))
      ? branch
      : undefined;
  };
  const taken = [move, ...solutions.flatMap((each) => branchOf(each) ?? [])];
  // A line may be tried both ways round, so that the bodies do not approach is the last reason to give.
  const isApart = ({ failed }: DeadEnd) =>
    Number(failed !== 'mirror' && failed.claim.source.kind === 'approach');
  const isMirror = ({ failed }: DeadEnd) => Number(failed === 'mirror');
  return deadEnds
    .toSorted((one, other) => isMirror(other) - isMirror(one) || isApart(one) - isApart(other))
    .flatMap((deadEnd) => {
      const branch = branchOf(deadEnd.attack);
      if (!branch || taken.some((each) => isSameMove(each, branch))) return [];
      taken.push(branch);
      const next = deadEnd.attack.trace
        .slice(place)
        .find(
          ({ from }) =>
            from[0]?.claim === branch.from[0]?.claim &&
            from.length === 1 &&
            (branch.kind === 'root' || from[0] !== branch.from[0]),
        );
      return { branch, finding: next?.found[0], deadEnd };
    });
}

/** The conditions that say something about the letters: every fact, and whatever else the rest do not imply. */
export function findBindingConditions({ conditions, lent, posed }: StorySolution): Held[] {
  const isOfLetters = ({ value }: Held) =>
    value.bases.length > 0 && value.bases.every(({ name }) => posed.letters.has(name) || lent.has(name));
  const isStated = ({ claim: { source } }: Held) => 'word' in (posed.story.facts[source.fact ?? -1] ?? {});
  const own = conditions.filter((each) => isOfLetters(each) && (isStated(each) || !evidentTruth(each)));
  // A fact that is an equation brings side conditions, which are the first to go.
  const worth = (held: Held) => {
    const { source } = held.claim;
    const fact = posed.story.facts[source.fact ?? -1];
    const isFirst = own.find((other) => other.claim.source === source) === held;
    return !fact ? 1 : isFirst && !('relation' in fact && fact.relation === 'is') ? 2 : 0;
  };
  return own
    .toSorted((one, other) => worth(one) - worth(other))
    .reduce((kept, held) => {
      const rest = kept.filter((other) => other !== held);
      return worth(held) < 2 && followsFrom(held, rest) ? rest : kept;
    }, own);
}
