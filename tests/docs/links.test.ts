import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { searchGallery } from '../../src/teaching/gallery/index.ts';
import { allLessons } from '../../src/teaching/lessons/index.ts';
import { withoutMarks } from '../../src/working/inline-formulas.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const found = (pattern) =>
  PAGES.flatMap((page) => [...read(page).matchAll(pattern)].map(([, link]) => [page, link]));

/** The guide to adding a tab names one that exists only once the guide is followed. */
const APP_LINKS = found(/(#[?/]?\w+=[^\s`"]*)/g).filter(([, link]) => link !== '#tab=gap');

test.each(APP_LINKS)('%s: the app opens %s', (_, link) => {
  for (const language of ['en', 'fr']) {
    const { value, refusal } = readLink(link, language);
    expect({ refusal, unknownKeys: value?.unknownKeys }).toEqual({ unknownKeys: [] });
  }
});

/** As GitHub names a heading. */
const anchorsOf = (text) =>
  [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(found(/\]\((?!https?:)([^)=\s]+)\)/g))('%s: %s exists', (page, link) => {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  expect(existsSync(join(ROOT, target))).toBe(true);
  if (anchor) expect(anchorsOf(read(target))).toContain(anchor);
});

const cellsIn = (section) =>
  section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim().replaceAll('`', '')),
    );
const SECTIONS = ['teaching', 'lessons'].flatMap((name) => read(`docs/${name}.md`).split(/^#+ /m));
const sectionNamed = (title) => SECTIONS.find((section) => section.startsWith(title));

test.each(cellsIn(sectionNamed('1. Open the nearest')))('“%s” has its example in the gallery', (_, title) => {
  expect(searchGallery('').flatMap(({ entries }) => entries.map(({ en }) => en[0]))).toContain(title);
});

test.each(allLessons().map((lesson, index) => [index + 1, lesson]))(
  'the lessons’ page lists the steps and answers of lesson %i',
  (number, { en, steps }) => {
    const rows = cellsIn(sectionNamed(`${number}. ${en.title}`));
    expect(rows.map(([step]) => step)).toEqual(steps.map((step, place) => `${place + 1}. ${step.en.title}`));
    for (const [place, { task, en: words }] of steps.entries()) {
      const listed = rows[place][1];
      if (task.kind === 'number') expect(Number.parseFloat(listed.replace('−', '-'))).toBe(task.answer);
      if (task.kind === 'choice') expect(listed).toContain(withoutMarks(words.options[task.answer]));
    }
  },
);
