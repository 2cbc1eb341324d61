import { expect, test } from 'vitest';
import { selectStagePage } from '../../app/pages/stage-pages.ts';
import { getState } from '../../app/store/hooks.ts';
import { PALETTES } from '../../src/drawing/palette.ts';
import { svgDocument } from '../../src/drawing/svg.ts';
import { TABS } from '../../src/explore/display.ts';
import { allLessons } from '../../src/teaching/lessons/index.ts';
import { plain } from '../support/text.ts';
import { BOARD, open } from './open.tsx';

/** The LaTeX, and the words of both pictures. The stage's ticks are left out, since they are there for any answer. */
function exported(link) {
  open(link, null);
  const state = getState();
  const { graphFigure, stageFigure, workingAsLatex } = selectStagePage(state);
  const stage = stageFigure(state);
  const figures = [
    { ...stage, marks: stage.marks.filter(({ owner }) => owner !== undefined) },
    graphFigure(state),
  ];
  const words = figures.flatMap((figure) =>
    figure ? svgDocument(figure, PALETTES.light, '').replace(/<.*?>/g, ' ') : [],
  );
  return plain([workingAsLatex(state), ...words].join(' '));
}

test('a lesson that asks for c keeps it out of every export', () => {
  expect(exported(BOARD)).toMatch(/\b48\b/);
  expect(exported('#lesson=1&step=2')).not.toMatch(/\b48\b/);
});

test.each(TABS)('on the %s tab, each level of Predict exports its own answers and no later ones', (tab) => {
  const link = `${BOARD}&tab=${tab}&aim=1&through=1&momentum=1&t=0.9`;
  const answers = [
    /6400/,
    /\b0\.4\b/,
    { bounce: /9\.6/, tunnelling: /s_/, when: /exit t₂/, code: /end\b(?!\{)/ }[tab],
  ];
  for (const level of [0, 1, 2, 3]) {
    const text = exported(`${link}&reveal=${level}`);
    expect(
      answers.map((answer) => answer.test(text)),
      `level ${level}`,
    ).toEqual([level > 0, level > 1, level > 2]);
  }
});

const questions = allLessons()
  .flatMap(({ steps }, lesson) =>
    steps.map(({ task }, step) => ({ link: `#lesson=${lesson + 1}&step=${step + 1}`, ...task })),
  )
  .filter(({ kind }) => kind === 'number');

test.each(questions)('$link does not export its answer, $answer', ({ link, answer }) => {
  const size = String(Math.abs(answer)).replace('.', '\\.');
  expect(exported(link)).not.toMatch(
    new RegExp(`(=|≈|approx) ?${answer < 0 ? '[−-] ?' : ''}${size}(?![.\\d]| ?kg)`),
  );
});
