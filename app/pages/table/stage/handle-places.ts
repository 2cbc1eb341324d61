// Where the selected item's handles sit on screen, and what a press takes.
import { contains, toScreen } from '../../../../src/drawing/viewport.ts';
import { memoiseLast } from '../../../../src/math/memoise.ts';
import { clamp } from '../../../../src/math/range.ts';
import {
  advance,
  direction,
  distance,
  dot,
  isZero,
  length,
  midpoint,
  subtract,
  vec,
  type Vec,
} from '../../../../src/math/vector.ts';
import type { TableFigureInput } from '../../../../src/table/figure/figure.ts';
import type { TableHandle } from '../../../../src/table/handles.ts';
import type { Item } from '../../../../src/table/scene.ts';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import type { State } from '../../../store/state.ts';
import { selectMoment } from '../../../store/table/selectors.ts';
import { REACH } from '../../common/stage/gestures.ts';
import { selectTableInput } from '../figure-input.ts';

export interface TableHandlePlace {
  readonly id: TableHandle;
  /** A sphere's index may be one of the crowd's. */
  readonly item: Item;
  readonly at: Vec;
  /** The arrow is too short to take by its tip. */
  readonly isParked?: boolean;
}

// In pixels.
/** The least distance from a sphere's centre to its knobs. */
const CLEAR = 26;
/** How near a press must come to a small sphere or a wall. */
const NEAR = 12;
/** How far into its disc a knob is drawn, and so can be taken. */
const KNOB_DEPTH = 7;

function placesOf({ table, selected: item, viewport, arrowTime }: TableFigureInput): TableHandlePlace[] {
  const screen = (point: Vec) => toScreen(viewport, point);
  const [sphere, wall] = [
    item?.kind === 'sphere' && table.spheres[item.index],
    item?.kind === 'wall' && table.walls[item.index],
  ];
  if (item && wall)
    return [
      { id: 'whole', item, at: screen(midpoint(wall.from, wall.to)) },
      { id: 'from', item, at: screen(wall.from) },
      { id: 'to', item, at: screen(wall.to) },
    ];
  if (!item || !sphere) return [];
  const { position, velocity, radius } = sphere;
  const heading = isZero(velocity) ? vec(1, 0) : direction(velocity);
  const beside = (reach: number) => screen(advance(position, heading, reach));
  const [clear, arrow] = [CLEAR / viewport.scale.x, length(velocity) * arrowTime];
  const parking = Math.max(radius + 0.7 * clear, 1.2 * clear);
  return [
    { id: 'whole', item, at: screen(position) },
    { id: 'arrow', item, at: beside(Math.max(radius + arrow, parking)), isParked: radius + arrow < parking },
    { id: 'rim', item, at: beside(-Math.max(radius, clear)) },
  ];
}

const placesOnce = memoiseLast((input: TableFigureInput, isAtStart: boolean) =>
  placesOf(input).filter(
    ({ item, at }) => (isAtStart || item.kind === 'wall') && contains(input.viewport.box, at),
  ),
);

/** Edits are to the start, so a sphere has handles only while the clock is there. */
export const selectTableHandles = (state: State): TableHandlePlace[] =>
  placesOnce(selectTableInput(state), state.clock.time === 0 && !state.clock.playing);

function nearestOn(from: Vec, to: Vec, point: Vec): Vec {
  const along = subtract(to, from);
  return advance(
    from,
    along,
    clamp(dot(subtract(point, from), along) / dot(along, along) || 0, { min: 0, max: 1 }),
  );
}

const nearest = <Place extends { gap: number }>(places: Place[], within: number) =>
  places.reduce<Place | undefined>(
    (best, place) => (place.gap <= (best?.gap ?? within) ? place : best),
    undefined,
  );

export function handleAt(state: State, point: Vec): TableHandlePlace | undefined {
  if (selectIsInLesson(state)) return undefined;
  const { table, viewport, own } = selectTableInput(state);
  const { motions } = selectMoment(state);
  // Taking one of the crowd changes the scene, which a stray tap must not do in the middle of a run.
  const ball = nearest(
    motions.slice(0, state.clock.time === 0 ? undefined : own).map(({ position }, index) => {
      const at = toScreen(viewport, position);
      const gap = distance(at, point) - (table.spheres[index]?.radius ?? 0) * viewport.scale.x;
      return { id: 'whole', item: { kind: 'sphere', index }, at, gap } as const;
    }),
    NEAR,
  );
  const knob = nearest(
    // A stroke of the pencil often starts where the last one ended.
    selectTableHandles(state)
      .filter(({ item }) => item.kind === 'sphere' || !state.table.isDrawing)
      .map((place) => ({ ...place, gap: distance(place.at, point) })),
    REACH,
  );
  const isDeepInBall = ball && ball.gap < -KNOB_DEPTH;
  if (knob && (knob.gap <= KNOB_DEPTH + 3 || !isDeepInBall)) return knob;
  // While drawing, a new wall may start on an old one.
  const wall = nearest(
    (state.table.isDrawing ? [] : table.walls).map(({ from, to }, index) => {
      const at = nearestOn(toScreen(viewport, from), toScreen(viewport, to), point);
      return { id: 'whole', item: { kind: 'wall', index }, at, gap: distance(at, point) } as const;
    }),
    Math.min(NEAR, ball?.gap ?? NEAR),
  );
  return wall ?? ball;
}
