// A story at the values that its free letters are tried at. Trying a value solves nothing again.
import { withinBudget } from '../../algebra/budget.ts';
import { Ratio, type Bindings } from '../../algebra/ratio.ts';
import { evidentTruth } from '../../algebra/regions.ts';
import { textOf } from '../../language/given.ts';
import { readValue } from '../../language/read-number.ts';
import { exactText } from '../../math/exact-text.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity, memoiseLast } from '../../math/memoise.ts';
import type { Reader } from '../../scene/keys.ts';
import { solveChain } from '../chain.ts';
import type { ImpactScene } from '../scene.ts';
import { boundsOfLetter } from '../wording.ts';
import { isNear, type RoughValues } from './approximate.ts';
import { findCases, isFact, isWithinStretches, type Case, type Cases } from './cases.ts';
import {
  bindLetters,
  CASES_BUDGET,
  findFreeLetters,
  pinConstraints,
  variableValue,
  type FreeLetter,
} from './free-letters.ts';
import { listVersions, type Version } from './versions.ts';

export interface TriedLetter extends FreeLetter {
  readonly value: Exact;
  readonly cases: Cases;
  /** The case that its value is in. */
  readonly now: Case;
  /** The values of the other letters, as the solver's variables. */
  readonly others: Bindings;
}

export interface TriedStory {
  readonly version: Version;
  readonly letters: readonly TriedLetter[];
  readonly values: Readonly<Record<string, Exact>>;
  readonly rough: RoughValues;
  /** The first impact that cannot happen at these values. */
  readonly failsAt?: number;
}

/** As a link holds them: "e:1/3,k:2". */
function readPairs(text: string): [name: string, value: Exact | undefined][] {
  return text
    .split(',')
    .filter(Boolean)
    .map((pair) => {
      const [name = '', value = ''] = pair.split(':');
      return [name.trim(), readValue(value, { language: 'en' }).value?.value];
    });
}

const LONGEST_TRIED = 400;

export const readTried: Reader<string> = (text) =>
  text.length <= LONGEST_TRIED && readPairs(text).every(([, value]) => value)
    ? { value: text }
    : { refusal: { kind: 'notANumber' } };

/** A boundary with no short spelling is written to twelve digits, and read back as that boundary. */
const spell = (value: Exact) =>
  (value.compare(value.toNumber()) !== 0 && exactText(value)) || textOf(Exact.of(value.round(12)).toNumber());

const writePairs = (pairs: readonly (readonly [string, Exact])[]) =>
  pairs.map(([name, value]) => `${name}:${spell(value)}`).join();

export const writeTried = ({ values }: TriedStory, name: string, value: Exact): string =>
  writePairs(Object.entries({ ...values, [name]: value }));

/** Once for a scene. A letter's cases are found again only when another letter moves. */
const studyVersions = memoiseByIdentity((versions: readonly Version[]) => {
  const { slid = [], scales = [] } = versions[0] ? findFreeLetters(versions[0]) : {};
  return slid.map((letter) => ({
    letter,
    findWith: memoiseLast((held: string) => {
      const values = new Map(readPairs(held));
      const rest = [...slid, ...scales].filter((other) => other !== letter);
      const others = bindLetters(rest, ({ name }) => values.get(name) ?? Exact.of(1));
      return { others, cases: findCases(versions, letter, others) };
    }),
  }));
});

function findFailure({ solution }: Version, { variable, value, others }: TriedLetter): number {
  const all = new Map(others).set(variable.name, Ratio.of(variableValue(variable, value)));
  const failed = withinBudget(CASES_BUDGET, () =>
    solution?.conditions.find((each) => {
      const [pinned] = pinConstraints([each], all) ?? [];
      return !isFact(each) && (!pinned || evidentTruth(pinned) === false);
    }),
  ).value;
  return failed?.claim.source.impact ?? 0;
}

/** From a boundary, into a stretch beside it: one that fits the givens, if there is one. */
function stepAside({ value, cases: { cuts, afterCut } }: TriedLetter): Exact {
  const on = cuts.indexOf(value);
  const place = [on, on - 1].find((each) => afterCut[each]?.fits);
  const [from = value, to = from.times(2).plus(1)] = cuts.slice(place ?? on);
  return place === undefined ? Exact.of(value.round(12)) : Exact.of(from.plus(to).over(2).round(2));
}

export function tryStory(scene: ImpactScene, answer: number, text: string): TriedStory {
  const all = listVersions(scene);
  const versions = all[answer] ?? all[0] ?? [];
  const asked = new Map(readPairs(text));
  const typed = studyVersions(versions).map(({ letter, findWith }) => {
    const value = asked.get(letter.name);
    const isAllowed = value && isWithinStretches([boundsOfLetter(letter.variable)], value.toNumber());
    return { letter, findWith, own: isAllowed ? value : letter.initial };
  });

  const letters = typed.flatMap(({ letter, findWith, own }): TriedLetter[] => {
    const held = typed.flatMap((other) =>
      other.letter === letter ? [] : [[other.letter.name, other.own] as const],
    );
    const { cases, others } = findWith(writePairs(held));
    const on = cases.cuts.findIndex((cut) => isNear(cut.toNumber(), own.toNumber()));
    const now = cases.atCut[on] ?? cases.afterCut[cases.cuts.findLastIndex((cut) => cut.compare(own) < 0)];
    return now ? [{ ...letter, value: cases.cuts[on] ?? own, cases, now, others }] : [];
  });
  // A first value on a boundary would give that away, and show no usual case.
  const unlucky = typed.find(
    ({ letter, own }, place) =>
      own === letter.initial && letters[place]?.cases.cuts.includes(letters[place].value),
  );
  const beside = unlucky && letters.find(({ name }) => name === unlucky.letter.name);
  if (beside) return tryStory(scene, answer, [text, writePairs([[beside.name, stepAside(beside)]])].join());

  const [first] = letters;
  const version = first?.now.version ?? versions[0] ?? { impacts: solveChain(scene), solution: undefined };
  return {
    version,
    letters,
    values: Object.fromEntries(letters.map(({ name, value }) => [name, value])),
    rough: Object.fromEntries(letters.map(({ name, value }) => [name, value.toNumber()])),
    failsAt: first && !first.now.version ? findFailure(version, first) : undefined,
  };
}
