// Where each handle sits on screen, and which of them a press takes.
import { edgePoint } from '../../../../src/drawing/draw.ts';
import { contains, inflated, toScreen, type Box } from '../../../../src/drawing/viewport.ts';
import type { FigureInput } from '../../../../src/explore/figure/figure-input.ts';
import { HANDLE_FIELDS, type HandleId } from '../../../../src/explore/handles.ts';
import { memoiseLast } from '../../../../src/math/memoise.ts';
import { advance, direction, distance, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { forBoth, type SphereIndex } from '../../../../src/physics/types.ts';
import { controlsOf, type LessonStep } from '../../../../src/teaching/lesson.ts';
import { selectLessonStep } from '../../../store/base-selectors.ts';
import { selectGuessedEnd } from '../../../store/explore/selectors.ts';
import type { State } from '../../../store/state.ts';
import { REACH } from '../../common/stage/gestures.ts';
import { selectFigureInput } from '../figure-inputs.ts';

export interface HandlePlace {
  readonly id: HandleId | 'guess';
  readonly at: Vec;
  /** Where the thing that it moves is, when that is hidden under another handle. */
  readonly standsFor?: Vec;
  /** A sphere can be taken anywhere on its disc. */
  readonly radius?: number;
  /** What it moves is out of view, and can be pulled back in from here. */
  readonly isAtEdge?: boolean;
}

// In pixels.
const STACKED = 10;
/** The least distance from a sphere's centre to its knobs. */
const CLEAR = 25;
/** How far into its disc a rim's knob is drawn, and so can be taken. */
const RIM_DEPTH = 7;

/** Every handle of a scene, in the order that settles a press on a stack. */
function allPlaces({ scene, radii, velocities, arrowTime, viewport }: FigureInput): HandlePlace[] {
  const centreOf = (index: SphereIndex) => scene.spheres[index].position;
  const [first, second] = forBoth((index) => ({
    at: toScreen(viewport, centreOf(index)),
    radius: radii[index] * viewport.scale.x,
  }));
  const [target, tip] = forBoth((index) =>
    toScreen(viewport, advance(centreOf(index), velocities[index], arrowTime)),
  );
  const beside = ({ at, radius }: typeof first, heading: Vec, gap: number) =>
    advance(at, direction(heading), Math.max(radius + gap, CLEAR + gap / 2));
  // Knobs go on the side away from the other sphere, where the impact and its labels are not.
  const outwards = second.at.x < first.at.x ? -1 : 1;
  const parking = beside(
    second,
    distance(tip, second.at) === 0 ? vec(outwards, 0) : subtract(tip, second.at),
    REACH,
  );
  return [
    { id: 'sphere1', ...first },
    { id: 'target', at: target },
    { id: 'sphere2', ...second },
    distance(tip, second.at) < REACH
      ? { id: 'velocity2', at: parking, standsFor: tip }
      : { id: 'velocity2', at: tip },
    { id: 'rim1', at: beside(first, vec(-outwards, 0), 0) },
    { id: 'rim2', at: beside(second, vec(0, -1), 0) },
  ];
}

const isRim = ({ id }: HandlePlace) => id === 'rim1' || id === 'rim2';

/** Where the visible knobs may be, for labels to keep clear of. */
export const knobBoxes = (input: FigureInput): Box[] =>
  allPlaces(input)
    .filter((place) => place.id === 'velocity2' || isRim(place))
    .map(({ at }) => inflated({ left: at.x, right: at.x, top: at.y, bottom: at.y }, 8));

const placesInUse = memoiseLast(
  (
    input: FigureInput,
    guess: Vec | undefined,
    selected: SphereIndex,
    step: LessonStep | undefined,
  ): HandlePlace[] => {
    const { scene, display, viewport } = input;
    const unused: HandleId[] = display.fromSphere2
      ? ['rim1', 'velocity2']
      : [selected === 0 ? 'rim2' : 'rim1'];
    // A hidden course has no arrow.
    if (scene.values.steer !== 0 && !scene.helm)
      unused.push(scene.values.steer === 1 ? 'target' : 'velocity2');
    // A point has no rim.
    if (scene.hasPoints) unused.push('rim1', 'rim2');
    const isFree = (id: HandleId) =>
      !step || HANDLE_FIELDS[id].every((field) => controlsOf(step).includes(field));
    const ghost: HandlePlace[] = guess
      ? [{ id: 'guess', at: toScreen(viewport, guess), radius: scene.spheres[0].radius * viewport.scale.x }]
      : [];
    return [...ghost, ...allPlaces(input)]
      .filter(({ id }) => id === 'guess' || (!unused.includes(id) && isFree(id)))
      .flatMap((place) => {
        if (contains(viewport.box, place.at)) return place;
        return isRim(place) || place.standsFor
          ? []
          : { id: place.id, at: edgePoint(viewport.box, place.at), isAtEdge: true };
      });
  },
);

/** The handles that are in use: not the locked ones, and only the selected sphere's rim. */
export const selectHandlePlaces = (state: State): HandlePlace[] =>
  placesInUse(
    selectFigureInput(state),
    selectGuessedEnd(state),
    state.selection.sphere,
    selectLessonStep(state),
  );

/** The handles that a press may mean: several when they are stacked, none on the open stage. */
export function handlesAt(state: State, point: Vec, t: number): HandlePlace[] {
  const places = selectHandlePlaces(state);
  const { centresAt, viewport } = selectFigureInput(state);
  const balls = centresAt(t).map((centre) => toScreen(viewport, centre));
  const away = (place: HandlePlace) => distance(place.at, point);
  const isDeepInside = (id: string) =>
    places.some((place) => place.id === id && away(place) < (place.radius ?? 0) - RIM_DEPTH);
  const [nearest] = places
    .filter(
      (place) => away(place) <= REACH && !(isRim(place) && isDeepInside(place.id.replace('rim', 'sphere'))),
    )
    .toSorted((one, other) => away(one) - away(other));
  if (nearest) return places.filter((place) => distance(place.at, nearest.at) < STACKED);
  // A sphere can be taken by its ball too, wherever the clock has that.
  const ballOf = ({ id, at }: HandlePlace) =>
    (id === 'sphere1' ? balls[0] : id === 'sphere2' ? balls[1] : undefined) ?? at;
  return places
    .filter((place) => Math.min(away(place), distance(ballOf(place), point)) <= (place.radius ?? 0))
    .toSorted((one, other) => (one.radius ?? 0) - (other.radius ?? 0))
    .slice(0, 1);
}
