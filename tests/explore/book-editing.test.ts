import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainView } from '../../src/explore/display.ts';
import { FIELDS } from '../../src/explore/fields.ts';
import { aimForImpact, dragEdit, nudgeEdit } from '../../src/explore/handles.ts';
import { editScene } from '../../src/explore/scene.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { formEdit, VELOCITY_FORMS, velocityFormOf } from '../../src/explore/velocity.ts';
import { writeLink } from '../../src/formats/link.ts';
import { textOf } from '../../src/language/given.ts';
import { bookProblems } from '../support/book-problems.ts';
import { holds } from '../support/scenes.ts';
import { sceneAt } from '../support/views.ts';

const GESTURE = { step: 0.1, arrowTime: 1 };

function edited(scene, edit) {
  const { value, refusal } = editScene(scene, edit);
  expect(refusal).toBeUndefined();
  return value;
}

/** The fields whose text the edit changes. */
function changesBy(scene, edit) {
  const texts = ({ values }) =>
    FIELDS.map((field) => [field, values[field] === null ? null : textOf(values[field])]);
  const before = Object.fromEntries(texts(scene));
  return Object.fromEntries(texts(edited(scene, edit)).filter(([field, text]) => text !== before[field]));
}

const motionOf = ({ spheres }) =>
  spheres.flatMap(({ position, velocity }) => [position, velocity].map(({ x, y, z = 0 }) => [x, y, z]));
const near = (motion) => motion.map((parts) => parts.map((part) => expect.closeTo(part, 6)));

/** What the fields show is what is computed with, so its link opens the same motion. */
function expectMotion(scene, motion) {
  const reopened = sceneAt(writeLink({ route: { page: 'explore' }, view: plainView(scene) }));
  expect([motionOf(scene), motionOf(reopened)]).toEqual([near(motion), near(motion)]);
}

test.each([
  ['x2=5√3&y2=1/3', 'sphere2', { x: 8.67, y: 2 }, { y2: '2' }],
  ['x2=5√3&y2=1/3&vx2=√2', 'sphere2', { x: 4, y: 0.33 }, { x2: '4' }],
  ['x1=1/3&vx1=5√3&vy1=5', 'target', { x: 9, y: 7 }, { vy1: '7' }],
  ['speed1=5√3&angle1=30', 'target', { x: 0, y: 8.66 }, { angle1: '90' }],
  ['speed1=5&angle1=atan(3/4)', 'target', { x: 8, y: 6 }, { speed1: '10' }],
  ['speed1=5&angle1=0&angles=bearing', 'target', { x: -5, y: 0 }, { angle1: '270' }],
  ['speed1=5&angle1=90&angles=bearing&coords=screen', 'target', { x: 0, y: -5 }, { angle1: '0' }],
  ['dims=3&x2=1&z2=√2', 'sphere2', { x: 3, y: 0, z: Math.SQRT2 }, { x2: '3' }],
  ['x1=√2&r1=1/3&r2=2/3', 'rim2', { x: 4 / 3, y: 0 }, { r2: '2' }],
])('on %s, dragging %s replaces only what it moves', (keys, handle, to, changes) => {
  const scene = sceneAt(`#${keys}`);
  const drag = { ...GESTURE, from: { x: 0, y: 0 }, to, fromSphere2: false };
  expect(changesBy(scene, dragEdit(scene, handle, drag))).toEqual(changes);
});

test.each([
  ['x2=5√3&y2=1/3', 'sphere2', { x: 0, y: 1 }, { y2: '0.4' }],
  ['speed1=5√3&angle1=30', 'target', { x: 1, y: 0 }, { angle1: '29' }],
  ['speed1=5√3&angle1=30&angles=bearing', 'target', { x: 1, y: 0 }, { angle1: '31' }],
  ['speed1=5&angle1=atan(3/4)', 'target', { x: 0, y: 1 }, { speed1: '5.1' }],
])('on %s, so does an arrow key on %s', (keys, handle, steps, changes) => {
  const scene = sceneAt(`#${keys}`);
  expect(changesBy(scene, nudgeEdit(scene, handle, steps, GESTURE))).toEqual(changes);
});

test.each([
  ['speed1=10&angle1=30', 'components', { vx1: '5√3', vy1: '5', speed1: null, angle1: null }],
  ['vx1=5√3&vy1=5', 'angle', { vx1: '0', vy1: '0', speed1: '10', angle1: '30' }],
  ['vx1=12&vy1=5', 'angle', { vx1: '0', vy1: '0', speed1: '13', angle1: 'atan(5/12)' }],
  ['speed1=10&angle1=40', 'components', { vx1: '10cos(40)', vy1: '10sin(40)', speed1: null, angle1: null }],
  ['speed1=10&angle1=30&speed2=1&angle2=180', 'bearing', { angle1: '60', angle2: '270' }],
  ['speed1=10&angle1=-3590', 'bearing', { angle1: '80' }],
])('%s is spelt exactly as %s', (keys, form, changes) => {
  const scene = sceneAt(`#${keys}`);
  expect(changesBy(scene, formEdit(scene.values, 0, form))).toEqual(changes);
});

test('another form of a velocity keeps the motion, but for any climb under an angle', () => {
  holds(
    fc.tuple(
      bookProblems,
      fc.constantFrom(0, 1),
      fc.constantFrom(...VELOCITY_FORMS.filter((form) => form !== 'course')),
    ),
    ([{ link }, index, form]) => {
      const scene = sceneAt(link);
      const after = edited(scene, formEdit(scene.values, index, form));
      const motion = motionOf(scene);
      if (form === 'angle' || form === 'bearing') motion[2 * index + 1][2] = 0;
      expect(velocityFormOf(after.values, index)).toBe(form);
      expectMotion(after, motion);
    },
    300,
  );
});

test('other units or a third dimension keep the motion, and the plane keeps its shadow', () => {
  const edits = [
    { coords: 'maths' },
    { coords: 'screen' },
    { coords: 'physics', units: 'km' },
    { dims: 3 },
    { dims: 2 },
  ];
  holds(
    fc.tuple(bookProblems, fc.constantFrom(...edits)),
    ([{ link }, edit]) => {
      const scene = sceneAt(link);
      expectMotion(
        edited(scene, edit),
        motionOf(scene).map(([x, y, z]) => [x, y, edit.dims === 2 ? 0 : z]),
      );
    },
    300,
  );
});

test('a sphere that goes straight up comes to rest in the plane', () => {
  expect(edited(sceneAt('#dims=3&speed1=5&vz1=1'), { dims: 2 }).spheres[0].velocity).toEqual({ x: 0, y: 0 });
});

test.each(['72km/h', '100 km h⁻¹', '10cos40km/h', '√2knots'])(
  'other units relabel a speed typed as %s',
  (text) => {
    const scene = sceneAt(`#units=m&vx1=${text}`);
    expectMotion(edited(scene, { units: 'ft' }), motionOf(scene));
  },
);

test('aiming does not spell the new velocity by the old speed and angle', () => {
  const scene = sceneAt('#speed1=10&angle1=170&x2=9&speed2=3&angle2=40');
  const aimed = edited(scene, aimForImpact(scene));
  expectMotion(aimed, motionOf(aimed));
});

test('aiming for an impact gives one in any problem, and so does its link', () => {
  holds(
    bookProblems,
    ({ link }) => {
      const scene = sceneAt(link);
      const aimed = edited(scene, aimForImpact(scene));
      const reopened = sceneAt(writeLink({ route: { page: 'explore' }, view: plainView(aimed) }));
      const outcome = scene.hasPoints ? 'graze' : 'hit';
      expect([aimed, reopened].map((each) => solveScene(each).outcome)).toEqual([outcome, outcome]);
      expectMotion(aimed, motionOf(aimed));
    },
    200,
  );
});
