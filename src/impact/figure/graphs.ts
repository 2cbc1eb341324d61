// An impact's velocities, momenta or energies against time.
import type { Chart } from '../../drawing/chart.ts';
import { DASHED, line, type Shape } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import type { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { vec } from '../../math/vector.ts';
import { velocityAmong } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import {
  boundsOf,
  inkAt,
  lettersOf,
  sphereSymbol,
  statement,
  symbolText,
  unitFor,
  valueText,
} from '../steps/symbols.ts';
import type { ImpactDisplay } from '../view.ts';

/** The share of the graph's time that the contact is stretched over. */
const CONTACT = { from: 0.4, to: 0.6 };
const PIECES = 12;

const titled = (name: string, measure: Parameters<typeof unitFor>[0], impact: RevealedImpact) => {
  const unit = unitFor(measure, impact) || lettersOf(measure, impact);
  return unit ? `${name} (${unit})` : name;
};

function spheresOf({ problem, readings }: RevealedImpact) {
  const spheres = (problem.isWall ? ([1] as const) : ([1, 2] as const)).map((place) => {
    const [u, v] = [velocityAmong(readings, `u${place}`), velocityAmong(readings, `v${place}`)];
    return u && v && { u, v, mass: readings[`m${place}`] };
  });
  return spheres.every((sphere) => sphere !== undefined) ? spheres : null;
}

/** Null against a wall, which has all the mass, or when something is unknown. */
function centreVelocity(impact: RevealedImpact): ExactVec | null {
  const [first, second] = spheresOf(impact) ?? [];
  const total = first?.mass && second?.mass?.plus(first.mass);
  return first?.mass && second?.mass && total?.sign
    ? first.u.times(first.mass).plus(second.u.times(second.mass)).over(total)
    : null;
}

export function centreSentence(impact: RevealedImpact, locale: Locale): string {
  const centre = centreVelocity(impact);
  const parts = centre && (impact.problem.isOblique ? centre.parts : [centre.x]);
  return parts ? locale.text.impact.graphs.centreMoves(statement('', parts, 'speed', impact, locale)) : '';
}

/** Null while something that it needs is unknown or hidden. */
export function timeChart(
  impact: RevealedImpact,
  { plot, fromCentre }: ImpactDisplay,
  locale: Locale,
): Chart | null {
  const { graphs, diagram } = locale.text.impact;
  const { problem, working, frame } = impact;
  const spheres = spheresOf(impact);
  const centre = fromCentre && !problem.isWall ? centreVelocity(impact) : undefined;
  const lacksMass = plot !== 'velocity' && spheres?.some(({ mass }) => !mass);
  if (
    !spheres ||
    !working ||
    !impact.showsAll ||
    centre === null ||
    lacksMass ||
    impact.status.kind === 'conflict'
  )
    return null;

  const measure = plot === 'velocity' ? 'speed' : plot;
  const axis = problem.isOblique && problem.sticks ? frame.line : frame.axis;
  // Under a constant force, each velocity changes evenly through the contact.
  const series = spheres.map(({ u, v, mass = Exact.of(1) }) =>
    Array.from({ length: PIECES + 1 }, (_, piece) => {
      const own = u.plus(v.minus(u).times(Exact.ratio(piece, PIECES)));
      const seen = centre ? own.minus(centre) : own;
      if (plot === 'velocity') return seen.dot(axis);
      const inMetres = seen.times(problem.speedUnit);
      return mass.times(plot === 'momentum' ? inMetres.dot(axis) : inMetres.dot(inMetres).over(2));
    }),
  );
  const [first = [], second] = series;
  const total =
    second && plot !== 'velocity' ? [first.map((value, piece) => value.plus(second[piece] ?? 0))] : [];
  const curves = [...series, ...total].map((values, place) => {
    const ramp = values.map((value, piece) =>
      vec(CONTACT.from + ((CONTACT.to - CONTACT.from) * piece) / PIECES, value.toNumber()),
    );
    const isTotal = place === series.length;
    const style = {
      ink: isTotal ? 'text' : inkAt(impact, place),
      width: isTotal ? 1.5 : 2.5,
      dash: isTotal ? DASHED : undefined,
    } as const;
    const name = isTotal
      ? graphs.total
      : symbolText({
          ...sphereSymbol(impact, 'm', place),
          letter: { velocity: 'u', momentum: 'p', energy: 'E' }[plot],
        });
    const level = (value: Exact | undefined, from: number, to: number, shown: string): Shape[] => {
      if (!value) return [];
      const { text, isExact } = valueText(
        value,
        lettersOf(measure, impact),
        locale,
        boundsOf(measure, impact),
      );
      return [
        line(vec(from, value.toNumber()), vec(to, value.toNumber()), {
          ...style,
          label: `${shown}\u00a0${isExact ? '=' : '≈'}\u00a0${text}`,
        }),
      ];
    };
    const shapes: Shape[] = [
      ...level(values[0], 0, CONTACT.from, name),
      { kind: 'line', points: ramp, ...style },
      ...level(values.at(-1), CONTACT.to, 1, plot === 'velocity' ? name.replace('u', 'v') : name),
    ];
    return { ramp, shapes };
  });
  return {
    points: [vec(1, 0), ...curves.flatMap(({ ramp }) => ramp)],
    shapes: curves.flatMap(({ shapes }) => shapes),
    titles: { x: `${graphs.time} →`, y: titled(graphs.plots[plot].toLowerCase(), measure, impact) },
    xWords: [
      [0.2, diagram.before.toLowerCase()],
      [0.5, graphs.contact],
      [0.8, diagram.after.toLowerCase()],
    ],
  };
}

/** `share` is a half at the impact, which is the middle of the graph's contact. */
export const withCursor = (chart: Chart, share: number): Chart => ({
  ...chart,
  cursor: share * 2 * CONTACT.from + (Math.sign(share - 0.5) + 1) * (0.5 - CONTACT.from),
});
