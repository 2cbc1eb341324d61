// An orthographic view of space. It shows a sphere as a circle of its true radius, so the plane's shapes serve.
import type { Coords } from '../language/units.ts';
import { vec } from '../math/vector.ts';
import { fitViewport, type Camera } from './camera.ts';
import type { Axes, Size, Viewport } from './viewport.ts';

export interface Space {
  readonly coords: Coords;
  readonly dims: 2 | 3;
}

/** In degrees. */
export interface Turn {
  readonly yaw: number;
  readonly pitch: number;
}

/** Top shows x and y, front x and z, side y and z. */
export const TURNS = {
  top: { yaw: 0, pitch: 90 },
  front: { yaw: 0, pitch: 0 },
  side: { yaw: 90, pitch: 0 },
} satisfies Record<string, Turn>;

/** Right angles give exact zeros, so that a drag in a square view leaves the third coordinate alone. */
const sine = (degrees: number) => (degrees % 180 === 0 ? 0 : Math.sin((degrees * Math.PI) / 180));
const cosine = (degrees: number) => sine(degrees + 90);

/** The eye is `pitch` above the floor, and has gone `yaw` round from the negative y axis. z is up. */
export function axesOf(dims: Space['dims'], { yaw, pitch }: Turn): Axes | undefined {
  if (dims === 2) return undefined;
  return {
    right: vec(cosine(yaw), sine(yaw), 0),
    up: vec(-sine(yaw) * sine(pitch), cosine(yaw) * sine(pitch), cosine(pitch)),
    towardsEye: vec(sine(yaw) * cosine(pitch), -cosine(yaw) * cosine(pitch), sine(pitch)),
  };
}

export function stageViewport(
  camera: Camera,
  size: Size,
  choices: Space,
  turn: Turn,
  margin?: number,
): Viewport {
  return {
    ...fitViewport(camera, size, isYDown(choices) ? 'screen' : 'maths', margin),
    axes: axesOf(choices.dims, turn),
  };
}

/** Only a flat scene is drawn as on a screen. */
export const isYDown = ({ coords, dims }: Space): boolean => coords === 'screen' && dims === 2;
