// The momenta before, head to tail, reach the same point as the momenta after.
import { arrow, line } from '../../drawing/shapes.ts';
import {
  scale,
  add,
  advance,
  direction,
  dot,
  ORIGIN,
  perpendicular,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import { MASSES, type VelocityName } from '../../physics/impact/story.ts';
import type { RevealedImpact } from '../revealed.ts';
import { numberAt, sphereSymbol, symbolText, velocitySymbol } from '../steps/symbols.ts';
import { inkOfVelocity, isShared, velocitiesIn, type Drawing } from './figure-parts.ts';
import { halfOf, PEN, placeOfVelocity, type FigurePanel } from './layout.ts';
import { sketchValue, sketchVelocity } from './sketch.ts';

interface Side {
  readonly name: VelocityName;
  readonly from: Vec;
  readonly to: Vec;
}

/** Undefined while a mass or a velocity is unknown or hidden. */
function chainMomenta(impact: RevealedImpact, half: 0 | 1): Side[] | undefined {
  const sides: Side[] = [];
  for (const name of velocitiesIn(impact, half)) {
    const mass = sketchValue(impact, isShared(impact, name) ? 'mass' : MASSES[placeOfVelocity(name)]);
    const [velocity, from] = [sketchVelocity(impact, name), sides.at(-1)?.to ?? ORIGIN];
    if (velocity?.isZero) continue;
    if (!mass || !velocity) return undefined;
    sides.push({ name, from, to: advance(from, velocity.toVec(), mass.toNumber()) });
  }
  return sides;
}

/** "m₁v₁", or with a name "P after". */
function sideLabel({ impact, locale }: Drawing, name: VelocityName): string {
  const [place, { results, diagram }] = [placeOfVelocity(name), locale.text.impact];
  const own = isShared(impact, name) ? diagram.total : impact.names.get(numberAt(impact, place));
  return own
    ? results[halfOf(name) === 0 ? 'before' : 'after'](own)
    : [sphereSymbol(impact, 'm', place), velocitySymbol(impact, name)].map(symbolText).join('');
}

const TALLEST = 8;

/** Null where there is none to draw, as when the momenta lie in one line. */
export function triangleSketch(drawing: Drawing): FigurePanel['sketch'] | null {
  const { impact } = drawing;
  const [before, after] = [chainMomenta(impact, 0), chainMomenta(impact, 1)];
  if (!before || !after) return null;
  const sides = [...before, ...after];
  const corners = sides.flatMap(({ from, to }) => [from, to]);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const size = vec(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
  const middle = vec(Math.min(...xs) + size.x / 2, Math.min(...ys) + size.y / 2);
  const ways = sides.map(({ from, to }) => direction(subtract(to, from)));
  if (!ways.some((way) => Math.abs(dot(way, perpendicular(ways[0] ?? way))) > 1e-6)) return null;
  const inside = scale(corners.reduce(add), 1 / corners.length);
  return (room) => {
    const factor = Math.min((room * 0.6) / size.x, TALLEST / size.y);
    return sides.map(({ name, from, to }) => {
      const ends = [from, to].map((end) => scale(subtract(end, middle), factor)) as [Vec, Vec];
      const outwards = subtract(scale(add(from, to), 0.5), inside);
      const style = {
        ink: inkOfVelocity(impact, name),
        width: halfOf(name) === 0 ? 3 : 2,
        towards: vec(outwards.x, -outwards.y),
      };
      return {
        shapes: [arrow(...ends, { ...style, label: sideLabel(drawing, name) })],
        lit: [[name, line(...ends, PEN)]],
      };
    });
  };
}
