import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';

const spheres = (count, value) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, place) => [
      [`x${place + 1}`, 3 * place],
      ...['y', 'vx', 'vy', 'm'].map((name) => [name + (place + 1), value]),
    ]).flat(),
  );

test('the export of a full storage can be imported', () => {
  const scene = { name: 'Table', settings: { page: 'table', ...spheres(100, 1.5) } };
  const text = writeSceneFile([scene]);
  const growth = text.length / JSON.stringify(scene).length;
  const padded = text.padEnd(Math.ceil(5 * 2 ** 20 * growth));
  expect(readSceneFile(Buffer.from(padded)).value).toEqual([scene]);
});

test('a table that no link could hold is refused in a file too', () => {
  expect(openSettings({ page: 'table', ...spheres(100, 1.1234567890123) }).refusal.kind).toBe('tableFull');
  const taken = `${'1_'.repeat(100_000)}1`;
  expect(openSettings({ page: 'table', taken }).refusal.cause.kind).toBe('tableFull');
});

test('a chain of ten is refused, not cut to nine', () => {
  expect(readLink('#page=impact&e=1&i9e=1', 'en').value.view.scene.setups).toHaveLength(9);
  expect(readLink('#page=impact&e=1&i10e=1', 'en').refusal).toEqual({ kind: 'tooManyImpacts', limit: 9 });
});
