import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DISPLAY_KEYS, plainView } from '../../src/explore/display.ts';
import { BOARD, DEMO_SCENE, OPENING_SCENE } from '../../src/explore/examples.ts';
import { CHOICES, FIELDS } from '../../src/explore/fields.ts';
import { sceneFrom } from '../../src/explore/scene.ts';
import { readLink, readPastedLink, writeLink } from '../../src/formats/link.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import { NEWEST_FORMAT } from '../../src/scene/keys.ts';
import { holds } from '../support/scenes.ts';
import { plain } from '../support/text.ts';

const LINK = '#vx1=10&r1=2&x2=8&y2=3&r2=3';
const CHECK = sceneFrom(BOARD);
const valuesAt = (link) => readLink(link, 'en').value?.view.scene.values;
const linkTo = (scene) => writeLink({ route: { page: 'explore' }, view: plainView(scene) });

test('the check scene has the link of the contract, marked at both ends', () => {
  expect(linkTo(CHECK)).toBe(`#begin=1&format=${NEWEST_FORMAT}&${LINK.slice(1)}&end=1`);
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
  '#vx1=%2B10&r1=2,0&x2=8&y2=3&r2=3',
  `https://school.example/maths/?${LINK.slice(1)}`,
  `https://school.example/maths/?${LINK.slice(1)}#`,
  `https://school.example/maths/?x1=5${LINK}`,
  `https://school.example/maths/%23${LINK.slice(1)}`,
  `https://filter.example/?url=${encodeURIComponent(`https://school.example/${LINK}`)}&data=5`,
  `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(`https://school.example/${LINK}`))}`,
  LINK.replace('#', '#?'),
  LINK.replace('#', '#/'),
  LINK.replace('x2', 'x\u200b2'),
  LINK.replace('&x2', '\n> &x2'),
])('%j opens the check scene', (link) => {
  expect({ ...valuesAt(link), chosen: [] }).toEqual(CHECK.values);
});

test.each([
  ['', OPENING_SCENE],
  ['#lang=fr&page=explore', OPENING_SCENE],
  ['https://school.example/?page=2&id=7', OPENING_SCENE],
  ['#format=2&tab=bounce', OPENING_SCENE],
  ['#tab=bounce', DEMO_SCENE],
  [linkTo(sceneFrom({})), sceneFrom({})],
])('%j, with no sphere of its own, opens the scene that its format had', (link, scene) => {
  expect(valuesAt(link)).toEqual(scene.values);
});

test('the other keys still apply to that scene', () => {
  expect(readLink('#tab=bounce&lang=fr&model=impulse', 'en').value).toMatchObject({
    view: { scene: { values: { ...DEMO_SCENE.values, model: 'impulse' } }, display: { tab: 'bounce' } },
    language: 'fr',
  });
});

test.each([
  [`${LINK}&vitesse=3&utm_source=mail`, ['vitesse', 'utmsource']],
  [`${LINK}&z1=4`, ['z1']],
  [`${LINK}&z1=4&dims=3`, []],
  [linkTo(CHECK), []],
])('%s opens, and names the keys that it could not use', (link, keys) => {
  expect(readLink(link, 'en').value.unknownKeys).toEqual(keys);
});

test.each([
  `Try this one: https://school.example/${LINK} and tell me.`,
  `Problem #4 is at https://school.example/${LINK}`,
  `<iframe src="https://school.example/${LINK.replaceAll('&', '&amp;')}&amp;embed=1" width="800"></iframe>`,
])('the link is found in %j', (text) => {
  expect(readPastedLink(text, 'en').value).toMatchObject({
    view: { scene: { values: CHECK.values } },
    embedded: false,
  });
});

test.each([
  ['#x1=abc', 'x1 is “abc”. This is not a number.'],
  ['#r2=-1', 'r2 is “-1”. It must be from 0 to 10¹².'],

  ['#model=sticky', 'one of: mirror, impulse'],
  ['#x1=1,000', 'ambiguous'],
  ['#substeps=65', 'whole number from 1 to 64'],
  ['#lesson=3&step=8', 'whole number from 1 to 7'],
  ['#duration=0', 'over 0 and at most'],
  ['#speed1=5', 'A speed needs a direction'],
  ['#units=km&vx1=3kg', 'is a mass; a speed is wanted'],
  ['#x1=1/2√3', 'two ways'],
  ['#dims=4', 'whole number from 2 to 3'],
  ['#format=4&x1=new', 'format 4, which needs a newer version'],
  [`#x1=1&${'a'.repeat(8000)}`, 'longer than 8000 characters'],
])('link %# is refused with its cause', (link, message) => {
  expect(plain(describeRefusal(readLink(link, 'en').refusal, LOCALES.en))).toContain(message);
});

test('pasted text that is no link is refused, not read as the opening scene', () => {
  expect(readPastedLink('see you at 8', 'en').refusal.kind).toBe('notALink');
});

test('a bare link to a lesson step opens it with its answer hidden', () => {
  expect(readLink('#lesson=1&step=5', 'en').value).toMatchObject({
    route: { page: 'lessons', at: { lesson: 1, step: 5 } },
    view: { scene: { values: { ...CHECK.values, x2: 20 } }, reveal: 0 },
  });
});

test('a sheet survives its link, even with a full stop after it, and carries no scene', () => {
  const titles = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 10 }),
    fc.string(),
    fc.constant('Q&amp;A &x1=5 #2 100% (done).'),
  );
  holds(titles, (title) => {
    const route = {
      page: 'worksheet',
      sheet: { number: '1011-0616-1322', title, onScreen: true, variant: 2 },
    };
    const { value } = readLink(`${writeLink({ route, view: plainView(CHECK) })}.`, 'en');
    expect([value.route, value.holdsScene]).toEqual([route, false]);
  });
});

test('any text gives a scene or a message', () => {
  const value = fc.oneof(
    fc.string(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('1', '0', '%', '%E0%A4', '1e400', '__proto__'),
  );
  const pairs = fc
    .array(
      fc.tuple(
        fc.constantFrom(
          ...FIELDS,
          ...CHOICES,
          ...Object.values(DISPLAY_KEYS).map(({ key }) => key),
          ...'lang page reveal viewx vieww lesson step sheet title variant own problems pupil class embed t format begin end'.split(
            ' ',
          ),
          '__proto__',
          'constructor',
        ),
        value,
      ),
    )
    .map((list) => list.map((pair) => pair.join('=')).join('&'));
  holds(
    fc.oneof(pairs, fc.string({ unit: 'binary' })),
    (text) => {
      const { value: opened, refusal } = readLink(`#${text}`, 'en');
      if (refusal) expect(describeRefusal(refusal, LOCALES.fr)).toMatch(/\.$/);
      else expect(valuesAt(linkTo(opened.view.scene))).toEqual(opened.view.scene.values);
    },
    3000,
  );
});
