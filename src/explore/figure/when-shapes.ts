import { HIGHLIGHT_INKS, SPHERE_INKS } from '../../drawing/palette.ts';
import { arrow, circle, DASHED, DOTTED, line, point, SUBSCRIPTS, type Shape } from '../../drawing/shapes.ts';
import { onScreen, toWorld } from '../../drawing/viewport.ts';
import {
  advance,
  direction,
  distance,
  dot,
  isZero,
  perpendicular,
  scale,
  subtract,
  vec,
} from '../../math/vector.ts';
import { BOTH, forBoth } from '../../physics/types.ts';
import type { Highlight } from '../../working/highlights.ts';
import { chooseMethod } from '../method.ts';
import { rootPrecision } from '../steps/symbols.ts';
import { aimShapes } from './aim-region.ts';
import { closestShapes, nearer } from './book-shapes.ts';
import type { FigureInput } from './figure-input.ts';
import { ghosts } from './motion-shapes.ts';

const ROOTS = ['root1', 'root2'] as const;

function rootShapes(input: FigureInput, index: 0 | 1, isLit: boolean): Shape[] {
  const {
    revealed: { when },
    display,
    straightAt,
    blend,
    locale,
  } = input;
  const root = when?.roots[index];
  if (!root) return [];
  const t = nearer(root.toNumber());
  const ink = HIGHLIGHT_INKS[ROOTS[index]];
  const name = locale.numbers.named(`t${SUBSCRIPTS[index]}`, root, rootPrecision(when));
  const label = index === 1 && display.passThrough ? `${locale.text.stage.labels.exit} ${name}` : name;
  const centres = straightAt(t);
  if (blend === 1) return [point(centres[0], 'dot', { ink, size: isLit ? 8 : 6, label, pointer: label })];
  const isInStep = t >= 0 && t <= input.endTime;
  const look = {
    ink,
    width: isLit ? 3.5 : 2,
    dash: isInStep ? DASHED : DOTTED,
    fill: isLit ? 0.14 : undefined,
    towards: isInStep ? undefined : onScreen(input.viewport, scale(input.velocities[0], t < 0 ? -1 : 1)),
  };
  const lead = isInStep
    ? []
    : [line(straightAt(t < 0 ? 0 : input.endTime)[0], centres[0], { ink, width: 1.5, dash: DOTTED })];
  return [...lead, ...ghosts(input, centres, look, label)];
}

/** The ray that sphere 1 moves along, seen from sphere 2; traced backwards too when a root is in the past. */
function rayShapes({ scene, revealed, velocities, viewport }: FigureInput): Shape[] {
  if (isZero(velocities[0])) return [];
  const { position } = scene.spheres[0];
  const reach = distance(position, viewport.centre) + distance(toWorld(viewport, vec(0, 0)), viewport.centre);
  const along = direction(velocities[0]);
  const behind = (revealed.when?.roots[0]?.sign ?? 0) < 0 ? -reach : 0;
  const look = { ink: 'w', width: 1.25, dash: DASHED, isBackground: true } as const;
  return [line(advance(position, along, behind), advance(position, along, reach), look)];
}

function highlightShapes(input: FigureInput, highlight: Highlight): Shape[] {
  const { scene, contact, straightAt } = input;
  // d is their gap at t = 0, which with a late start is not where they are drawn.
  const origins = scene.hasStarts ? straightAt(0) : forBoth((index) => scene.spheres[index].position);
  const [first, second] = forBoth((index) => ({ ...scene.spheres[index], position: origins[index] }));
  const w = subtract(first.velocity, second.velocity);
  const d = subtract(first.position, second.position);
  const ink = HIGHLIGHT_INKS[highlight];
  const touching = contact && straightAt(contact.t0);
  switch (highlight) {
    case 'd':
      if (scene.helm || chooseMethod(scene, input.display.method) === 'triangle')
        return [line(first.position, second.position, { ink, width: 3.5, label: 'ρ' })].filter(
          () => !(scene.helm && scene.hasStarts),
        );
      return [arrow(second.position, first.position, { ink, width: 3.5, label: 'd', isVector: true })];
    case 'w':
      return [
        arrow(first.position, advance(first.position, w, input.arrowTime), {
          ink,
          width: 3.5,
          label: 'w',
          isVector: true,
        }),
      ];
    case 'R': {
      if (scene.hasPoints) return [];
      const R = first.radius + second.radius;
      const [rim, centre] = touching ?? [
        advance(second.position, input.viewport.axes?.up ?? direction(perpendicular(d)), R),
        second.position,
      ];
      return [
        circle(centre, R, { ink, width: 1.5, dash: DASHED }),
        line(centre, rim, { ink, width: 3.5, label: 'R' }),
      ];
    }
    case 'projection': {
      // d·w is ‖w‖ times the shadow that d casts on the line of w.
      const foot = advance(first.position, direction(w), -dot(d, direction(w)));
      const shadow = [
        line(second.position, foot, { ink, width: 1.5, dash: DASHED }),
        arrow(foot, first.position, { ink, width: 6, label: 'd·w / ‖w‖', isVector: true }),
      ];
      return [
        ...highlightShapes(input, 'd'),
        ...(isZero(w) ? [] : [...highlightShapes(input, 'w'), ...shadow]),
      ];
    }
    case 'closest':
      return closestShapes(input, true);
    case 'root1':
    case 'root2':
      return rootShapes(input, highlight === 'root1' ? 0 : 1, true);
    case 'impact':
      return touching && !scene.hasPoints
        ? BOTH.map((index) =>
            point(touching[index], 'dot', { ink: SPHERE_INKS[index], label: `P${SUBSCRIPTS[index]}` }),
          )
        : [];
    default:
      return [];
  }
}

/** What the selected step of When lights up. Presenting goes through those steps on every tab. */
export const litShapes = (input: FigureInput): Shape[] =>
  input.highlights.flatMap((highlight) => highlightShapes(input, highlight));

export function whenShapes(input: FigureInput): Shape[] {
  const { display, contact, blend, highlights } = input;
  const showsRoots = display.passThrough || blend === 1;
  const roots = BOTH.filter(
    // The impact's own outline already marks the first root.
    (index) => showsRoots && !highlights.includes(ROOTS[index]) && !(index === 0 && blend < 1 && contact),
  );
  return [
    ...(display.aimRegion ? aimShapes(input) : []),
    ...(blend === 1 ? rayShapes(input) : []),
    ...(input.scene.isBookProblem && !contact && highlights.length === 0 ? closestShapes(input, false) : []),
    ...litShapes(input),
    ...roots.flatMap((index) => rootShapes(input, index, false)),
  ];
}

/** The distance that f(t) measures, as the clock runs. */
export function distanceShapes({ centresAt }: FigureInput, t: number): Shape[] {
  if (t === 0) return [];
  const centres = centresAt(t);
  return [
    line(...centres, { ink: 'text', width: 1.5, dash: DOTTED }),
    ...centres.map((centre) => point(centre, 'dot', { ink: 'text', size: 2.5 })),
  ];
}
