import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/language/locale.ts';
import { OPENING_SCENE } from '../../src/scene/examples.ts';
import { readLink, readPastedLink, writeLink } from '../../src/formats/link.ts';
import { sceneFrom, valuesOf } from '../../src/scene/scene.ts';
import { KEYS } from '../../src/formats/keys.ts';
import { DEFAULT_VIEW, PAGES, TABS } from '../../src/scene/display.ts';
import { board, extremeScenes, holds, ordinaryScenes } from '../support/scenes.ts';
import { plain } from '../support/text.ts';

const LINK = '#vx1=10&r1=2&x2=8&y2=3&r2=3';
const sceneOfLink = (link) => readLink(link, 'en').value?.scene;

test('the check scene has the link of the contract', () => {
  expect(writeLink({ scene: board(), view: DEFAULT_VIEW })).toBe(LINK);
});

test.each([
  LINK,
  LINK.toUpperCase(),
  `${LINK}&utm=x&MODEL=Mirror&format=1`,
  `https://school.example/maths/?page=2${LINK}`,
  LINK.replaceAll('&', '&amp;'),
  LINK.replaceAll('&', '&amp;amp;'),
  LINK.replaceAll('&', '&#38;'),
  LINK.replaceAll('&', '%26'),
  LINK.replaceAll('=', '%3D'),
  `#${encodeURIComponent(LINK.slice(1))}`,
  `#${encodeURIComponent(encodeURIComponent(LINK.slice(1)))}`,
  `https://filter.example/?url=${encodeURIComponent(`https://school.example/${LINK}`)}&data=5`,
  `${LINK}.`,
  `(see ${LINK}).`,
  `<${LINK}>`,
  `${LINK}%29`,
  ` ${LINK.replace('&x2', '\r\n&x2')}\n`,
  LINK.slice(1),
  '#vx1=%2B10&r1=2,0&x2=16/2&y2=3&r2=3',
])('%j opens the check scene', (link) => {
  expect(sceneOfLink(link)).toEqual(board());
});

test('with no sphere key the opening scene shows', () => {
  expect(sceneOfLink('')).toEqual(OPENING_SCENE);
  expect(readLink('#tab=bounce&lang=fr&model=impulse', 'en').value).toMatchObject({
    scene: { ...OPENING_SCENE, model: 'impulse' },
    view: { tab: 'bounce' },
    language: 'fr',
  });
  expect(sceneOfLink(writeLink({ scene: sceneFrom({}), view: DEFAULT_VIEW }))).toEqual(sceneFrom({}));
});

test.each([
  ['#x1=abc', 'x1 is “abc”. This is not a number.'],
  ['#r2=-1', 'r2 is “-1”. It must be from 0 to 10¹².'],
  ['#r1=0&r2=0', 'cannot both be 0'],
  ['#model=sticky', 'one of: mirror, impulse'],
  ['#x1=1,000', 'ambiguous'],
  ['#substeps=65', 'whole number from 1 to 64'],
  ['#lesson=3&step=8', 'whole number from 1 to 7'],
  ['#format=2&x1=new', 'format 2, which needs a newer version'],
  [`#x1=1&${'a'.repeat(8000)}`, 'longer than 8000 characters'],
])('%.30s is refused with its cause', (link, message) => {
  expect(plain(describeRefusal(readLink(link, 'en').refusal, LOCALES.en))).toContain(message);
});

test('pasted text that is no link is refused, not read as the opening scene', () => {
  expect(readPastedLink('see you at 8', 'en').refusal.kind).toBe('notALink');
});

test('a bare link to a lesson step opens it with its answer hidden', () => {
  expect(readLink('#lesson=1&step=5', 'en').value).toMatchObject({
    scene: board(20, 3),
    view: { page: 'lessons', reveal: 0 },
  });
});

test('every scene and view survives its link, even with a full stop after it', () => {
  const views = fc.record({
    page: fc.constantFrom(...PAGES),
    tab: fc.constantFrom(...TABS),
    time: fc.constantFrom(0, 0.001, 1, 'impact'),
    aimRegion: fc.boolean(),
    substeps: fc.integer({ min: 1, max: 64 }),
    reveal: fc.constantFrom(null, 0, 3),
    lesson: fc.constantFrom(null, 2),
    title: fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 10 }),
      fc.string(),
      fc.constant('Q&amp;A &x1=5 #2 100% (done).'),
    ),
  });
  holds(fc.tuple(fc.oneof(ordinaryScenes, extremeScenes), views), ([scene, view]) => {
    const setup = { scene: sceneFrom(valuesOf(scene)), view: { ...DEFAULT_VIEW, ...view }, language: 'fr' };
    expect(readLink(`${writeLink(setup)}.`, 'en').value).toEqual(setup);
  });
});

test('any text gives a scene or a message', () => {
  const value = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('1', '0', '%', '%E0%A4', '1e400', '__proto__'),
  );
  const pairs = fc
    .array(fc.tuple(fc.constantFrom(...KEYS, '__proto__', 'constructor'), value))
    .map((list) => list.map((pair) => pair.join('=')).join('&'));
  holds(
    fc.oneof(pairs, fc.string({ unit: 'binary' })),
    (text) => {
      const { value: setup, refusal } = readLink(`#${text}`, 'en');
      if (refusal) expect(describeRefusal(refusal, LOCALES.fr)).toMatch(/\.$/);
      else expect(readLink(writeLink(setup), 'en').value.scene).toEqual(setup.scene);
    },
    3000,
  );
});
