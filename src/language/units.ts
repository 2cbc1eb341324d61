import { Exact } from '../math/exact.ts';
import { PHYSICAL_SYSTEMS, unitOf, type Dimension, type UnitSystem } from '../math/units.ts';
import type { Locale } from './locale.ts';

export interface Measures {
  readonly coords: Coords;
  /** Counts only when `coords` is 'physics'. */
  readonly units: (typeof PHYSICAL_SYSTEMS)[number];
}

export const systemOf = ({ coords, units }: Measures): UnitSystem =>
  coords === 'physics' ? units : coords === 'screen' ? 'px' : 'none';

const DIMENSIONS = [
  'number',
  'length',
  'area',
  'time',
  'speed',
  'mass',
  'momentum',
  'energy',
  'force',
  'angle',
] as const;
const symbols = new Map<string, Record<Dimension, string>>();

/** The symbol that a scene writes after each kind of value; empty where it has none. */
export function unitsOf(measures: Measures, { language, text }: Locale): Record<Dimension, string> {
  const system = systemOf(measures);
  const symbolOf = (dimension: Dimension) =>
    (unitOf(dimension, system)?.symbol ?? '')
      .replace('frame', text.stage.frame)
      .replace('nmi/h', text.stage.knots)
      .replace('mi/h', 'mph')
      .replace(' ', '\u00a0');
  const known =
    symbols.get(language + system) ??
    (Object.fromEntries(DIMENSIONS.map((dimension) => [dimension, symbolOf(dimension)])) as Record<
      Dimension,
      string
    >);
  symbols.set(language + system, known);
  return known;
}

/** The scene's unit of speed in m/s. Momentum is given in N s and energy in joules, whatever the lengths are in. */
export const speedUnitOf = (measures: Measures): Exact =>
  (measures.coords === 'physics' && unitOf('speed', measures.units)?.size) || Exact.of(1);

/** "2 h 18 min 14 s", for a scene that counts in hours; otherwise, and for whole hours, empty. */
export function clockTime(hours: Exact, measures: Measures): string {
  if (unitOf('time', systemOf(measures))?.symbol !== 'h' || hours.sign <= 0 || hours.compare(1e6) > 0)
    return '';
  if (hours.isInteger) return '';
  const exact = hours.times(3600);
  const seconds = Number(exact.plus(0.5).floor());
  // Whole hours would only be repeated.
  if (exact.compare(seconds) === 0 && seconds % 3600 === 0) return '';
  const parts = [
    [Math.floor(seconds / 3600), 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const;
  const text = parts
    .filter(([count]) => count > 0)
    .map(([count, unit]) => `${count}\u00a0${unit}`)
    .join(' ');
  return text && `${exact.compare(seconds) === 0 ? '=' : '≈'}\u00a0${text}`;
}

export const COORDS = ['maths', 'physics', 'screen'] as const;
export type Coords = (typeof COORDS)[number];
