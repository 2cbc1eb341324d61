// Version 3: impacts in letters, as further mechanics examines them.
import type { Random } from '../../math/random.ts';
import { vec } from '../../math/vector.ts';
import { areTidy, byLevel, type Deck } from './deck.ts';
import { ALONG_X, rollMasses, rollRestitution, workedForwards } from './rolled-impact.ts';
import {
  decimal,
  fractionText,
  isSimple,
  lowest,
  multiple,
  RESTITUTIONS,
  rollRatio,
  storyCard,
  type Fraction,
  type StoryRoll,
} from './story.ts';

/** Masses am and bm, with velocities cu and du. */
function rollPair(random: Random, bothMove: boolean) {
  const [a, b] = rollRatio(random, 9);
  const [c, d] = [random.between(1, 8), bothMove ? random.pick([-3, -2, -1, -1, 1, 2]) : 0];
  const keys = { m1: multiple(a, 'm'), m2: multiple(b, 'm'), ux1: multiple(c, 'u'), ux2: multiple(d, 'u') };
  /** The velocities afterwards, as multiples of u. */
  const after = ([p, q]: Fraction): [Fraction, Fraction] => [
    [(a * c + b * d) * q - b * p * (c - d), (a + b) * q],
    [(a * c + b * d) * q + a * p * (c - d), (a + b) * q],
  ];
  return { a, b, c, d, keys, after, isFit: c > d && isSimple([c - d, a + b], 7) };
}

const inTermsOfE =
  (bothMove: boolean): StoryRoll =>
  (random) => {
    const { keys, isFit } = rollPair(random, bothMove);
    return isFit && { ...keys, e: 'e' };
  };

const inTermsOfK: StoryRoll = (random) => {
  const [{ keys, a, c }, [p, q]] = [rollPair(random, false), random.pick(RESTITUTIONS)];
  return a < 7 && isSimple([a * c, q], 3) && { ...keys, m2: 'km', e: fractionText([p, q]) };
};

/** A turns back when e is over (ac + bd)/b(c − d). */
const reversal =
  (bothMove: boolean): StoryRoll =>
  (random) => {
    const { a, b, c, d, keys } = rollPair(random, bothMove);
    const [top, bottom] = [a * c + b * d, b * (c - d)];
    const isFit =
      top > 0 && top < bottom && isSimple([top, bottom]) && isSimple([c - d, a + b], bothMove ? 7 : 13);
    return isFit && { ...keys, e: 'e', fact1: 'turns1' };
  };

/** A turns back when k is over a/e. */
const reversalInK: StoryRoll = (random) => {
  const keys = inTermsOfK(random);
  return keys && { ...keys, fact1: 'turns1' };
};

/** A turns back, and B comes off a wall after it: it catches A up when e is over the ratio of their speeds. */
const offWall =
  (fact: 'i2.again' | 'i2.notagain'): StoryRoll =>
  (random) => {
    const [{ keys, after, c, d }, e] = [
      rollPair(random, random.pick([true, false])),
      random.pick(RESTITUTIONS),
    ];
    const [v1, v2] = after(e);
    const isFit =
      c > d &&
      v1[0] < 0 &&
      -v1[0] < v2[0] &&
      [v1, v2].every((v) => isSimple(v, 6)) &&
      isSimple([v1[0], v2[0]]);
    return isFit && { ...keys, e: fractionText(e), i2carry: 2, i2with: 'wall', i2e: 'e', fact1: fact };
  };

const lossGiven: StoryRoll = (random) => {
  const [u1, u2] = [vec(random.between(2, 14), 0), vec(random.pick([0, 0, -1, -2, -3, -4, 1]), 0)];
  const impact = workedForwards({ ...rollMasses(random), u1, u2, e: rollRestitution(random), line: ALONG_X });
  if (!impact || !areTidy(1, impact.v1.x, impact.v2.x, impact.lost)) return false;
  return {
    m1: impact.m1,
    m2: impact.m2,
    ux1: u1.x,
    ux2: u2.x,
    fact1: `energy.lost:is:${decimal(impact.lost)}`,
  };
};

/** The share of the energy that is lost is ab(c − d)²(1 − e²)/(a + b)(ac² + bd²). */
const shareGiven: StoryRoll = (random) => {
  const [{ a, b, c, d, keys, after }, [p, q]] = [
    rollPair(random, random.pick([true, false])),
    random.pick(RESTITUTIONS),
  ];
  const share: Fraction = [a * b * (c - d) ** 2 * (q * q - p * p), (a + b) * (a * c * c + b * d * d) * q * q];
  const isFit = c > d && isSimple(share, 25) && after([p, q]).every((v) => isSimple(v, 8));
  return isFit && { ...keys, e: 'e', fact1: `energy.lost:is:${fractionText(share)}:energy.before` };
};

/** With B at rest, that share is k(1 − e²)/(a + k). */
const massFromShare: StoryRoll = (random) => {
  const [{ a, b, keys, after }, [p, q]] = [rollPair(random, false), random.pick(RESTITUTIONS)];
  const share: Fraction = [b * (q * q - p * p), (a + b) * q * q];
  const isFit = isSimple(share, 25) && after([p, q]).every((v) => isSimple(v, 8));
  return (
    isFit && {
      ...keys,
      m2: 'km',
      e: fractionText([p, q]),
      fact1: `energy.lost:is:${fractionText(share)}:energy.before`,
    }
  );
};

/** A's own energy gives its speed, and a second fact its direction. */
const ownEnergy: StoryRoll = (random) => {
  const [{ c, keys, after }, e] = [rollPair(random, false), random.pick(RESTITUTIONS)];
  const [v1, v2] = after(e);
  const [top, bottom] = lowest([v1[0], v1[1] * c]);
  const isFit = top !== 0 && bottom <= 6 && isSimple(v2, 8);
  return (
    isFit && {
      ...keys,
      e: 'e',
      fact1: `energy1.after:is:${top * top}/${bottom * bottom}:energy1.before`,
      fact2: top < 0 ? 'turns1' : 'keeps1',
    }
  );
};

const TANGENTS: readonly Fraction[] = [
  [1, 3],
  [1, 2],
  [2, 3],
  [3, 4],
  [1, 1],
  [4, 3],
  [3, 2],
  [2, 1],
  [3, 1],
];

/** Off a wall at θ to it, it turns through a right angle when tan²θ = 1/e. */
const squareTurn: StoryRoll = (random) => {
  const [p, q] = random.pick(RESTITUTIONS);
  return {
    with: 'wall',
    wx: 1,
    uspeed1: q * random.between(1, 14),
    uslant1: 'θ',
    e: `${p * p}/${q * q}`,
    fact1: 'deflection1:is:90',
  };
};

/** It keeps cos²θ + e² sin²θ of its energy. */
const energyOffWall: StoryRoll = (random) => {
  const [[p, q], [rise, run]] = [random.pick(RESTITUTIONS), random.pick(TANGENTS)];
  const share: Fraction = [(run * q) ** 2 + (rise * p) ** 2, (run * run + rise * rise) * q * q];
  const keys = { with: 'wall', wx: 1, m1: 'm', uspeed1: multiple(random.between(1, 6), 'u'), uslant1: 'θ' };
  return (
    isSimple(share, 40) && {
      ...keys,
      e: fractionText([p, q]),
      fact1: `energy.after:is:${fractionText(share)}:energy.before`,
    }
  );
};

/** Off a sphere at rest, it turns through a right angle when tan²θ = (eb − a)/(a + b). */
const glancing: StoryRoll = (random) => {
  const [[a, b], [p, q]] = [rollRatio(random, 15), random.pick(RESTITUTIONS)];
  const [top, bottom] = lowest([p * b - a * q, (a + b) * q]);
  const keys = {
    m1: multiple(a, 'm'),
    m2: multiple(b, 'm'),
    uspeed1: multiple(random.between(1, 8), 'u'),
    uslant1: 'θ',
    uspeed2: 0,
    cx: 1,
  };
  return (
    top > 0 &&
    (bottom <= 5 || [top, bottom].every((each) => Number.isInteger(Math.sqrt(each)))) && {
      ...keys,
      e: fractionText([p, q]),
      fact1: 'deflection1:is:90',
    }
  );
};

export const ALGEBRA_DECKS = {
  letters: byLevel(
    [storyCard(inTermsOfE(false), 'v1.x,v2.x,impulse')],
    [storyCard(inTermsOfE(true), 'v1.x,v2.x,energy.lost')],
    [storyCard(inTermsOfK, 'v1.x,v2.x,impulse')],
  ),
  range: byLevel(
    [storyCard(reversal(false), 'v2.speed,v1.speed,e')],
    [storyCard(reversal(true), 'v2.speed,v1.speed,e'), storyCard(reversalInK, 'v2.speed,v1.speed,letter.k')],
    [
      storyCard(offWall('i2.again'), 'v1.x,v2.x,letter.e'),
      storyCard(offWall('i2.notagain'), 'v1.x,v2.x,letter.e'),
    ],
  ),
  energy: byLevel(
    [storyCard(lossGiven, 'e,v1.x,v2.x')],
    [storyCard(shareGiven, 'e,v1.x,v2.x')],
    [storyCard(massFromShare, 'letter.k,v2.x,impulse'), storyCard(ownEnergy, 'v1.x,v2.x,e')],
  ),
  angle: byLevel(
    [storyCard(squareTurn, 'letter.θ.tan,letter.θ,v1.speed')],
    [storyCard(energyOffWall, 'letter.θ.tan,letter.θ,v1.slant.tan')],
    [storyCard(glancing, 'letter.θ.tan,letter.θ,energy.lost/energy.before')],
  ),
} satisfies Record<string, Deck>;
