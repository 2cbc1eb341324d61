// Recorded impacts as the columns of a table.
import type { Locale } from '../language/locale.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { unitOf } from '../math/units.ts';
import { velocityAmong } from '../physics/impact/quantities.ts';
import { shownImpact } from './chain.ts';
import { metresPerSecond } from './problem.ts';
import { measureImpact, publicName, type ValueName } from './readings.ts';
import type { ImpactScene } from './scene.ts';
import { lettersOf, measureOf, symbolText } from './steps/symbols.ts';

export interface Column {
  readonly id: string;
  /** With its unit. */
  readonly title: string;
  /** One for each trial. */
  readonly values: readonly (Exact | undefined)[];
}

type Measure = ReturnType<typeof measureOf>;
type Cell = { readonly value: Exact; readonly measure: Measure; readonly letters: string };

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
const cellsOf = memoiseByIdentity((scene: ImpactScene): Map<string, Cell> => {
  const impact = shownImpact(scene);
  const { isOblique, isWall, speedUnit } = impact.problem;
  const readings = measureImpact(impact, impact.solution?.quantities ?? {});
  const cells = new Map<string, Cell>();
  const add = (id: string, measure: Measure, value: Exact | undefined) =>
    value &&
    cells.set(id, {
      value: measure === 'speed' ? value.times(speedUnit) : value,
      measure,
      letters: lettersOf(measure, impact),
    });
  const names: readonly ValueName[] = [...STRAIGHT, ...(isOblique ? SIDEWAYS : []), ...LAST];
  for (const name of names) add(publicName(name, impact), measureOf(name), readings[name]);
  for (const [when, id] of [
    ['u', 'momentumBefore'],
    ['v', 'momentumAfter'],
  ] as const) {
    const [first, second] = ([1, 2] as const).map((place) => {
      const mass = readings[`m${place}`];
      return mass && velocityAmong(readings, `${when}${place}`)?.times(mass.times(speedUnit));
    });
    const total = isWall ? first : second && first?.plus(second);
    add(`${id}.x`, 'momentum', total?.x);
    if (isOblique) add(`${id}.y`, 'momentum', total?.y);
  }
  return cells;
});

function nameOf(id: string, isOblique: boolean, { text: { impact } }: Locale): string {
  const [base = '', part = ''] = id.split('.');
  const [, letters = '', sphere] = /^([a-z]+?)(\d+)$/i.exec(base) ?? [];
  if (base === 'energy') return impact.results.energy[part as 'lost'].toLowerCase();
  if (base === 'impulse' || base === 'force') return impact.results[base].toLowerCase();
  if (letters === 'deflection') return impact.results.deflection(Number(sphere)).toLowerCase();
  const words: Partial<Record<string, string>> = impact.trials.columns;
  const name = sphere ? symbolText({ kind: 'name', letter: letters, sub: sphere }) : (words[base] ?? base);
  return isOblique && part ? `${name} ${part}` : name;
}

/** The columns that any trial has a value in, with speeds in the unit of the last. */
export function tabulateTrials(trials: readonly ImpactScene[], locale: Locale): Column[] {
  const rows = trials.map(cellsOf);
  const units = trials.at(-1)?.units ?? 'm';
  const ids = [...new Set(rows.flatMap((cells) => [...cells.keys()]))];
  const isOblique = ids.some((id) => id.endsWith('.y'));
  return ids.map((id) => {
    const cells = rows.map((row) => row.get(id));
    const { measure = 'number' } = cells.find(Boolean) ?? {};
    const unit = unitOf(measure, units)?.symbol ?? '';
    const spellings = [...new Set(cells.flatMap((cell) => (cell ? cell.letters || unit : [])))].join(', ');
    const divisor = (cell: Cell) => (measure === 'speed' && !cell.letters ? metresPerSecond(units) : 1);
    return {
      id,
      title: nameOf(id, isOblique, locale) + (spellings && ` (${spellings})`),
      values: cells.map((cell) => cell?.value.over(divisor(cell))),
    };
  });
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
