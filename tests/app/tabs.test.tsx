import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { ErrorBoundary } from '../../app/pages/common/ErrorBoundary.tsx';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { ExploreTimeline } from '../../app/pages/explore/ExploreTimeline.tsx';
import { MirrorWarning } from '../../app/pages/explore/MirrorWarning.tsx';
import { PredictBar } from '../../app/pages/explore/PredictBar.tsx';
import { Mathematics } from '../../app/pages/explore/tabs/Mathematics.tsx';
import { Verdict } from '../../app/pages/explore/Verdict.tsx';
import { change } from '../../app/store/explore/edits.ts';
import { getState, useStore } from '../../app/store/hooks.ts';
import { plain } from '../support/text.ts';
import { BOARD, open, values } from './open.tsx';

const region = (name) => plain(screen.getByRole('region', { name }).textContent);
const button = (name) => screen.getByRole('button', { name });
const TABS = ['when', 'bounce', 'tunnelling', 'code'];

test('the derivation follows the scene, and a step or a symbol lights what it names', async () => {
  const user = open(BOARD, <Mathematics />);
  expect(region('Derivation')).toContain('100t2−160t+48=0');
  act(() => change({ x2: -8 }));
  expect(region('Derivation')).toContain('100t2+160t+48=0');
  await user.click(button('Roots'));
  expect(getState().selection.highlights).toEqual(['root1', 'root2']);
  await user.click(document.querySelector('[data-spot=relative] [data-highlight=w]'));
  expect(getState().selection.highlights).toEqual(['w']);
});

test('Impulse adds masses and restitution, and the table follows', async () => {
  const user = open(`${BOARD}&tab=bounce`, <Mathematics />);
  expect(region('Momentum and energy')).toContain('(−2.8, −9.6)');
  await user.click(screen.getByRole('radio', { name: 'Impulse' }));
  await user.tripleClick(screen.getByRole('textbox', { name: 'Restitution' }));
  await user.keyboard('0.5{Enter}');
  expect(region('Momentum and energy')).toContain('Total5038Lost–12');
});

test('a moving sphere 2 under Mirror is flagged', async () => {
  const user = open(`${BOARD}&vx2=-1`, <MirrorWarning />);
  await user.click(button('Use Impulse'));
  expect([values().model, document.body.textContent]).toEqual(['impulse', '']);
});

test.each([BOARD, `${BOARD}&vx2=-1&y2=9`, '#vx1=10&x2=10&vx2=-10', `${BOARD}&vx2=-1&reveal=1`])(
  'Mirror is not flagged on %s',
  (link) => {
    open(link, <MirrorWarning />);
    expect(document.body.textContent).toBe('');
  },
);

test.each(TABS.slice(1))('with no impact, the %s tab offers to aim for one', async (tab) => {
  const user = open(
    `${BOARD}&y2=9&tab=${tab}`,
    <>
      <Mathematics />
      <Verdict />
    </>,
  );
  await user.click(button('Aim for an impact'));
  expect(document.querySelector('[data-outcome]').dataset.outcome).toBe('hit');
});

test('the strip shows every number of substeps', () => {
  open(`${BOARD}&vx1=40&x2=20&tab=tunnelling&substeps=3`, <Mathematics />);
  const cells = within(screen.getByRole('list', { name: /Caught or missed/ }))
    .getAllByRole('listitem')
    .map((cell) => cell.getAttribute('aria-label'));
  expect([cells.length, ...cells.slice(1, 4)]).toEqual([64, '2: caught', '3: missed', '4: caught']);
  expect(region('Tunnelling')).toMatch(/Missed with 3 substeps.*5 substeps or more guarantee/);
});

test('the code runs line by line', async () => {
  const user = open(`${BOARD}&y2=6&tab=code`, <Mathematics />);
  const lit = () => document.querySelector('[aria-current=step]').textContent.trim();
  expect(lit()).toBe('if (delta < 0) return null;true');
  await user.click(button('First line'));
  await user.click(button('Next line'));
  expect(lit()).toBe('const dy = p.y - q.y;-6');
});

test('single steps and the scrubber’s keys stop exactly at t₀', async () => {
  const user = open('#t=0.45', <ExploreTimeline />);
  // jsdom has no popovers.
  fireEvent(document.querySelector('[popover]'), Object.assign(new Event('toggle'), { newState: 'open' }));
  await user.click(screen.getByText('Step forward'));
  expect(region('Timeline')).toContain('t = t₀ ≈ 0.4618 distance = R = 38');
  await user.click(screen.getByText('Step forward'));
  expect(getState().clock.time).toBe(0.5);
  screen.getByRole('slider', { name: 'Time' }).focus();
  await user.keyboard('{ArrowLeft>4/}');
  expect(getState().clock.time).toBe('impact');
});

const predicting = (
  <>
    <Verdict />
    <PredictBar />
    <ExploreTimeline />
    <Mathematics />
  </>
);

test.each(TABS)(
  'while predicting, the %s tab’s page is the same for a hit and a miss, numbers aside',
  (tab) => {
    open(`${BOARD}&reveal=0&t=0.9&tab=${tab}`, predicting);
    const skeleton = () => document.body.innerHTML.replace(/\d+/g, '');
    const forHit = skeleton();
    expect(document.body.innerHTML).not.toMatch(/data-outcome|0\.4\b|6400/);
    act(() => change({ y2: 6 }));
    expect(skeleton()).toBe(forHit);
  },
);

test('revealing goes a step at a time, with the guess beside the truth', async () => {
  const user = open(`${BOARD}&reveal=0`, predicting);
  await user.click(screen.getByRole('radio', { name: 'No' }));
  await user.type(screen.getByRole('textbox', { name: /what time/ }), '1/2{Enter}');
  await user.click(button('Reveal yes or no'));
  expect(region('Predict')).toContain('Yes Guess: No');
  expect(document.body.textContent).not.toContain('0.4');
  await user.click(button('Reveal when'));
  expect(region('Predict')).toContain('0.4 Guess: 1/2');
  await user.click(button('Reveal where'));
  expect(region('Predict')).toContain('(2.32, −5.76)');
});

test('a panel that throws leaves the rest working, and comes back with the next scene', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  function Fragile() {
    if (useStore((state) => state.explore.committed.spheres[0].radius) === 2) throw new Error('broken');
    return 'mended';
  }
  const user = open(
    BOARD,
    <>
      <ErrorBoundary>
        <Fragile />
      </ErrorBoundary>
      <Controls />
    </>,
  );
  expect(screen.getByRole('alert').textContent).toContain('The scene is safe');
  await user.type(screen.getByRole('textbox', { name: 'Sphere 1 radius' }), '.5{Enter}');
  expect([values().r1, document.body.textContent.startsWith('mended')]).toEqual([2.5, true]);
  logged.mockRestore();
});
