// Version 1: two spheres during one step. It works in small whole numbers.
import type { Edit } from '../../explore/fields.ts';
import { TOPIC_ASKS } from '../../explore/questions/asks.ts';
import { sceneFrom } from '../../explore/scene.ts';
import type { Random } from '../../math/random.ts';
import { add, dot, vec, type Vec } from '../../math/vector.ts';
import type { Outcome } from '../../physics/types.ts';
import type { Exercise } from '../exercise.ts';
import type { FIRST_TOPICS } from '../sheet-plan.ts';
import { turned, type Deck } from './deck.ts';

type Topic = (typeof FIRST_TOPICS)[number];

/** What a problem is built to show. */
type Card = Outcome | 'surd' | 'caught' | 'missed';

const FIRST_DECK: Card[] = ['hit', 'hit', 'miss', 'too-late', 'not-approaching', 'graze'];
const WHEN_DECKS: Card[][] = [
  FIRST_DECK,
  [...FIRST_DECK, 'overlap'],
  [...FIRST_DECK.slice(1), 'surd', 'surd', 'overlap', 'no-relative-motion'],
];

function cardsOf(topic: Topic, level: number): Card[] {
  if (topic === 'when') return WHEN_DECKS[level - 1] ?? FIRST_DECK;
  return topic === 'tunnelling' ? ['caught', 'caught', 'missed', 'missed'] : ['hit'];
}

/** Times are counted in twentieths of the step, so that every tidy one is a whole number. */
const STEP = 20;

interface Geometry {
  readonly d: Vec;
  readonly w: Vec;
  readonly R: number;
  /** From centre 2 to centre 1 at the first root; its length is R. */
  readonly contact: Vec;
}

/** Works backwards from a contact on a 3-4-5 triangle or an axis, at a tidy time. */
function drawGeometry(topic: Topic, level: number, card: Card, random: Random): Geometry {
  const isHeadOn = topic === 'momentum' && level === 1;
  const [across, up, R] =
    !isHeadOn && random.between(0, 3) > 0
      ? random.pick([
          [3, 4, 5],
          [3, 4, 5],
          [6, 8, 10],
        ] as const)
      : random.pick([2, 3, 4, 5, 6].map((size) => [size, 0, size] as const));
  const contact = turned(vec(across, up), random);
  const speeds = topic === 'tunnelling' ? [20, 25, 30, 40, 50] : [4, 5, 8, 10, 12, 15, 16, 20];
  const slanted =
    topic === 'tunnelling'
      ? vec(5 * random.between(1, 8), 5 * random.between(1, 6))
      : vec(random.between(1, 16), random.between(1, 12));
  const w = turned(
    level === 1 || (level === 2 && random.between(0, 5) === 0) ? vec(random.pick(speeds), 0) : slanted,
    random,
  );
  const time = random.between(-2 * STEP, 2 * STEP);
  const nudge = () =>
    card === 'miss' || card === 'surd' || card === 'no-relative-motion' ? random.between(-3, 3) : 0;
  const d = vec(contact.x - (time * w.x) / STEP + nudge(), contact.y - (time * w.y) / STEP + nudge());
  return { d, w: card === 'no-relative-motion' ? vec(0, 0) : w, R, contact };
}

/** What a geometry shows, or null when its numbers are not fit for a sheet. */
function cardOf({ d, w, R }: Geometry, substeps: number | null): Card | null {
  const [a, halfB, c] = [dot(w, w), dot(d, w), dot(d, d) - R * R];
  if (
    !Number.isInteger(d.x) ||
    !Number.isInteger(d.y) ||
    Math.max(Math.abs(d.x), Math.abs(d.y)) > (substeps ? 30 : 18)
  )
    return null;
  if (c === 0 || dot(d, d) < 4) return null;
  if (a === 0) return c > 0 ? 'no-relative-motion' : null;
  const quarterDelta = halfB * halfB - a * c;
  if (quarterDelta < 0) return halfB < 0 && -halfB <= a ? 'miss' : null;

  const root = Math.round(Math.sqrt(quarterDelta));
  if (root * root !== quarterDelta)
    return c > 0 && halfB < 0 && a + 2 * halfB + c < 0 && a <= 100 ? 'surd' : null;
  const [entry, exit] = [(STEP * (-halfB - root)) / a, (STEP * (-halfB + root)) / a];
  if (!Number.isInteger(entry) || !Number.isInteger(exit)) return null;
  if (entry < 0) return exit > 0 ? 'overlap' : 'not-approaching';
  if (entry >= STEP) return entry > STEP ? 'too-late' : null;
  if (entry === exit) return 'graze';
  if (substeps === null) return 'hit';
  if (exit >= STEP) return null;
  return Math.ceil((entry * substeps) / STEP) * STEP <= exit * substeps ? 'caught' : 'missed';
}

const hasTwoDecimals = (top: number, bottom: number) => (100 * top) % bottom === 0;

/** Masses and restitution that keep the bounce to two decimals, or null. */
function drawBounce(
  topic: Topic,
  level: number,
  { d, w, R, contact }: Geometry,
  random: Random,
): Edit | null {
  const closing = -dot(w, contact);
  const isHeadOn = w.x * d.y === w.y * d.x;
  // The contact must be the first root, not the exit.
  if (closing <= 0 || isHeadOn !== (topic === 'momentum' && level === 1)) return null;
  if (topic === 'bounce') return {};
  const [m1, m2] = random.pick([
    [1, 1],
    [2, 2],
    [1, 3],
    [3, 1],
    [2, 3],
    [3, 2],
    [1, 4],
    [4, 1],
  ] as const);
  const halves = random.pick(level === 1 ? [2] : level === 2 ? [2, 1] : [2, 1, 1, 0]);
  const [push, share] = [(2 + halves) * closing, 2 * (m1 + m2) * R];
  const isTidy =
    hasTwoDecimals(push * m1 * m2, share) &&
    [m1, m2].every(
      (mass) =>
        hasTwoDecimals(push * mass * contact.x, share * R) &&
        hasTwoDecimals(push * mass * contact.y, share * R),
    ) &&
    hasTwoDecimals((4 - halves * halves) * closing * closing * m1 * m2, 8 * (m1 + m2) * R * R);
  return isTidy ? { model: 'impulse', coords: 'physics', m1, m2, e: halves / 2 } : null;
}

function drawExercise(
  topic: Topic,
  level: number,
  card: Card,
  random: Random,
  used: Set<string>,
): Exercise | null {
  const geometry = drawGeometry(topic, level, card, random);
  const substeps = topic === 'tunnelling' ? random.pick(level === 1 ? [2, 4, 5] : [2, 3, 4, 5, 6]) : null;
  if (cardOf(geometry, substeps) !== card) return null;
  const { d, w, R } = geometry;
  const key = [d.x, d.y, w.x, w.y, R].join();
  const bounce = topic === 'bounce' || topic === 'momentum' ? drawBounce(topic, level, geometry, random) : {};
  if (!bounce || used.has(key)) return null;

  // Mirror is physical only against a fixed sphere 2.
  const bothMove =
    card === 'no-relative-motion' ||
    (topic !== 'bounce' && (level === 3 || (level === 2 && random.between(0, 2) === 0)));
  const v2 = bothMove ? turned(vec(random.between(1, 5), random.between(0, 4)), random) : vec(0, 0);
  const v1 = add(w, v2);
  if (v1.x === 0 && v1.y === 0) return null;
  const start = level === 1 ? vec(0, 0) : vec(random.between(-4, 4), random.between(-4, 4));
  const r1 = random.between(Math.ceil(R / 4), Math.floor((3 * R) / 4));
  used.add(key);
  const values = {
    x1: start.x,
    y1: start.y,
    vx1: v1.x,
    vy1: v1.y,
    r1,
    x2: start.x - d.x,
    y2: start.y - d.y,
    vx2: v2.x,
    vy2: v2.y,
    r2: R - r1,
  };
  const scene = sceneFrom({ ...values, ...bounce });
  return { page: 'explore', scene, substeps: substeps ?? 1, asks: TOPIC_ASKS[topic] };
}

const deck =
  (topic: Topic): Deck =>
  (level) =>
    cardsOf(topic, level).map((card) => (random, used) => drawExercise(topic, level, card, random, used));

export const SWEEP_DECKS = {
  when: deck('when'),
  bounce: deck('bounce'),
  momentum: deck('momentum'),
  tunnelling: deck('tunnelling'),
};
