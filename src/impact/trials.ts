// Recorded impacts as the columns of a table.
import type { Locale } from '../language/locale.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { unitOf, type Dimension } from '../math/units.ts';
import type { QuantityId } from '../physics/impact/measures.ts';
import { NOTHING_HIDDEN } from '../working/hiding.ts';
import type { TriedStory } from './cases/tried.ts';
import { shownImpact } from './chain.ts';
import { studyImpact } from './findings.ts';
import { metresPerSecond } from './problem.ts';
import { IMPACT_QUANTITIES } from './quantities.ts';
import { publicName } from './readings.ts';
import { revealImpact, type RevealedImpact } from './revealed.ts';
import { cutAfter, type ImpactScene } from './scene.ts';
import { lettersOf, symbolText } from './steps/symbols.ts';

export interface Column {
  readonly id: string;
  /** With its unit. */
  readonly title: string;
  /** One for each trial. */
  readonly values: readonly (Exact | undefined)[];
  /** It has two different values. */
  readonly varies: boolean;
}

interface TrialCell {
  readonly value: Exact;
  readonly measure: Dimension;
  readonly letters: string;
  readonly name: (locale: Locale, isOblique: boolean) => string;
}

const STRAIGHT = ['m1', 'm2', 'e', 'u1.x', 'u2.x', 'v1.x', 'v2.x'] as const;
const SIDEWAYS = ['u1.y', 'u2.y', 'v1.y', 'v2.y', 'deflection1', 'deflection2'] as const;
const LAST = [
  'approach',
  'separation',
  'impulse',
  'force',
  'energy.before',
  'energy.after',
  'energy.lost',
] as const;

/** Speeds are in m/s here, so that trials in different units can share a column. */
const cellsOf = memoiseByIdentity((scene: ImpactScene): Map<string, TrialCell> => {
  const impact = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  const [{ readings }, { isOblique, isWall, speedUnit }] = [impact, impact.problem];
  const cells = new Map<string, TrialCell>();
  const add = (id: string, measure: Dimension, value: Exact | undefined, name: TrialCell['name']) => {
    const letters = lettersOf(measure, impact);
    // 3u and 3 m/s are not the same kind of number, so each has a column of its own.
    if (value)
      cells.set(letters ? `${id}:${letters}` : id, {
        value: measure === 'speed' && !letters ? value.times(speedUnit) : value,
        measure,
        letters,
        name,
      });
  };
  for (const id of [...STRAIGHT, ...(isOblique ? SIDEWAYS : []), ...LAST]) {
    const { dimension, velocity, place = 0, isSideways } = IMPACT_QUANTITIES[id];
    const number = impact.numbers[place] ?? 1;
    // Trials of different stories share their columns, so these go by numbers and by u and v.
    const symbol = (letter: string) => symbolText({ kind: 'name', letter, sub: String(number) });
    add(publicName(id, impact), dimension, readings[id], ({ text }, hasY) => {
      if (velocity) return symbol(velocity.charAt(0)) + (hasY ? (isSideways ? ' y' : ' x') : '');
      const words: Partial<Record<QuantityId, string>> = text.impact.trials.columns;
      return dimension === 'mass'
        ? symbol('m')
        : dimension === 'angle'
          ? text.impact.trials.deflection(number)
          : (words[id] ?? id);
    });
  }
  for (const [when, id] of [
    ['before', 'momentumBefore'],
    ['after', 'momentumAfter'],
  ] as const)
    for (const axis of isOblique ? (['x', 'y'] as const) : (['x'] as const)) {
      const [first, second] = [readings[`momentum1.${when}.${axis}`], readings[`momentum2.${when}.${axis}`]];
      add(
        `${id}.${axis}`,
        'momentum',
        isWall ? first : second && first?.plus(second),
        ({ text }, hasY) => text.impact.trials.columns[id] + (hasY ? ` ${axis}` : ''),
      );
    }
  return cells;
});

/** What is recorded: the story up to the impact on screen, or all of it when later impacts may settle that one. */
export const trialOf = (scene: ImpactScene): ImpactScene =>
  scene.facts.length > 0 || studyImpact(shownImpact(cutAfter(scene, scene.shown))).status.kind !== 'solved'
    ? scene
    : cutAfter(scene, scene.shown);

/** The columns that any trial has a value in, with speeds in the unit of the last. */
export function tabulateTrials(trials: readonly ImpactScene[], locale: Locale): Column[] {
  const rows = trials.map(cellsOf);
  const units = trials.at(-1)?.units ?? 'm';
  const ids = [...new Set(rows.flatMap((cells) => [...cells.keys()]))];
  const isOblique = ids.some((id) => id.includes('.y'));

  return ids.map((id) => {
    const cells = rows.map((row) => row.get(id));
    const { measure = 'number', letters, name } = cells.find(Boolean) ?? {};
    const unit = letters || unitOf(measure, units)?.symbol;
    const divisor = measure === 'speed' && !letters ? metresPerSecond(units) : 1;
    const values = cells.map((cell) => cell?.value.over(divisor));
    const first = values.find(Boolean);
    return {
      id,
      values,
      title: (name?.(locale, isOblique) ?? id) + (unit ? ` (${unit})` : ''),
      varies: values.some((value) => first && value && value.compare(first) !== 0),
    };
  });
}

/** Why the impact on screen cannot be recorded, if it cannot. */
export function whyNoTrial(impacts: readonly RevealedImpact[], shown: number, { letters }: TriedStory) {
  if (impacts.slice(0, shown + 1).some(({ gainsEnergy }) => gainsEnergy)) return 'impossible';
  if (letters.length > 0) return 'needsNumbers';
  return impacts[shown]?.status.kind === 'solved' ? undefined : 'unsolved';
}

export const plottedPairs = (x: Column, y: Column): [Exact, Exact][] =>
  x.values.flatMap((across, trial) => {
    const up = y.values[trial];
    return across && up ? [[across, up] as [Exact, Exact]] : [];
  });

/** By least squares; null until there are two different x values. */
export function bestLine(
  pairs: readonly (readonly [Exact, Exact])[],
): { gradient: Exact; intercept: Exact } | null {
  const total = (term: (x: Exact, y: Exact) => Exact) =>
    pairs.reduce((sum, [x, y]) => sum.plus(term(x, y)), Exact.of(0));
  const [sumX, sumY] = [total((x) => x), total((_, y) => y)];
  const spread = total((x) => x.squared())
    .times(pairs.length)
    .minus(sumX.squared());
  if (spread.sign === 0) return null;
  const gradient = total((x, y) => x.times(y))
    .times(pairs.length)
    .minus(sumX.times(sumY))
    .over(spread);
  return { gradient, intercept: sumY.minus(gradient.times(sumX)).over(pairs.length) };
}
