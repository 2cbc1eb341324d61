import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { lineMove } from '../../app/pages/common/board/lines.ts';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { EXPLORE_EXPORTS } from '../../app/pages/explore/exports.ts';
import { GivensStrip } from '../../app/pages/explore/GivensStrip.tsx';
import { Results } from '../../app/pages/explore/tabs/when/Results.tsx';
import { GivensPanel } from '../../app/pages/impact/givens/GivensPanel.tsx';
import { AnswerPanel } from '../../app/pages/impact/panels/AnswerPanel.tsx';
import { drawStill, selectTableInput } from '../../app/pages/table/figure-input.ts';
import { selectRevealed } from '../../app/store/explore/selectors.ts';
import { getState } from '../../app/store/hooks.ts';
import { startPresenting, stopPresenting } from '../../app/store/presentation.ts';
import { selectLocale } from '../../app/store/selectors.ts';
import { fitViewport } from '../../src/drawing/camera.ts';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { contains, toScreen } from '../../src/drawing/viewport.ts';
import { threeFigures } from '../../src/language/write-number.ts';
import { withBearing } from '../../src/working/given-text.ts';
import { BOARD, open } from './open.tsx';

const SHIPS =
  '#speed1=18&angle1=90&x2=40&y2=10&speed2=18&angle2=180&angles=bearing&units=km&r1=0&r2=0&duration=any';

/** The step whose line brings the times and distances on to the picture and into the verdict. */
function answeringStep(link) {
  open(link, null);
  startPresenting();
  const { workingAt } = EXPLORE_EXPORTS;
  const ids = workingAt(getState(), 3).flatMap((step) => Array(step.lines().length || 1).fill(step.id));
  const found = ids.find(() => {
    act(lineMove(1, workingAt));
    return selectRevealed(getState()).when;
  });
  stopPresenting();
  return found;
}

test.each([
  [SHIPS, 'track'],
  [`${SHIPS}&method=dot`, 'nearest'],
  [`${SHIPS}&steer=1`, 'interceptTime'],
  ['#vx1=3&x2=6&y2=-2&vy2=1&r1=0&r2=0&duration=any', 'outcome'],
  ['#vx1=3&x2=6&y2=4&duration=5', 'nearest'],
  [`${BOARD}&lang=fr`, 'roots'],
])('Present keeps the answer to %s back until the step "%s"', (link, id) => {
  expect(answeringStep(link)).toBe(id);
});

test('points are called points, and their boxes keep their documented names', () => {
  open(`${SHIPS}&lang=en`, <Controls />);
  expect(document.body.textContent).toContain('Point 2');
  expect(document.body.textContent).not.toMatch(/sphere/i);
  expect(screen.getByRole('textbox', { name: 'Sphere 2 radius' }).value).toBe('0');
});

test('the lesson about ships calls them ships', () => {
  open('#lesson=4&step=7&lang=en', null);
  const { results, stage } = selectLocale(getState()).text;
  expect([results.closestPlace(2), stage.sphere(1)]).toEqual(['Ship 2 is then at', 'Ship 1']);
});

test('bearings have three figures on Explore', () => {
  open(`${SHIPS}&lang=en`, [<GivensStrip key="givens" />, <Results key="results" />]);
  expect(document.body.textContent).toMatch(/=090°.*=180°.*=045°/);
});

test('bearings have three figures on Impact, and a deflection has not', () => {
  open('#page=impact&m1=2&m2=1&uspeed1=6&uangle1=60&ux2=0&e=0.5&angles=bearing&lang=en', [
    <GivensPanel key="givens" />,
    <AnswerPanel key="answer" />,
  ]);
  expect(document.body.textContent).toMatch(/≈040\.89°.*=090°.*≈19\.11°/);
  expect(screen.getByRole('textbox', { name: 'Sphere 1 velocity before bearing' }).value).toBe('60');
});

test('a written bearing gains its zeros, and a formula or a sign does not', () => {
  expect(['7,5', '330', '90/2', '-45'].map(threeFigures)).toEqual(['007,5', '330', '90/2', '-45']);
  expect(withBearing('θ ≈ 36.87°')).toBe('θ ≈ 036.87°');
});

test('a wall’s name that has to go inside the table is not under a sphere', () => {
  open('#lesson=6&step=6&lang=en', null);
  const viewport = fitViewport(
    { centre: { x: 11, y: 7 }, width: 24, height: 16 },
    { width: 660, height: 800 },
    'maths',
  );
  const input = { ...selectTableInput(getState()), viewport, textSize: 28 };
  const name = drawStill(input, null).find(({ text }) => text === 'wall 4');
  expect(contains(boxOfText(name), toScreen(viewport, { x: 3.2, y: 7 }))).toBe(false);
});
