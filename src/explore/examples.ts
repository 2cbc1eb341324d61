import { Exact } from '../math/exact.ts';
import { mapLazily } from '../math/memoise.ts';
import type { Example } from '../scene/subject.ts';
import { plainView, type Display, type TabName } from './display.ts';
import type { Edit } from './fields.ts';
import { Scene, sceneFrom } from './scene.ts';

const ORIGINAL: Edit = { x1: 200, y1: 200, vy1: 123, r1: 25, x2: 320, y2: 320, r2: 13, coords: 'screen' };
/** 100t² − 160t + 48 = 0: small enough to work on a board. */
export const BOARD: Edit = { vx1: 10, r1: 2, x2: 8, y2: 3, r2: 3 };
const IMPULSE: Edit = { ...BOARD, model: 'impulse', coords: 'physics' };

const POINTS: Edit = { r1: 0, r2: 0, duration: null };
const IN_KM: Edit = { coords: 'physics', units: 'km' };

const AT_SEA: Edit = { ...POINTS, ...IN_KM, angles: 'bearing' };
const clockAt = (hours: number) => ({ text: `${hours}:00`, value: Exact.of(3600 * hours) });

/** What a bare address shows: whole numbers, t₀ = 0.5, and outlines that stand apart. */
export const OPENING_SCENE = sceneFrom({ ...BOARD, x2: 9 });

/** What a link shows when it has keys, but none of a sphere. */
export const DEMO_SCENE = sceneFrom({ ...ORIGINAL, vx1: 240, vy1: 180 });

// Its scene is made when it is first looked at.
const example = (tab: TabName, values: Edit, display: Partial<Display> = {}) =>
  mapLazily({ view: values }, () => plainView(sceneFrom(values), { ...display, tab }));

const DEMO_WINDOW = { centre: { x: 400, y: 300 }, width: 800, height: 600 };

export const EXAMPLES = {
  demo: { view: plainView(DEMO_SCENE) },
  original: { view: { ...plainView(sceneFrom(ORIGINAL)), camera: DEMO_WINDOW } },
  board: example('when', BOARD),
  graze: example('when', { ...BOARD, y2: 5 }),
  miss: example('when', { ...BOARD, y2: 6 }),
  tooLate: example('when', { ...BOARD, x2: 20 }),
  movingAway: example('when', { ...BOARD, x2: -8 }),
  sameVelocity: example('when', { ...BOARD, vx2: 10, model: 'impulse' }),
  overlap: example('when', { ...BOARD, x2: 3, y2: 0 }),
  bothMoving: example('when', {
    vx1: 12,
    vy1: 4,
    r1: 2,
    x2: 12,
    y2: -3,
    vx2: -4,
    vy2: 16,
    r2: 3,
    model: 'impulse',
  }),
  walkers: example('when', { ...POINTS, x1: 1, y1: 2, vx1: 3, vy1: 1, x2: 17, y2: -2, vx2: -1, vy2: 2 }),
  ships: example('when', {
    ...POINTS,
    ...IN_KM,
    angles: 'bearing',
    speed1: 18,
    angle1: 60,
    x2: 40,
    y2: -10,
    speed2: 24,
    angle2: 330,
  }),
  radar: example('when', { ...POINTS, ...IN_KM, vx1: 12, x2: 30, y2: 9, within: 15 }),
  intercept: example('when', {
    ...AT_SEA,
    clock: clockAt(14),
    steer: 1,
    speed1: 30,
    range2: 9,
    bearing2: 50,
    speed2: 20,
    angle2: 160,
  }),
  twoCourses: example('when', {
    ...AT_SEA,
    steer: 1,
    speed1: 16,
    range2: 6,
    bearing2: 290,
    speed2: 22,
    angle2: 70,
  }),
  tooSlow: example('when', {
    ...AT_SEA,
    steer: 1,
    speed1: 12,
    range2: 10,
    bearing2: 300,
    speed2: 20,
    angle2: 60,
  }),
  lateStart: example('when', {
    ...POINTS,
    ...IN_KM,
    clock: clockAt(10),
    x1: -6,
    y1: 2,
    vx1: 8,
    vy1: 6,
    start2: clockAt(11),
    x2: 30,
    y2: 4,
    vx2: -6,
    vy2: 8,
  }),
  inSight: example('when', {
    ...AT_SEA,
    clock: clockAt(13),
    speed1: 14.5,
    angle1: 75,
    range2: 16,
    bearing2: 122,
    speed2: 11,
    angle2: 340,
    within: 5,
  }),
  lead: example('code', { ...POINTS, steer: 1, speed1: 13, x1: 1, y1: 2, x2: 25, y2: 2, vy2: 5 }),
  aircraft: example('when', {
    ...POINTS,
    ...IN_KM,
    dims: 3,
    x1: -8,
    y1: -4,
    z1: 2,
    vx1: 480,
    vy1: 240,
    vz1: 60,
    x2: 6,
    y2: -6,
    z2: 7,
    vx2: -300,
    vy2: 360,
    vz2: -30,
  }),
  mirror: example('bounce', { ...BOARD, coords: 'physics' }),
  billiards: example('bounce', IMPULSE),
  inelastic: { ...example('bounce', { ...IMPULSE, e: 0.5 }), spotlight: 'conservation' },
  heavy: example('bounce', { ...IMPULSE, m2: 1e6 }),
  headOn: example('bounce', { ...IMPULSE, x2: 13, y2: 0, vx2: -6, m2: 3 }, { momentumArrows: true }),
  tunnel: example('tunnelling', { ...BOARD, vx1: 40 }, { substeps: 3 }),
  moreIsWorse: example('tunnelling', { ...BOARD, vx1: 40, x2: 20 }, { substeps: 2 }),
  bullet: example('tunnelling', { ...BOARD, vx1: 1e6 }, { substeps: 64 }),
  codeHit: example('code', BOARD),
  rounding: example('code', { vx1: 1, r1: 0.1, x2: 0.3, r2: 0.2 }),
} satisfies Record<string, Example<Scene, Display>>;
