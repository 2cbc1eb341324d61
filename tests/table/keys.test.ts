import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { writeSavedView } from '../../src/formats/saved-view.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import { NEWEST_FORMAT } from '../../src/scene/keys.ts';
import { wholeTable } from '../../src/table/crowd.ts';
import { OPENING_TABLE, sphereAt, TABLE_EXAMPLES } from '../../src/table/examples.ts';
import { isLinkable } from '../../src/table/keys.ts';
import { EMPTY_TABLE } from '../../src/table/scene.ts';
import { plainTableView } from '../../src/table/view.ts';
import { holds } from '../support/scenes.ts';

const route = { page: 'table' };
const reopened = (table) => readLink(writeLink({ route, view: table, language: 'fr' }), 'en').value;

test('the sample file must always open, with the same crowd, and is written as it was', () => {
  const text = readFileSync('tests/samples/tables-format-2.json', 'utf8');
  const scenes = readSceneFile(Buffer.from(text)).value;
  const [{ view: table, unknownKeys }] = scenes.map(({ settings }) => openSettings(settings).value);
  expect(unknownKeys).toEqual([]);
  expect(table).toMatchObject({ time: 'impact', display: { panel: 'graphs', impact: 2, stepRate: 30 } });
  expect(table.scene.walls[1]).toEqual({ ax: 12, ay: 0, bx: 12, by: 9, e: 0.5 });
  expect(
    wholeTable(table.scene).spheres.map(({ position, velocity }) =>
      [position.x, position.y, velocity.x, velocity.y].join(' '),
    ),
  ).toMatchInlineSnapshot(`
    [
      "3 4 5 -1",
      "5.3174 7.46 1.328 -2.69",
      "10.9638 7.9596 -1.958 -2.273",
      "1.161 6.1845 -2.823 1.016",
      "1.022 2.8246 2.527 1.616",
    ]
  `);
  expect(writeSavedView({ route, view: table })).toMatchObject({
    ...scenes[0].settings,
    format: NEWEST_FORMAT,
  });
  expect(JSON.parse(writeSceneFile(scenes))).toEqual({ ...JSON.parse(text), format: NEWEST_FORMAT });
});

test('every example, and an empty table, comes back from its link', () => {
  for (const table of [...Object.values(TABLE_EXAMPLES), plainTableView(EMPTY_TABLE)])
    expect(reopened(table)).toMatchObject({ route, view: table, unknownKeys: [] });
  expect(readLink('#page=table', 'en').value.view.scene).toBe(OPENING_TABLE);
});

test('any numbers come back from a link unchanged', () => {
  const number = fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => value + 0);
  const mass = fc.double({ min: 1e-30, max: 1e30, noNaN: true });
  holds(
    fc.record({ x: number, y: number, vx: number, vy: number, m: mass }),
    (sphere) => {
      const table = plainTableView({ ...EMPTY_TABLE, spheres: [{ ...sphere, r: 1 }] });
      expect(reopened(table).view).toEqual(table);
    },
    200,
  );
});

test('the largest table fits in a link, and one with long numbers is known not to', () => {
  const largest = (speed) => ({
    ...EMPTY_TABLE,
    spheres: Array.from({ length: 100 }, (_, at) =>
      sphereAt(3 * at, 12.5, { vx: speed, vy: -speed, r: 1.25, m: 2.5 }),
    ),
    walls: Array.from({ length: 50 }, (_, at) => ({ ax: at, ay: 1, bx: at, by: 5 })),
  });
  expect([isLinkable(largest(3.25)), isLinkable(largest(1 / 3))]).toEqual([true, false]);
  expect(reopened(plainTableView(largest(3.25))).view.scene).toEqual(largest(3.25));
});

test.each([
  ['x1=0&x2=1', 'Spheres 1 and 2 would overlap.'],
  ['x1=0&ay1=-1&by1=1', 'Sphere 1 would overlap wall 1.'],
  ['ax1=2&bx1=2', 'Wall 1 would have no length.'],
  ['r1=0', 'r1'],
  ['x1=0&x2=abc', 'x2'],
  ['crowd=2001', 'crowd'],
  [Array.from({ length: 101 }, (_, at) => `x${at + 1}=${3 * at}`).join('&'), 'at most 100 spheres'],
])('a bad table is refused with its cause: %#', (keys, words) => {
  expect(describeRefusal(readLink(`#page=table&${keys}`, 'en').refusal, LOCALES.en)).toContain(words);
});
