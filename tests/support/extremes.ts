import fc from 'fast-check';
import { editScene } from '../../src/explore/scene.ts';
import { extremeScenes } from './scenes.ts';
import { sceneOfInput } from './views.ts';

const sizes = fc.constantFrom(5e-324, 1e-100, 1, 1e12);

const settings = fc.oneof(
  fc.record({ duration: fc.option(sizes, { freq: 2 }), within: sizes }, { requiredKeys: [] }),
  fc.record({ dims: fc.constant(3), z1: sizes, vz2: sizes, duration: fc.option(sizes, { freq: 2 }) }),
  fc.record({ speed1: sizes, angle1: fc.constantFrom(5e-324, 40, -3600), duration: fc.constant(null) }),
  fc.constant({ r1: 0, r2: 0, duration: null, coords: 'physics', units: 'km' }),
);

/** Scenes at the limits, with or without what a book's problem adds. */
export const extremeBookScenes = fc.tuple(extremeScenes, settings).map(([input, edit]) => {
  const scene = editScene(sceneOfInput(input), edit).value;
  return Object.assign(scene, { [fc.toStringMethod]: () => JSON.stringify(scene.values) });
});
