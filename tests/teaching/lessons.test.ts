import { describe, expect, test } from 'vitest';
import { withoutMarks } from '../../src/explain/inline-formulas.ts';
import { solve } from '../../src/index.ts';
import { editScene } from '../../src/scene/scene.ts';
import { controlsOf, isStepDone, mistakeIn, splitSolution, startOf } from '../../src/teaching/lesson.ts';
import { LESSONS } from '../../src/teaching/lessons/index.ts';
import { plain } from '../support/text.ts';
import { inputOf } from '../support/views.ts';

const dot = (u, v) => u.x * v.x + u.y * v.y;
const minus = (u, v) => ({ x: u.x - v.x, y: u.y - v.y });
const energy = (scene, velocities) =>
  scene.spheres.reduce(
    (sum, { mass }, index) => sum + (mass * dot(velocities[index], velocities[index])) / 2,
    0,
  );
const before = (scene) => scene.spheres.map(({ velocity }) => velocity);

/** Each question's answer, worked out from `solve`: a number, or the start of the right option. */
const ANSWERS = {
  quadratic: ({ working }) => working.c,
  firstRoot: ({ impact }) => impact.t0,
  twoRoots: ({ impact, working }) => impact && working.roots[1] < 1 && 'Once',
  tooLate: ({ outcome }) => outcome === 'too-late' && 'No, they would touch later',
  signOfB: ({ outcome }) => outcome === 'not-approaching' && 'They are moving apart',
  crossingPaths: ({ outcome }) => outcome === 'miss' && 'No',
  closest: ({ working }) => working.closest.t,
  projection: ({ impact }, scene) => dot(before(scene)[0], impact.normal),
  mirror: ({ impact }) => impact.velocities[0].x,
  rightAngle: ({
    impact: {
      velocities: [u, v],
    },
  }) => (Math.acos(dot(u, v) / Math.sqrt(dot(u, u) * dot(v, v))) * 180) / Math.PI,
  energy: ({ impact }, scene) => energy(scene, before(scene)) - energy(scene, impact.velocities),
  sticking: ({ impact }) =>
    Math.hypot(...Object.values(minus(...impact.velocities))).toFixed(6) === '6.000000' && 'They slide apart',
  equalPush: ({ impact }, scene) =>
    scene.spheres.every(
      ({ mass, velocity }, index) =>
        Math.abs(Math.abs(mass * dot(minus(impact.velocities[index], velocity), impact.normal)) - 12.8) <
        1e-9,
    ) && 'They push equally',
  tunnel: ({ impact, working }) => impact && working.roots[1] < 1 && 'No',
  window: ({ working }) => working.roots[1] - working.roots[0],
  code: ({ outcome, working }) => outcome === 'miss' && working.discriminant === -4400 && 'delta < 0',
  overlapped: ({ outcome, working }) =>
    outcome === 'overlap' && working.roots[1] === 0.8 && 'They come apart',
};

/** Every way to set the controls to whole numbers within the sliders' reach. */
function* settingsFor([control, ...others]) {
  if (!control) return yield {};
  for (let value = /^[rms]/.test(control) ? 1 : -15; value <= 15; value++)
    for (const rest of settingsFor(others)) yield { [control]: value, ...rest };
}

test('links name steps by their place, so the order is fixed', () => {
  expect(LESSONS.map(({ steps }) => steps.map(({ id }) => id).join(' '))).toEqual([
    'contact quadratic firstRoot twoRoots tooLate signOfB crossingPaths closest grazeRadius',
    'projection mirror straightBack rightAngle energy sticking equalPush heavy',
    'tunnel window fewestSubsteps moreIsWorse ray code overlapped',
  ]);
});

describe.each(LESSONS.flatMap(({ steps }) => steps))('step $id', (step) => {
  const { id, task, en: words } = step;
  const start = startOf(step);
  const [scene, controls] = [inputOf(start.scene), controlsOf(step)];

  test('starts undone, and says the same numbers in both languages', () => {
    expect(isStepDone(step, start)).toBe(false);
    const numbers = ({ body, explanation }) =>
      withoutMarks(`${body} ${explanation}`)
        .replace(/(sphere|sphère|centre)\s[12]/gi, '')
        .replace(/(\d),(\d)/g, '$1.$2')
        .match(/−?\d+(\.\d+)?/g)
        ?.toSorted();
    expect(numbers(step.fr)).toEqual(numbers(step.en));
    const [, a, sign, b, c] = /(\d+)t² ([−+]) (\d+)t \+ (\d+)/.exec(plain(words.body)) ?? [];
    if (a)
      expect(solve(scene).working).toMatchObject({
        a: Number(a),
        b: sign === '+' ? Number(b) : -Number(b),
        c: Number(c),
      });
  });

  test(
    task.kind === 'goal'
      ? 'can be met with its own controls, and names each mistake'
      : 'has the answer that solve gives',
    () => {
      if (task.kind === 'goal') {
        const judge = (settings) => {
          const [edit, display] = splitSolution(settings);
          return mistakeIn(step, {
            scene: editScene(start.scene, edit).value,
            display: { ...start.display, ...display },
          });
        };
        const judgements = new Set(
          [...settingsFor(controls), ...(id === 'heavy' ? [{ m2: 0.5 }] : [])].map(judge),
        );
        expect(judgements).toEqual(new Set([-1, ...words.mistakes.keys()]));

        expect([Object.keys(task.solution), judge(task.solution)]).toEqual([controls, -1]);
      } else if (task.kind === 'number') {
        expect(task.answer).toBeCloseTo(ANSWERS[id](solve(scene), scene), 9);
        expect(words.mistakes).toHaveLength(task.slips.length);
      } else {
        expect(plain(withoutMarks(words.options[task.answer]))).toMatch(
          new RegExp(`^${ANSWERS[id](solve(scene), scene)}`),
        );
        expect(words.mistakes.map((mistake) => mistake === '')).toEqual(
          words.options.map((_, index) => index === task.answer),
        );
      }
    },
  );
});
