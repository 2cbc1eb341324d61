// Units, with their exact sizes and their spellings in English and French.
import { Exact } from './exact.ts';
import { RADIAN } from './trigonometry.ts';

export type Dimension =
  'number' | 'length' | 'area' | 'time' | 'speed' | 'mass' | 'momentum' | 'energy' | 'force' | 'angle';

export const PHYSICAL_SYSTEMS = ['m', 'cm', 'ft', 'km', 'mi', 'nmi'] as const;
/** A scene's units, named after its unit of length. */
export type UnitSystem = (typeof PHYSICAL_SYSTEMS)[number] | 'px' | 'none';

export interface Unit {
  /** The same in every language. */
  readonly symbol: string;
  readonly dimension: Dimension;
  /** In SI units; an angle in degrees; a unit of the screen in pixels and frames. */
  readonly size: Exact;
  readonly isOfScreen: boolean;
}

type Row = readonly [symbol: string, size: Exact | number, otherSpellings?: string];

/** A final "(s)" stands for the singular and the plural. */
function rows(dimension: Dimension, list: readonly Row[], isOfScreen = false): [string, Unit][] {
  return list.flatMap(([symbol, size, others]) => {
    const unit = { symbol, dimension, size: Exact.of(size), isOfScreen };
    return [symbol, ...(others?.split(', ') ?? [])]
      .flatMap((word) => (word.includes('(s)') ? ['', 's'].map((end) => word.replaceAll('(s)', end)) : word))
      .map((spelling): [string, Unit] => [spelling, unit]);
  });
}

// The foot, the mile and the pound are those of the 1959 international agreement.
const MILE = 1609.344;
const NAUTICAL_MILE = 1852;
const HOUR = 3600;

const SPELLINGS = new Map([
  ...rows('length', [
    ['m', 1, 'metre(s), meter(s), mètre(s)'],
    ['mm', 0.001, 'millimetre(s), millimeter(s), millimètre(s)'],
    ['cm', 0.01, 'centimetre(s), centimeter(s), centimètre(s)'],
    ['km', 1000, 'kilometre(s), kilometer(s), kilomètre(s)'],
    ['in', 0.0254, 'inch, inches, pouce(s)'],
    ['ft', 0.3048, 'foot, feet, pied(s)'],
    ['yd', 0.9144, 'yard(s)'],
    ['mi', MILE, 'mile(s)'],
    ['nmi', NAUTICAL_MILE, 'NM, n mile(s), n mi, nautical mile(s), mille(s) marin(s), mille(s) nautique(s)'],
    ['nanometre', 1e-9, 'nanometres, nanometer(s), nanomètre(s)'],
  ]),
  ...rows('time', [
    ['s', 1, 'sec(s), second(s), seconde(s)'],
    ['ms', 0.001, 'millisecond(s), milliseconde(s)'],
    ['min', 60, 'mins, minute(s)'],
    ['h', HOUR, 'hr(s), hour(s), heure(s)'],
  ]),
  ...rows('speed', [
    ['km/h', Exact.ratio(1000, HOUR), 'kph, kmh, kmph'],
    ['mph', Exact.of(MILE).over(HOUR)],
    ['kn', Exact.ratio(NAUTICAL_MILE, HOUR), 'kt(s), knot(s), nd, nœud(s), noeud(s)'],
  ]),
  ...rows('mass', [
    ['kg', 1, 'kilo(s), kilogram(s), kilogramme(s)'],
    ['mg', 1e-6, 'milligram(s), milligramme(s)'],
    ['g', 0.001, 'gram(s), gramme(s)'],
    ['t', 1000, 'tonne(s)'],
    ['lb', 0.45359237, 'lbs, pound(s)'],
  ]),
  ...rows('momentum', [
    ['N s', 1, 'Ns, newton second(s), newton(s) seconde(s)'],
    ['kN s', 1000, 'kNs'],
  ]),
  ...rows('energy', [
    ['J', 1, 'joule(s), N m, newton metre(s), newton(s) mètre(s)'],
    ['mJ', 0.001, 'millijoule(s)'],
    ['kJ', 1000, 'kilojoule(s)'],
    ['MJ', 1e6, 'megajoule(s), mégajoule(s)'],
  ]),
  ...rows('force', [
    ['N', 1, 'newton(s)'],
    ['kN', 1000, 'kilonewton(s)'],
  ]),
  ...rows('angle', [
    ['°', 1, 'deg, degree(s), degré(s), degre(s)'],
    ['rad', RADIAN, 'rads, radian(s)'],
  ]),
  ...rows('length', [['px', 1, 'pixel(s)']], true),
  ...rows('time', [['frame', 1, 'frames, image(s)']], true),
]);

export const ANGLE_SPELLINGS = [...SPELLINGS].filter(([, unit]) => unit.dimension === 'angle');

const IN_LOWER_CASE = new Map([...SPELLINGS].map(([spelling, unit]) => [spelling.toLowerCase(), unit]));

/** Letter case is free, except where it tells mega from milli. */
function named(spelling: string): Unit | undefined {
  const isMegaOrMilli = /^(M[gms]|mj|Mj)$/.test(spelling);
  return SPELLINGS.get(spelling) ?? (isMegaOrMilli ? undefined : IN_LOWER_CASE.get(spelling.toLowerCase()));
}

/** Sailors write the nautical mile in these ways, which mean something else in scenes of another size. */
const SAILORS: Record<string, Partial<Record<UnitSystem, string[]>> & { usually: string[] }> = {
  M: { usually: ['m'], nmi: ['nmi'], km: ['m', 'nmi'], mi: ['mi', 'nmi'] },
  nm: { usually: ['nanometre', 'nmi'], nmi: ['nmi'], km: ['nmi'], mi: ['nmi'] },
  mille: { usually: ['nmi'], mi: ['mi', 'nmi'] },
};

/** A unit's spelling with no doubt left in it: one for each thing that it may mean in a scene. */
export function plainSpellings(spelling: string, system: UnitSystem): string[] {
  const [, word = '', perHour = ''] = /^(M|nm|[Mm]illes?)((?: ?\/ ?| p[ae]r )[Hh]\w*)?$/.exec(spelling) ?? [];
  const meanings = SAILORS[word.length > 2 ? 'mille' : word];
  return meanings ? (meanings[system] ?? meanings.usually).map((unit) => unit + perHour) : [spelling];
}

/** Tries each way to cut "kmh" or "km h" in two, with the shortest ending first: "mms" is mm and s. */
function cutInTwo(text: string, join: (start: string, end: string) => Unit | undefined): Unit | undefined {
  for (let at = text.length - 1; at > 0; at--) {
    const unit = join(text.slice(0, at).trim(), text.slice(at));
    if (unit) return unit;
  }
  return undefined;
}

function speed(top: string, bottom: string): Unit | undefined {
  const [length, time] = [named(top), named(bottom)];
  if (length?.dimension !== 'length' || time?.dimension !== 'time') return undefined;
  if (length.isOfScreen !== time.isOfScreen) return undefined;
  const symbol = `${length.symbol}/${time.symbol}`;
  return { ...length, symbol, dimension: 'speed', size: length.size.over(time.size) };
}

function momentum(top: string, bottom: string): Unit | undefined {
  return cutInTwo(top, (start, end) => {
    const [mass, rate] = [named(start), speed(end, bottom)];
    if (mass?.dimension !== 'mass' || !rate || rate.isOfScreen) return undefined;
    const symbol = `${mass.symbol} ${rate.symbol}`;
    return { ...mass, symbol, dimension: 'momentum', size: mass.size.times(rate.size) };
  });
}

const perTime = (top: string, bottom: string) => speed(top, bottom) ?? momentum(top, bottom);

function area(side: string): Unit | undefined {
  const length = named(side);
  if (length?.dimension !== 'length') return undefined;
  return { ...length, symbol: `${length.symbol}²`, dimension: 'area', size: length.size.squared() };
}

/** Also any length over any time, as m/s, m s⁻¹, ms^-1 or "metres per second"; a mass times that; a square. */
export function findUnit(spelling: string, wanted?: Dimension): Unit | undefined {
  const text = spelling
    .normalize('NFKC')
    .replaceAll('−', '-')
    .replace(/\^\(?(-1|2)\)?$/, '$1')
    .replace(/[\s.·⋅*]+|-(?=\p{L})/gu, ' ')
    .replace(/ p[ae]r | ?\/ ?/i, '/')
    .trim();
  const [, top, bottom] = /^(.+)\/(.+)$/.exec(text) ?? [];
  if (top && bottom) return perTime(top, bottom);
  if (text.endsWith('-1')) return cutInTwo(text.slice(0, -2), perTime);
  if (text.endsWith('2')) return area(text.slice(0, -1));
  // In any other letter case than kn or kN, only the box tells a knot from a kilonewton.
  return named(wanted === 'speed' && !SPELLINGS.has(text) ? text.toLowerCase() : text);
}

const TIME_UNITS = { m: 's', cm: 's', ft: 's', km: 'h', mi: 'h', nmi: 'h', px: 'frame' };
const SHARED_UNITS = { mass: 'kg', momentum: 'N s', energy: 'J', force: 'N' };

/** The unit that a scene keeps a dimension in, if it has one. */
export function unitOf(dimension: Dimension, system: UnitSystem): Unit | undefined {
  if (dimension === 'angle') return named('°');
  if (dimension === 'number' || system === 'none') return undefined;
  if (dimension === 'length') return named(system);
  if (dimension === 'area') return area(system);
  if (dimension === 'time') return named(TIME_UNITS[system]);
  if (dimension === 'speed') return speed(system, TIME_UNITS[system]);
  return system === 'px' ? undefined : named(SHARED_UNITS[dimension]);
}

/** What to multiply by to go from one unit to another; null when they do not measure the same thing. */
export function conversion(from: Unit, to: Unit): Exact | null {
  return from.dimension === to.dimension && from.isOfScreen === to.isOfScreen
    ? from.size.over(to.size)
    : null;
}
