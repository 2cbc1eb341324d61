// The table as shapes. A crowd's spheres skip that and go straight to marks, since there are hundreds in every frame.
import {
  arrow,
  circle,
  DASHED,
  DOTTED,
  line,
  point,
  type CircleMark,
  type Shape,
} from '../../drawing/shapes.ts';
import { contains, inflated, onScreen, toScreen, type Viewport } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import {
  advance,
  direction,
  midpoint,
  perpendicular,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../math/vector.ts';
import type { Motion, TableEvent } from '../../physics/table/types.ts';
import type { WholeTable } from '../crowd.ts';
import { spheresOf, type Moment, type Queue } from '../moment.ts';
import { motionOn } from '../paths.ts';
import type { Run } from '../run.ts';
import type { Item, TableScene } from '../scene.ts';
import { letterOf } from '../words.ts';

/** More spheres than this are plain discs, with no number and no arrow. */
const MOST_NUMBERED = 24;
const MOST_NAMED_WALLS = 12;
const LONGEST_PATH = 12;

export interface TableFigureInput {
  readonly table: WholeTable;
  /** How many of the spheres are the user's own. */
  readonly own: number;
  readonly selected: Item | null;
  readonly viewport: Viewport;
  readonly textSize: number;
  readonly arrowTime: number;
  readonly locale: Locale;
}

const isSelected = ({ selected }: TableFigureInput, kind: Item['kind'], index: number) =>
  selected?.kind === kind && selected.index === index;

/** Outside the table, where there is room. */
function labelSide({ viewport, textSize }: TableFigureInput, middle: Vec): Vec {
  const outwards = direction(onScreen(viewport, subtract(middle, viewport.centre)));
  const hasRoom = contains(viewport.box, advance(toScreen(viewport, middle), outwards, 3.4 * textSize));
  return hasRoom ? outwards : scale(outwards, -1);
}

export function wallShapes(input: TableFigureInput): Shape[] {
  const { table, locale } = input;
  return table.walls.map(({ from, to }, index) =>
    line(from, to, {
      ink: isSelected(input, 'wall', index) ? 'end' : 'text',
      width: 4,
      label: table.walls.length <= MOST_NAMED_WALLS ? locale.text.table.wallLabel(index + 1) : undefined,
      towards: labelSide(input, midpoint(from, to)),
    }),
  );
}

/** Where typed numbers would put a sphere or a wall that has no room there. */
export function outlineOfItem({ spheres, walls }: TableScene, { kind, index }: Item): Shape[] {
  const [sphere, wall] = [spheres[index], walls[index]];
  const look = { ink: 'w', width: 3, dash: DASHED } as const;
  if (kind === 'sphere') return sphere ? [circle(vec(sphere.x, sphere.y), sphere.r, look)] : [];
  return wall ? [line(vec(wall.ax, wall.ay), vec(wall.bx, wall.by), look)] : [];
}

const numberedCount = ({ table, own }: TableFigureInput) =>
  table.spheres.length <= MOST_NUMBERED ? table.spheres.length : own <= MOST_NUMBERED ? own : 0;

/** The spheres that have numbers. */
export function tableBalls(
  input: TableFigureInput,
  motions: readonly Motion[],
  isMarked?: (sphere: number) => boolean,
): Shape[] {
  return motions.slice(0, numberedCount(input)).map(({ position }, index) =>
    circle(position, input.table.spheres[index]?.radius ?? 0, {
      ink: isMarked?.(index) ? 'impact' : isSelected(input, 'sphere', index) ? 'ball1' : 'ball2',
      width: 0,
      fill: 1,
      isShaded: true,
      badge: String(index + 1),
      isBadgeCentred: true,
    }),
  );
}

/** The rest. */
export function discMarks(
  input: TableFigureInput,
  motions: readonly Motion[],
  isMarked?: (sphere: number) => boolean,
): CircleMark[] {
  const { table, viewport, own } = input;
  const marks: CircleMark[] = [];
  for (let index = numberedCount(input); index < motions.length; index++) {
    const centre = toScreen(viewport, (motions[index] as Motion).position);
    const radius = Math.max(1.5, (table.spheres[index]?.radius ?? 0) * viewport.scale.x);
    const ink = isMarked?.(index)
      ? 'impact'
      : index >= own
        ? 'end'
        : isSelected(input, 'sphere', index)
          ? 'ball1'
          : 'ball2';
    if (contains(inflated(viewport.box, radius), centre))
      marks.push({ kind: 'circle', centre, radius, ink, fill: 1, width: 0 });
  }
  return marks;
}

/** From the rim, which leaves the number clear; from the centre when too short for that. */
export function arrowShapes(input: TableFigureInput, motions: readonly Motion[]): Shape[] {
  return motions.flatMap(({ position, velocity }, index) => {
    if (index >= numberedCount(input) && !isSelected(input, 'sphere', index)) return [];
    const rim = advance(position, direction(velocity), input.table.spheres[index]?.radius ?? 0);
    const ink = isSelected(input, 'sphere', index) ? 'sphere1' : 'sphere2';
    return arrow(rim, advance(rim, velocity, input.arrowTime), { ink, width: 2.5 });
  });
}

/** Where the selected sphere will go, bounce by bounce. */
export function tablePaths({ selected }: TableFigureInput, run: Run): Shape[] {
  if (selected?.kind !== 'sphere') return [];
  const legs = run.paths.firstLegs(selected.index, LONGEST_PATH);
  const last = legs.length < LONGEST_PATH ? legs.slice(-1).map((leg) => motionOn(leg, run.reached)) : [];
  const points = [...legs, ...last].map(({ position }) => position);
  return [{ kind: 'line', points, ink: 'sphere1', width: 1.25, dash: DOTTED, isBackground: true }];
}

/** The spheres of an impact where they touch, each with its way there. */
export function contactShapes(
  { table }: TableFigureInput,
  event: TableEvent,
  legs: (sphere: number) => Motion,
  since: number,
): Shape[] {
  return spheresOf(event).flatMap((sphere) => {
    const { position, velocity } = legs(sphere);
    const there = advance(position, velocity, event.t - since);
    return [
      line(position, there, { ink: 'impact', width: 1.25, dash: DASHED, isBackground: true }),
      circle(there, table.spheres[sphere]?.radius ?? 0, { ink: 'impact', width: 2 }),
    ];
  });
}

export function queueShapes(input: TableFigureInput, { shown }: Queue, { t, motions }: Moment): Shape[] {
  const motionOf = (sphere: number) => motions[sphere] as Motion;
  return shown.flatMap((predicted, place) => {
    const { at, impact, isSpoilt, normal } = predicted;
    const label = `${letterOf(place)}${isSpoilt ? ' ✕' : ''}`;
    const towards: Vec = onScreen(input.viewport, predicted.wall === null ? perpendicular(normal) : normal);
    return impact === null
      ? [point(at, 'dot', { ink: 'muted', size: 4, label, towards })]
      : [
          ...contactShapes(input, predicted, motionOf, t),
          point(at, 'diamond', { ink: 'impact', label, towards }),
        ];
  });
}
