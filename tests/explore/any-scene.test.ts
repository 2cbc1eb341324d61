import fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { REVEAL } from '../../src/working/hiding.ts';
import { latexOfRow, latexOfSteps } from '../../src/working/latex.ts';
import { piecesOf } from '../../src/working/line-breaks.ts';
import { bookProblems } from '../support/book-problems.ts';
import { extremeBookScenes } from '../support/extremes.ts';
import { holds } from '../support/scenes.ts';
import { NONSENSE } from '../support/text.ts';
import { revealedOf, sceneAt } from '../support/views.ts';
import { sentencesOf, stepsOf, textsAbout } from '../support/working.ts';

const languages = fc.constantFrom('en', 'fr');

test('a book’s problem is put into words at every level of hiding', () => {
  holds(
    fc.tuple(bookProblems, languages),
    ([{ link }, language]) => {
      const scene = sceneAt(link);
      for (const level of Object.values(REVEAL))
        expect(textsAbout(revealedOf(scene, level), language).filter((text) => NONSENSE.test(text))).toEqual(
          [],
        );
    },
    80,
  );
});

test('its LaTeX is well formed, and holds nothing that pdfLaTeX cannot set', () => {
  holds(
    fc.tuple(bookProblems, languages),
    ([{ link }, language]) => {
      const latex = latexOfSteps(stepsOf(revealedOf(sceneAt(link)), language), language);
      expect(latex.match(/.{0,20}[^\n -~À-ÖØ-öø-ÿœ’]/g)).toBeNull();
      for (const [, formula] of latex.matchAll(/\$(.+?)\$/g))
        katex.renderToString(formula, { output: 'mathml', strict: 'ignore', macros: { '\\mbox': '\\text' } });
    },
    60,
  );
});

function expectBrief(scene) {
  const revealed = revealedOf(scene);
  const [verdict, ...sentences] = sentencesOf(revealed);
  expect(verdict.length, verdict).toBeLessThan(250);
  expect([verdict, ...sentences].filter((text) => text.length > 500 || NONSENSE.test(text))).toEqual([]);
  const rows = stepsOf(revealed, 'en', 64).flatMap(({ lines }) => lines().map(({ row }) => row));
  expect(rows.map((row) => latexOfRow(row, 'en')).filter((line) => line.length > 2500)).toEqual([]);
  const pieces = rows.flatMap((row) => piecesOf(row, 30, 'en'));
  expect(
    pieces
      .map((piece) => (typeof piece === 'string' ? piece : latexOfRow(piece, 'en').replaceAll('\\,', '')))
      .join(' '),
  ).not.toMatch(/\d{31}|NaN/);
}

test.each([
  '#vx1=10&x2=8&y2=1&vy1=5e-324&vy2=1e-200&r2=5e-324&r1=2&e=5e-324&model=impulse',
  '#vx1=1e12&vy1=5e-324&r1=5e-324&x2=5e11&r2=0',
  '#vx1=5e-324&x2=1e12&duration=any&within=1e-100',
  '#vx1=1e12&x2=1e-100&r1=0&r2=0&duration=5e-324&units=km',
])('%s is explained briefly', (link) => expectBrief(sceneAt(link)));

test('so is any scene at the limits, in pieces that fit', () => holds(extremeBookScenes, expectBrief, 40));
