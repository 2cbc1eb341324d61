// Which part of the world a scene needs in view.
import { cameraAround, zoomed, type Camera, type Disc } from '../../drawing/camera.ts';
import { shadowOf } from '../../drawing/floor.ts';
import { axesOf } from '../../drawing/projection.ts';
import { advance, distance, length, ORIGIN, subtract, type Vec } from '../../math/vector.ts';
import { BOTH, forBoth, type Pair } from '../../physics/types.ts';
import type { Display } from '../display.ts';
import { chooseFrame, type ReferenceFrame } from '../reference-frame.ts';
import type { Revealed } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { arrowTimeOf } from '../sliders.ts';
import { laterMeeting } from './book-shapes.ts';

/** A path this many times longer than the spheres' own extent would shrink them to specks. */
const FARTHEST_FRAMED = 12;

const discsAt = (centres: Pair<Vec>, radii: Pair<number>): Disc[] =>
  BOTH.map((index) => ({ centre: centres[index], radius: radii[index] }));

/**
 * Holds sphere 1 at the end whatever happens, and so tells nothing. No bounce raises its speed: over the ground
 * under Mirror, or from the centre of mass under Impulse.
 */
function possibleEnds({ spheres: [first, second], model }: Scene, duration: number): Disc {
  const share = second.mass / (first.mass + second.mass);
  const drift =
    model === 'mirror' ? ORIGIN : advance(first.velocity, subtract(second.velocity, first.velocity), share);
  return {
    centre: advance(first.position, drift, duration),
    radius: length(subtract(first.velocity, drift)) * duration + first.radius,
  };
}

/** What has been revealed of the motion. */
function answerDiscs(
  { scene, when, where }: Revealed,
  display: Display,
  { radii, contact, centresAt, straightAt }: ReferenceFrame,
): Disc[] {
  if (!when) return [];
  const roots = display.passThrough ? when.roots : [];
  const events = [
    ...roots,
    ...(scene.isBookProblem && !contact ? [when.closest().t] : []),
    when.within?.times?.to,
  ];
  const range = when.within && {
    centre: straightAt(when.within.times?.from.toNumber() ?? 0)[1],
    radius: when.within.distance.toNumber(),
  };
  const moments = [
    ...(contact ? [straightAt(contact.t0)] : []),
    ...(where ? [centresAt(when.span.toNumber())] : []),
    ...events.flatMap((t) => (t ? [straightAt(t.toNumber())] : [])),
  ];
  const later = display.fromSphere2 ? null : laterMeeting(scene);
  return [
    ...moments.flatMap((centres) => discsAt(centres, radii)),
    ...(later ? [{ centre: later, radius: 0 }] : []),
    ...(range ? [range] : []),
  ];
}

/** Frames what is shown and nothing else: even the framing must not give a hidden answer away. */
export function fittedCamera(revealed: Revealed, display: Display, isGuessingEnd: boolean): Camera {
  const { scene } = revealed;
  const frame = chooseFrame(revealed, display);
  const { radii, centresAt } = frame;
  const duration = scene.exact.duration?.toNumber();
  const axes = axesOf(scene.values.dims, display);
  const places = forBoth((index) => scene.spheres[index].position);
  const starts = discsAt(places, radii);
  const tips = forBoth((index) => advance(places[index], frame.velocities[index], arrowTimeOf(scene)));
  const others = [
    // Once the ends show, only the arrows' tips mark where the spheres were heading.
    ...discsAt(tips, revealed.where ? [0, 0] : radii),
    ...discsAt(centresAt(0), radii),
    ...answerDiscs(revealed, display, frame),
    ...(isGuessingEnd && duration ? [possibleEnds(scene, duration)] : []),
  ];
  const core = cameraAround(starts);
  const reach = FARTHEST_FRAMED * Math.max(core.width, core.height, distance(...places));
  const near = [
    ...starts,
    ...others.filter(({ centre, radius }) => distance(centre, core.centre) + radius <= reach),
  ];
  // The floor is kept in view too, unless the scene is so high that it would shrink to a speck.
  const shadows = axes
    ? near
        .filter(({ centre }) => Math.abs(centre.z ?? 0) <= reach / 4)
        .map(({ centre }) => ({ centre: shadowOf(centre), radius: 0 }))
    : [];
  return cameraAround([...near, ...shadows], axes);
}

/** The two spheres as they touch, with room round them for arrows. */
export function contactCamera(revealed: Revealed, display: Display): Camera | null {
  const { contact, radii } = chooseFrame(revealed, display);
  if (!contact || revealed.scene.hasPoints) return null;
  const { centre, width, height } = cameraAround(
    discsAt(contact.positions, radii),
    axesOf(revealed.scene.values.dims, display),
  );
  const span = Math.max(width, height);
  return zoomed({ centre, width: span, height: span }, 0.75);
}
