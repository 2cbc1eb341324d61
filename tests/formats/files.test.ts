import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { byRank, reranked } from '../../src/formats/saved-scenes.ts';
import { openSettings, readSceneFile, writeSceneFile } from '../../src/formats/scene-file.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import links from '../samples/links-format-1.json';
import stored from '../samples/storage-format-1.json';
import { holds } from '../support/scenes.ts';
import { scenesStoredIn } from '../support/storage.ts';
import { plain } from '../support/text.ts';
import { boardWith } from '../support/views.ts';

const SAMPLE = readFileSync('tests/samples/scenes-format-1.json', 'utf8').replaceAll('\r\n', '\n');
const { scenes } = JSON.parse(SAMPLE);
const read = (text) => readSceneFile(Buffer.from(text));
const fileOf = (content) => JSON.stringify({ app: 'sphere-collision', format: 1, ...content });

describe('format 1 must always open', () => {
  test.each(links)('the link $link', ({ link, values, view }) => {
    const { value } = readLink(link, 'en');
    const { route, embedded } = value;
    const { scene, display, time, reveal } = value.view;
    expect(scene.values).toMatchObject(values);
    const sheet = route.sheet && { ...route.sheet, sheet: route.sheet.number };
    expect({ ...display, time, reveal, embedded, page: route.page, ...route.at, ...sheet }).toMatchObject(
      view,
    );
  });

  test('a scene file', () => {
    const [first, second] = read(SAMPLE).value.map(({ settings }) => openSettings(settings).value.view);
    expect(first.scene.values).toEqual(boardWith().values);
    expect(second).toMatchObject({
      scene: { values: { e: 0.5, model: 'impulse' } },
      display: { tab: 'bounce' },
      reveal: 0,
    });
  });

  test('stored scenes', () => {
    expect(scenesStoredIn(stored)).toMatchObject([
      { name: 'Check scene' },
      { name: 'Tunnel', settings: { substeps: 3 } },
    ]);
  });
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${SAMPLE.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 LE', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le').swap16()],

  ['numbers as text', Buffer.from(SAMPLE.replace('"format": 1', '"format": "1"'))],
  ['ANSI', Buffer.from(SAMPLE, 'latin1')],
])('a file saved with %s opens the same', (_, bytes) => {
  expect(readSceneFile(bytes).value).toEqual(scenes);
});

test.each([
  ['empty', ''],
  ['damaged at line 3, column 14', SAMPLE.slice(0, SAMPLE.indexOf('1,') + 1)],
  ['damaged at line 4, column 3', SAMPLE.replace('1,', '1')],
  [
    'None of its keys is understood: vitesse, rayon',
    fileOf({ scenes: [{ name: 'x', settings: { vitesse: 3, rayon: 1 } }] }),
  ],
  ['damaged at line 1, column 1', `// for Monday\n${SAMPLE}`],
  ['not a Sphere Collision', '{"name":"a-package"}'],
  ['not a Sphere Collision', '%PDF-1.7'],
  ['format 4, which needs a newer', fileOf({ format: 4 })],
  ['“scenes” is missing', fileOf({})],
  ['Scene 3: r1 is “-2”', fileOf({ scenes: [...scenes, { name: 'x', settings: { r1: -2 } }] })],
  [
    'Scene 1: “settings.x1” is missing or of the wrong kind',
    fileOf({ scenes: [{ name: 'x', settings: { x1: null } }] }),
  ],
  ['more than 5000 scenes', fileOf({ scenes: Array(5001).fill(scenes[0]) })],
  ['larger than 20 MB', SAMPLE + ' '.repeat(20 * 2 ** 20)],
])('a refusal says "%s"', (message, text) => {
  expect(plain(describeRefusal(read(text).refusal, LOCALES.en))).toContain(message);
});

test('a switch in a file may be true or false', () => {
  const [{ settings }] = read(
    fileOf({ scenes: [{ name: 'x', settings: { r1: 2, momentum: true, centre: false } }] }),
  ).value;
  expect(openSettings(settings).value.view.display).toMatchObject({
    momentumArrows: true,
    centreOfMass: false,
  });
});

test('names stay text through a file', () => {
  holds(
    fc.oneof(fc.string({ unit: 'binary', maxLength: 40 }), fc.constant('</script> "x"\n  \\ y')),
    (name) => {
      expect(read(writeSceneFile([{ ...scenes[0], name }])).value[0].name).toBe(name);
    },
  );
});

test('any bytes give scenes or a message', () => {
  const spliced = fc
    .tuple(fc.nat(SAMPLE.length), fc.nat(4), fc.string({ maxLength: 3 }))
    .map(([at, cut, text]) => SAMPLE.slice(0, at) + text + SAMPLE.slice(at + cut));
  const odd = fc
    .jsonValue()
    .chain((value) =>
      fc.constantFrom(
        fileOf({ format: value }),
        fileOf({ scenes: [value] }),
        fileOf({ scenes: [{ name: '', settings: value }] }),
      ),
    );
  holds(
    fc.oneof(spliced, odd, fc.uint8Array()),
    (content) => {
      const { value, refusal } = read(content);
      if (refusal) expect(describeRefusal(refusal, LOCALES.en)).toMatch(/\.$/);
      else for (const { settings } of value) expect(openSettings(settings).refusal).toBeUndefined();
    },
    3000,
  );
});

test('stored scenes that two tabs gave the same rank can be reordered', () => {
  const list = Object.entries({ a: 1, b: 1, c: 2 }).map(([id, rank]) => ({ ...scenes[0], id, rank }));
  const after = new Map([...list, ...reranked(list, 'b', -1)].map((scene) => [scene.id, scene]));
  expect(byRank(after).map(({ id }) => id)).toEqual(['b', 'a', 'c']);
});

test('one accent in long English is read right, and UTF-16 with no mark is never misread', () => {
  const name = `${'the first of the spheres '.repeat(4)}é`;
  const text = fileOf({ scenes: [{ name, settings: { vx1: 1 } }] });
  for (const encoding of ['utf8', 'latin1'])
    expect(readSceneFile(Buffer.from(text, encoding)).value[0].name).toBe(name);
  expect(readSceneFile(Buffer.from(text, 'utf16le')).refusal).toBeDefined();
});
