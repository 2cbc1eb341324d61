import { describe, expect, test } from 'vitest';
import { editScene } from '../../src/explore/scene.ts';
import { solve } from '../../src/index.ts';
import {
  controlsOf,
  expectedOf,
  isStepDone,
  markTask,
  mistakeIn,
  splitSolution,
  startOf,
} from '../../src/teaching/lesson.ts';
import { allLessons } from '../../src/teaching/lessons/index.ts';
import { mark } from '../../src/teaching/marker.ts';
import { withoutMarks } from '../../src/working/inline-formulas.ts';
import { BY_HAND } from '../support/lesson-answers.ts';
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
function* settingsFor([control, ...others], range) {
  if (!control) return yield {};
  for (let value = range?.min ?? (control === 'm2' ? 1 : -15); value <= (range?.max ?? 15); value++)
    for (const rest of settingsFor(others, range)) yield { [control]: value, ...rest };
}

test('links name steps by their place, so the order is fixed', () => {
  expect(allLessons().map(({ steps }) => steps.map(({ id }) => id).join(' '))).toEqual([
    'contact quadratic firstRoot twoRoots tooLate signOfB crossingPaths closest grazeRadius',
    'projection mirror straightBack rightAngle energy sticking equalPush heavy',
    'tunnel window fewestSubsteps moreIsWorse ray code overlapped',
    'courses seenFromDeck relativeSpeed closestTime closestDistance inSight intercept steadyBearing',
    'totalMomentum together energyKept twoUnknowns approach proportional heavier law',
    'pairs wall onlyEarliest stillGood meetAgain escape timeLeft loop',
    'turnsBack inLetters reversal offTheWall chase secondRange boundary howLong',
    'whichPart speedOff noMirror tangent whichWay alongTheLine glancingEnergy squareTurn',
  ]);
});

describe.each(allLessons().flatMap(({ steps }) => steps))('step $id', (step) => {
  const { id, task, en: words } = step;
  const start = startOf({ ...step, stage: undefined }).view;
  const [scene, controls] = [inputOf(start.scene), controlsOf(step)];
  const answer = () => (BY_HAND[id] ? BY_HAND[id](step) : ANSWERS[id](solve(scene), scene));

  test('starts undone, and says the same numbers in both languages', () => {
    expect(isStepDone(step, start)).toBe(false);
    const numbers = ({ body, explanation }) =>
      withoutMarks(`${body} ${explanation}`)
        .replace(/(sphere|sphère|centre|ship|navire)\s[12]/gi, '')
        .replace(/(\d),(\d)/g, '$1.$2')
        .match(/−?\d+(\.\d+)?/g)
        ?.toSorted();
    expect(numbers(step.fr)).toEqual(numbers(step.en));
    expect(step.fr.mistakes.map(Boolean)).toEqual(words.mistakes.map(Boolean));
    expect(step.fr.options?.length).toBe(words.options?.length);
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
      : 'has the answer that its scene gives',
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
          [...settingsFor(controls, task.range), ...(id === 'heavy' ? [{ m2: 0.5 }] : [])].map(judge),
        );
        expect(judgements).toEqual(new Set([-1, ...words.mistakes.keys()]));

        if (BY_HAND[id]) expect(task.solution).toEqual(answer());
        expect([Object.keys(task.solution), judge(task.solution)]).toEqual([controls, -1]);
      } else if (task.kind === 'algebra') {
        const marks = [answer(), withoutMarks(task.answer), ...task.slips].map((text) =>
          markTask(step, task, text, 'en'),
        );
        expect(marks).toEqual([
          { kind: 'right' },
          { kind: 'right' },
          ...task.slips.map((_, slip) => ({ kind: 'slip', slip })),
        ]);
        expect(words.mistakes).toHaveLength(task.slips.length);
      } else if (task.kind === 'number') {
        expect(task.answer).toBeCloseTo(answer(), BY_HAND[id] ? 3 : 9);
        const marks = [task.answer, ...task.slips].map((value) =>
          mark([String(value)], 'en', expectedOf(step, task)),
        );
        expect(marks).toEqual([{ kind: 'right' }, ...task.slips.map((_, slip) => ({ kind: 'slip', slip }))]);
        expect(words.mistakes).toHaveLength(task.slips.length);
      } else {
        expect(plain(withoutMarks(words.options[task.answer]))).toMatch(new RegExp(`^${answer()}`));
        expect(words.mistakes.map((mistake) => mistake === '')).toEqual(
          words.options.map((_, index) => index === task.answer),
        );
      }
    },
  );
});

test('no question sends a pupil to the parabola while it is hidden', () => {
  const questions = allLessons()
    .flatMap(({ steps }) => steps)
    .filter(({ task }) => task.kind !== 'goal');
  const helps = questions.flatMap(({ en, fr }) =>
    [en, fr].flatMap(({ hint, mistakes }) => [hint, ...mistakes]),
  );
  expect(helps.filter((help) => /(the|la) parabol/i.test(help))).toEqual([]);
});
