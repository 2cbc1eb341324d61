// Links name a step by its place, so new lessons and steps go at the end.
import { catches } from '../physics/sweep/sampling.ts';
import { BOARD } from '../scene/examples.ts';
import { sceneFrom, type Edit } from '../scene/scene.ts';
import { exactOf } from '../scene/study.ts';
import { REVEAL, type View } from '../scene/view.ts';
import type { Control, Lesson, LessonStep, StepId, Task } from './lesson.ts';

const choice = (answer: number): Task => ({ kind: 'choice', answer });
const number = (answer: number, slips: number[], unit?: string): Task => ({
  kind: 'number',
  answer,
  slips,
  unit,
});

function question(
  id: StepId,
  edit: Edit,
  task: Task,
  view: Partial<View> = {},
  more: Partial<LessonStep> = {},
): LessonStep {
  // These two tabs have nothing to show while the answer is hidden.
  const working = view.tab === 'bounce' || view.tab === 'tunnelling' ? 'once done' : undefined;
  return {
    id,
    scene: sceneFrom({ ...BOARD, ...edit }),
    view: { reveal: REVEAL.nothing, ...view },
    controls: [],
    task,
    working,
    ...more,
  };
}

function goal(
  id: StepId,
  edit: Edit,
  controls: Control[],
  task: Omit<Extract<Task, { kind: 'goal' }>, 'kind'>,
  view: Partial<View> = {},
): LessonStep {
  return { id, scene: sceneFrom({ ...BOARD, ...edit }), view, controls, task: { kind: 'goal', ...task } };
}

const grazing: Extract<Task, { kind: 'goal' }>['judge'] = (scene) => {
  const { outcome } = exactOf(scene);
  return outcome === 'graze' ? 'met' : outcome === 'hit' || outcome === 'overlap' ? 0 : 1;
};

const when: Lesson = {
  id: 'when',
  minutes: 45,
  steps: [
    {
      working: 'never',
      ...goal('contact', { vx1: 0 }, ['x1', 'y1'], {
        judge: (scene) => ([0, 'met', 1] as const)[exactOf(scene).c.sign + 1] ?? 1,
        solution: { edit: { x1: 4, y1: 0 } },
      }),
    },
    question(
      'quadratic',
      {},
      number(48, [73, 68, 60]),
      {},
      { working: 'once done', reveals: REVEAL.whether, spotlight: 'coefficients' },
    ),
    question('firstRoot', {}, number(0.4, [1.2, -1.2, 0.8, -0.4]), {}, { spotlight: 'roots' }),
    question('twoRoots', { vx1: 20 }, choice(1), { passThrough: true }),
    question('tooLate', { x2: 20 }, choice(1), { passThrough: true }, { spotlight: 'roots' }),
    question('signOfB', { x2: -8 }, choice(2), { passThrough: true }, { spotlight: 'roots' }),
    question(
      'crossingPaths',
      { r1: 1, x2: 2, y2: -8, vy2: 10, r2: 1 },
      choice(1),
      {},
      { spotlight: 'discriminant' },
    ),
    question('closest', { y2: 6 }, number(0.8, [-0.8, 1.6, 6]), {}, { spotlight: 'outcome' }),
    goal('grazeRadius', { y2: 6, r2: 2 }, ['r2'], { judge: grazing, solution: { edit: { r2: 4 } } }),
  ],
};

const MIRROR: Edit = { coords: 'physics' };
const IMPULSE: Edit = { coords: 'physics', model: 'impulse' };
const AT_CONTACT: Partial<View> = { tab: 'bounce', reveal: REVEAL.when };

const next: Lesson = {
  id: 'next',
  minutes: 45,
  steps: [
    question('projection', { ...MIRROR, vx1: 5 }, number(-4, [4, -7, -3], 'm/s'), AT_CONTACT),
    question('mirror', MIRROR, number(-2.8, [3.6, 22.8, -10], 'm/s'), AT_CONTACT, { spotlight: 'mirror' }),
    goal(
      'straightBack',
      { ...MIRROR, y2: 6 },
      ['vx1', 'vy1'],
      {
        judge: (scene) => {
          const { impact, d, w } = exactOf(scene);
          return !impact ? 0 : d.cross(w).sign === 0 ? 'met' : 1;
        },
        solution: { edit: { vx1: 8, vy1: 6 } },
      },
      { tab: 'bounce' },
    ),
    question('rightAngle', IMPULSE, number(90, [180, 45, 0], '°'), AT_CONTACT, { spotlight: 'ledger' }),
    question('energy', { ...IMPULSE, e: 0.5 }, number(12, [25, 38, 37.5], 'J'), AT_CONTACT, {
      spotlight: 'ledger',
    }),
    question('sticking', { ...IMPULSE, e: 0 }, choice(2), AT_CONTACT, { spotlight: 'pushed' }),
    question('equalPush', { ...IMPULSE, m2: 4 }, choice(2), AT_CONTACT, { spotlight: 'impulse' }),
    goal(
      'heavy',
      IMPULSE,
      ['m2'],
      {
        judge: (scene) =>
          exactOf(scene).impact?.velocities[0].x.sign === -1 ? 'met' : scene.spheres[1].mass < 1 ? 0 : 1,
        solution: { edit: { m2: 1e6 } },
      },
      { tab: 'bounce' },
    ),
  ],
};

const FAST: Edit = { vx1: 40 };

const games: Lesson = {
  id: 'games',
  minutes: 40,
  steps: [
    question('tunnel', FAST, choice(1), { tab: 'tunnelling' }),
    question('window', FAST, number(0.2, [0.1, 0.3, 0.4]), { tab: 'tunnelling' }),
    goal(
      'fewestSubsteps',
      FAST,
      ['substeps'],
      {
        judge: (scene, { substeps }) => (!catches(exactOf(scene), substeps) ? 0 : substeps === 4 ? 'met' : 1),
        solution: { view: { substeps: 4 } },
      },
      { tab: 'tunnelling' },
    ),
    goal(
      'moreIsWorse',
      { ...FAST, x2: 20 },
      ['substeps'],
      {
        judge: (scene, { substeps }) => (substeps < 2 ? 0 : catches(exactOf(scene), substeps) ? 1 : 'met'),
        solution: { view: { substeps: 3 } },
      },
      { tab: 'tunnelling', substeps: 2 },
    ),
    goal(
      'ray',
      { vx1: 14, vy1: 5, x2: 10, y2: 5 },
      ['vx1', 'vy1'],
      { judge: grazing, solution: { edit: { vx1: 14, vy1: 0 } } },
      { fromSphere2: true },
    ),
    question('code', { y2: 6 }, choice(2), { tab: 'code' }),
    question('overlapped', { x2: 3, y2: 0 }, choice(1), { passThrough: true }),
  ],
};

export const LESSONS: readonly Lesson[] = [when, next, games];

export function stepOf({ page, lesson, step }: View): LessonStep | undefined {
  return page === 'lessons' && lesson !== null ? LESSONS[lesson - 1]?.steps[step - 1] : undefined;
}
