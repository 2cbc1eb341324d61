import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainView, SWITCH_NAMES, TABS } from '../../src/explore/display.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { SAVED_SCENES } from '../../src/formats/saved-scenes.ts';
import { writeSavedView } from '../../src/formats/saved-view.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';
import { parseWithScenes, stringifyWithScenes } from '../../src/formats/scene-json.ts';
import { NEWEST_FORMAT } from '../../src/scene/keys.ts';
import links from '../samples/links-format-2.json';
import storedBefore from '../samples/storage-format-1.json';
import stored from '../samples/storage-format-2.json';
import { bookProblems } from '../support/book-problems.ts';
import { extremeBookScenes } from '../support/extremes.ts';
import { holds, ordinaryScenes } from '../support/scenes.ts';
import { scenesStoredIn } from '../support/storage.ts';
import { boardWith, sceneAt, sceneOfInput, viewAt } from '../support/views.ts';

const route = { page: 'explore' };
const typedIn = ({ values }) =>
  Object.fromEntries(Object.entries(values).map(([key, given]) => [key, given?.text ?? given]));
const comparable = ({ scene, ...view }) => ({ ...view, typed: typedIn(scene), spheres: scene.spheres });
const named = (view) => ({ name: 'x', settings: writeSavedView({ route, view }) });
const viewIn = ({ settings }) => openSettings(settings).value.view;

describe('format 2 must always open', () => {
  test.each(links)('the link $link', ({ link, values, view, velocities }) => {
    const { value } = readLink(link, 'en');
    expect(value).toMatchObject({ view, unknownKeys: [] });
    expect(typedIn(value.view.scene)).toMatchObject(values);
    expect(value.view.scene.spheres.map(({ velocity }) => Object.values(velocity))).toEqual(
      velocities.map((parts) => parts.map((part) => expect.closeTo(part, 12))),
    );
  });

  test('a scene file', () => {
    const { value } = readSceneFile(readFileSync('tests/samples/scenes-format-2.json'));
    const solutions = value.map((entry) => solveScene(viewIn(entry).scene));
    expect(solutions.map(({ outcome }) => outcome)).toEqual(['hit', 'graze', 'miss']);
    expect([value[2].name, solutions[2].within.times.to.toNumber()]).toEqual(['Navires à 15 km', 3.5]);
  });

  test('stored scenes, beside those of format 1', () => {
    const scenes = scenesStoredIn({ ...stored, ...storedBefore });
    expect(scenes.map(({ name }) => name)).toEqual(['Check scene', 'Tunnel', 'In space']);
    expect(comparable(viewIn(scenes[2]))).toMatchObject({
      typed: { vx1: '5√3', z2: 1, duration: 4 },
      display: { yaw: 60 },
    });
  });
});

test('links, files and storage are written in the newest format, whatever they hold', () => {
  const view = plainView(boardWith());
  const texts = [writeSceneFile([named(view)]), SAVED_SCENES.write({ ...named(view), rank: 1 })];
  expect(texts.map((text) => JSON.parse(text).format)).toEqual([NEWEST_FORMAT, NEWEST_FORMAT]);
  expect(writeLink({ route, view })).toContain(`&format=${NEWEST_FORMAT}&`);
});

const views = fc
  .record({
    scene: fc.oneof(ordinaryScenes.map(sceneOfInput), extremeBookScenes, {
      arbitrary: bookProblems.map(({ link }) => sceneAt(link)),
      weight: 3,
    }),
    display: fc.record({
      tab: fc.constantFrom(...TABS),
      ...Object.fromEntries(SWITCH_NAMES.map((name) => [name, fc.boolean()])),
      substeps: fc.integer({ min: 1, max: 64 }),
      yaw: fc.integer({ min: -180, max: 180 }),
    }),
    share: fc.constantFrom(0, 0.5, 1, 'impact'),
    reveal: fc.constantFrom(null, 0, 3),
    camera: fc.constantFrom(null, { centre: { x: -1.5, y: 2 }, width: 30, height: 20 }),
  })
  .map(({ scene, display, share, ...rest }) => ({
    ...plainView(scene, display),
    ...rest,
    time: share === 'impact' ? share : share * (scene.exact.duration?.toNumber() ?? 50),
  }));

test('every scene and view survives a link with a full stop after it, a file, storage and a reload', () => {
  holds(
    fc.tuple(views, fc.constantFrom('en', 'fr')),
    ([view, language]) => {
      const copies = [
        viewAt(`${writeLink({ route, view, language })}.`),
        viewIn(readSceneFile(Buffer.from(writeSceneFile([named(view)]))).value[0]),
        viewIn(SAVED_SCENES.read(SAVED_SCENES.write({ ...named(view), rank: 1 }), 'a')),
        parseWithScenes(stringifyWithScenes(view)),
      ];
      for (const copy of copies) expect(comparable(copy)).toEqual(comparable(view));
    },
    150,
  );
});

test('a link cut short anywhere is noticed, unless nothing is lost', () => {
  holds(
    views,
    (view) => {
      const link = writeLink({ route, view });
      for (let length = 2; length < link.length; length++) {
        const { value, refusal } = readLink(`https://school.example/${link.slice(0, length)}`, 'en');
        if (length < '#begin'.length) expect(value.unknownKeys).toHaveLength(1);
        else if (refusal) expect(refusal.kind).toBe('linkCutShort');
        else expect(comparable(value.view)).toEqual(comparable(view));
      }
    },
    25,
  );
});
