import { expect, test } from 'vitest';
import { shownImpact } from '../../src/impact/chain.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { SUBJECTS } from '../../src/subjects.ts';
import { searchGallery } from '../../src/teaching/gallery/index.ts';

const found = (query) =>
  searchGallery(query).flatMap(({ entries }) => entries.map(({ page, name }) => `${page}/${name}`));

test('every example of every page is in the gallery, once', () => {
  const all = Object.entries(SUBJECTS).flatMap(([page, { examples }]) =>
    Object.keys(examples).map((name) => `${page}/${name}`),
  );
  expect(found('').toSorted()).toEqual(all.toSorted());
});

test.each([
  ['recoil', 'impact/recoil'],
  ['Bearings', 'explore/ships'],
  ['tunnelling', 'explore/tunnel'],
  ['second collision', 'impact/chase'],
  ['elastique', 'impact/snooker'],
  ['  explosions ', 'impact/firework'],
])('a teacher’s word finds its example: %s', (query, entry) => {
  expect(found(query)).toContain(entry);
  expect(found(query).length).toBeLessThan(10);
});

test('a word that no example has finds none', () => expect(searchGallery('photosynthesis')).toEqual([]));

test.each(Object.entries(SUBJECTS.impact.examples))('Impact’s example %s has an answer', (_, { view }) => {
  expect(revealImpact(shownImpact(view.scene), { level: 3 }).status.kind).toMatch(/^(solved|inTermsOfE)$/);
});
