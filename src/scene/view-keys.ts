// Any subject's view to and from the flat keys of links and files.
import type { Camera } from '../drawing/camera.ts';
import { roundStep, snap } from '../math/snap.ts';
import { vec } from '../math/vector.ts';
import { REVEAL } from '../working/hiding.ts';
import { KeyReader, numberWithin, timeUpTo, wholeNumber, type LinkValues } from './keys.ts';
import type { Subject } from './subject.ts';
import { displayRows, type View } from './view.ts';

const COORDINATE = numberWithin({ min: -1e14, max: 1e14 });
const EXTENT = numberWithin({ min: 0, max: 2e14 });

function readCamera(keys: KeyReader): Camera | null {
  const [x = 0, y = 0, z] = ['viewx', 'viewy', 'viewz'].map((key) => keys.take(key, COORDINATE));
  const [width = 0, height = width] = ['vieww', 'viewh'].map((key) => keys.take(key, EXTENT));
  return Math.max(width, height) >= 1e-40 ? { centre: vec(x, y, z), width, height } : null;
}

/** To a thousandth of its size, which is under a pixel. */
function cameraValues({ centre: { x, y, z }, width, height }: Camera): LinkValues {
  const step = roundStep(Math.max(width, height) / 10_000, [1]);
  const values = { viewx: x, viewy: y, ...(z !== undefined && { viewz: z }), vieww: width, viewh: height };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, snap(value, step)]));
}

export function readView(subject: Subject, keys: KeyReader): View {
  const scene = subject.read(keys);
  const settings = displayRows(subject.displayKeys).map(([name, { key, read, initial }]) => [
    name,
    keys.take(key, read) ?? initial,
  ]);
  return {
    scene,
    display: Object.fromEntries(settings) as object,
    time: keys.take('t', timeUpTo(subject.end(scene))) ?? 0,
    reveal: keys.take('reveal', wholeNumber({ min: REVEAL.nothing, max: REVEAL.where })) ?? null,
    camera: subject.hasCamera ? readCamera(keys) : null,
  };
}

/** Only what differs from the defaults, so that a link fits on a board. */
export function writeView(subject: Subject, { scene, display, time, reveal, camera }: View): LinkValues {
  const settings = displayRows(subject.displayKeys).flatMap(([name, row]) => {
    const value = (display as Record<string, string | number | boolean>)[name];
    return value === row.initial ? [] : [[row.key, row.write?.(value) ?? (value === true ? 1 : value)]];
  });
  return {
    ...subject.write(scene),
    ...(Object.fromEntries(settings) as LinkValues),
    ...(time !== 0 && { t: time === 'impact' ? time : Math.min(time, subject.end(scene)) }),
    ...(reveal !== null && { reveal }),
    ...(camera && cameraValues(camera)),
  };
}
