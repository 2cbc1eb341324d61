// Which part of the world a scene needs in view.
import { add, advance, distance, length, subtract } from '../math/vector.ts';
import { BOTH, type Pair } from '../physics/types.ts';
import type { Vec } from '../math/vector.ts';
import type { Display } from '../scene/display.ts';
import { frameOf } from '../scene/reference-frame.ts';
import type { Revealed } from '../scene/revealed.ts';
import type { Scene } from '../scene/scene.ts';
import type { Camera } from '../scene/scene-view.ts';
import { cameraAround, zoomed, type Disc } from './camera.ts';

/** A path this many times longer than the spheres' own extent would shrink them to specks. */
const FARTHEST_FRAMED = 12;

const discsAt = (centres: Pair<Vec>, radii: Pair<number>): Disc[] =>
  BOTH.map((index) => ({ centre: centres[index], radius: radii[index] }));

/**
 * Holds sphere 1 at the end whatever happens, and so tells nothing. No bounce raises its speed: over the ground
 * under Mirror, or from the centre of mass under Impulse.
 */
function possibleEnds({ spheres: [first, second], model }: Scene): Disc {
  const share = second.mass / (first.mass + second.mass);
  const drift =
    model === 'mirror'
      ? { x: 0, y: 0 }
      : advance(first.velocity, subtract(second.velocity, first.velocity), share);
  return {
    centre: add(first.position, drift),
    radius: length(subtract(first.velocity, drift)) + first.radius,
  };
}

/** Frames what is shown and nothing else: even the framing must not give a hidden answer away. */
export function fittedCamera(revealed: Revealed, display: Display, isGuessingEnd: boolean): Camera {
  const { radii, contact, centresAt, straightAt } = frameOf(revealed, display);
  const roots = display.passThrough ? (revealed.when?.roots ?? []) : [];
  const starts = discsAt(straightAt(0), radii);
  const [target] = straightAt(1);
  const others = [
    // After a bounce only the target marks where sphere 1 was heading.
    ...(revealed.where
      ? [
          { centre: target, radius: 0 },
          { centre: straightAt(1)[1], radius: 0 },
        ]
      : discsAt(straightAt(1), radii)),
    ...[
      ...(contact ? [straightAt(contact.t0)] : []),
      ...(revealed.where ? [centresAt(1)] : []),
      ...roots.map((root) => straightAt(root.toNumber())),
    ].flatMap((centres) => discsAt(centres, radii)),
    ...(isGuessingEnd ? [possibleEnds(revealed.scene)] : []),
  ];
  const core = cameraAround(starts);
  const reach = FARTHEST_FRAMED * Math.max(core.width, core.height);
  return cameraAround([
    ...starts,
    ...others.filter(({ centre, radius }) => distance(centre, core.centre) + radius <= reach),
  ]);
}

/** The two spheres as they touch, with room round them for arrows. */
export function contactCamera(revealed: Revealed, display: Display): Camera | null {
  const { contact, radii } = frameOf(revealed, display);
  if (!contact) return null;
  const { centre, width, height } = cameraAround(discsAt(contact.positions, radii));
  const span = Math.max(width, height);
  return zoomed({ centre, width: span, height: span }, 0.88);
}
