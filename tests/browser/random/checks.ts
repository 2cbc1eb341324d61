// What must hold after each of the random user's actions.
import { stageOf } from '../../../src/teaching/lessons/index.ts';
import { parseWithScenes } from '../../../src/formats/scene-json.ts';
import { simulate, solve } from '../../../src/index.ts';
import { wholeTable } from '../../../src/table/crowd.ts';
import { NONSENSE } from '../../support/text.ts';
import { expect } from '../app.ts';

/** Runs in the page. */
export function observe() {
  // Stores what a reload would bring back.
  dispatchEvent(new Event('pagehide'));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isAtEdge = ({ x, y, right, bottom }, stage) =>
    Math.min(x - stage.x, y - stage.y, stage.right - right, stage.bottom - bottom) < 3;
  function centre(handle) {
    const button = document.querySelector(`[data-handle=${handle}]`);
    const box = button?.getBoundingClientRect();
    return box && !isAtEdge(box, button.parentElement.getBoundingClientRect()) ? box.toJSON() : undefined;
  }
  return {
    text: all('main, dialog')
      // One of the licences in Help is called MIT-0.
      .map((part) => part.innerText.replace('MIT-0', ''))
      .join(' '),
    figures: all('svg[role=img]')
      .map((svg) => svg.innerHTML)
      .join(' '),
    hash: location.hash,
    isHalfTyped: document.activeElement.matches('.TypedField-typed:not([data-settled])'),
    visit: sessionStorage.getItem('sphere-collision:visit'),
    stored: Object.fromEntries(Object.entries(localStorage)),
    hasUndo: document.querySelector('.NoticeBar-notice button + button') !== null,
    answerBoxes: all('.Sheet-exercise .AnswerForm-answer input').map(({ value }) => value),
    outcome: document.querySelector('[data-outcome]')?.dataset.outcome,
    finishedRun: document.querySelector('[data-run=done] strong')?.textContent,
    results: Object.fromEntries(
      all('[data-quantity]').map(({ dataset }) => [dataset.quantity, Number(dataset.value)]),
    ),
    fields: all('.Controls-controls input[data-settled]').map((input) => [input.ariaLabel, input.value]),
    isUnplaced: document.querySelector('.Controls-controls .Callout-callout[role=status] button') !== null,
    handles: ['sphere1', 'sphere2', 'target'].map(centre),
    hasFailedPanel: document.querySelector('[data-failed]') !== null,
  };
}

function checkExplore({ scene, display }, { outcome, fields, handles: [first, second, target] }) {
  const { values: v, spheres } = scene;
  for (const [label, text] of fields) {
    const [, sphere, axis] = /^Sph.re (\d)\W+([xyz])$/.exec(label) ?? [];
    const shown = Number(text.replace(',', '.'));
    if (sphere && Number.isFinite(shown)) expect(shown).toBe(spheres[sphere - 1].position[axis] ?? 0);
  }
  // `solve` is given floating-point numbers, and the picture is compared in the plane over one step.
  if (v.steer || scene.isBookProblem || Object.values(v).some((value) => /[/√(]/.test(value))) return;
  if (outcome) expect(outcome).toBe(solve({ spheres }).outcome);
  if (!first || !second || !target || (display.fromSphere2 && display.tab === 'when')) return;
  const [{ position: from, velocity }, { position: to }] = spheres;
  const up = v.coords === 'screen' ? 1 : -1;
  const inWorld = [to.x - from.x, (to.y - from.y) * up, velocity.x, velocity.y * up];
  const onScreen = [second.x - first.x, second.y - first.y, target.x - first.x, target.y - first.y];
  const scale = Math.hypot(...onScreen) / (Math.hypot(...inWorld) || 1);
  onScreen.forEach((pixels, index) => expect(Math.abs(pixels - inWorld[index] * scale)).toBeLessThan(1));
}

/** The numbers on the page keep momentum. */
function checkImpact(_, { results }) {
  for (const axis of ['x', 'y']) {
    const terms = [
      ['m1', 'u1', 1],
      ['m2', 'u2', 1],
      ['m1', 'v1', -1],
      ['m2', 'v2', -1],
    ].map(([mass, velocity, sign]) => sign * results[mass] * results[`${velocity}.${axis}`]);
    if (terms.every(Number.isFinite) && 'impulse' in results)
      expect(Math.abs(terms.reduce((sum, term) => sum + term))).toBeLessThanOrEqual(
        1e-9 * Math.max(...terms.map(Math.abs)),
      );
  }
}

function checkTable({ scene }, { finishedRun, fields, isUnplaced }) {
  // Boxes that would make an overlap keep their numbers, and say so.
  for (const [label, text] of isUnplaced ? [] : fields) {
    const [, sphere, axis] = /^Sph.re (\d+)\W+([xy])$/.exec(label) ?? [];
    const shown = Number(text.replace(',', '.'));
    if (sphere && Number.isFinite(shown)) expect(shown).toBe(scene.spheres[sphere - 1][axis]);
  }
  const count = Number(/^[\d\s]*/.exec(finishedRun ?? '')[0].replaceAll(/\s/g, ''));
  if (finishedRun && count < 5000) expect(count).toBe(simulate(wholeTable(scene)).events.length);
}

const CHECKS = { explore: checkExplore, impact: checkImpact, table: checkTable };

export function expectViewsToAgree(seen) {
  expect(seen.hasFailedPanel).toBe(false);
  expect(seen.text).not.toMatch(NONSENSE);
  expect(seen.figures).not.toMatch(/NaN|Infinity/);
  const { route, snapshot } = parseWithScenes(seen.visit).entry;
  CHECKS[stageOf(route)](snapshot.view, seen);
}

/** Which impact of a chain is shown is not work. */
const textOf = (scene) => JSON.stringify(scene, (key, value) => (key === 'shown' ? undefined : value));

/** For each working page, its own scene, then all that Undo and Redo can bring back. */
function workIn({ visit }) {
  const { entry, history, setAside } = JSON.parse(visit);
  return Object.values(setAside).map((aside) => {
    const {
      snapshot,
      history: { past, future },
    } = aside ?? { snapshot: entry.snapshot, history };
    const steps = [...past, ...future].map((step) => step.snapshot?.view.scene ?? Object.values(step)[0]);
    return [snapshot.view.scene, ...steps].map(textOf);
  });
}

export function expectNothingLost(before, after, wasReload) {
  const [earlier, later] = [workIn(before), workIn(after)];
  if (!before.isHalfTyped)
    for (const [page, [scene]] of earlier.entries()) expect(later[page]).toContain(scene);
  if (!wasReload) return;
  const [was, is] = [before, after].map(({ visit }) => JSON.parse(visit).entry);
  expect([later, is.route, is.snapshot.guess]).toEqual([earlier, was.route, was.snapshot.guess]);
  expect(after.stored).toMatchObject(before.stored);
}
