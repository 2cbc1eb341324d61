// Version 3: explosions, pendulums and bounces, in numbers. With g = 9.8, a speed of 1.4n m/s climbs n²/10 m.
import type { Random } from '../../math/random.ts';
import { advance, length, scale, isZero, vec } from '../../math/vector.ts';
import { anyVector, areTidy, byLevel, turned, type Deck } from './deck.ts';
import { rollMasses, rollRestitution } from './rolled-impact.ts';
import { decimal, storyCard, type StoryRoll } from './story.ts';

const speedOf = (n: number) => 1.4 * n;
const heightOf = (speed: number) => decimal((speed * speed) / 19.6);

/** Two pieces of a body that has this velocity. B leaves forwards, and A falls behind. */
function rollPieces(random: Random, u: number) {
  const [{ m1, m2 }, gain] = [rollMasses(random), random.between(2, 20)];
  const loss = (m2 * gain) / m1;
  const released = (m1 * loss * loss + m2 * gain * gain) / 2;
  return (
    loss <= 30 &&
    areTidy(1, loss, released) && { m1, m2, v1: decimal(u - loss), v2: u + gain, released: decimal(released) }
  );
}

const recoil =
  (isMoving: boolean): StoryRoll =>
  (random) => {
    const u = isMoving ? random.between(2, 12) : 0;
    const pieces = rollPieces(random, u);
    return pieces && { burst: 1, m1: pieces.m1, m2: pieces.m2, ux1: u, vx2: pieces.v2 };
  };

const releasedGiven: StoryRoll = (random) => {
  const pieces = rollPieces(random, 0);
  return pieces && { burst: 1, m1: pieces.m1, m2: pieces.m2, ux1: 0, released: pieces.released };
};

/** The third piece leaves at a whole speed, along neither axis. */
const threePieces: StoryRoll = (random) => {
  const [{ m1, m2 }, m3] = [rollMasses(random), random.between(1, 5)];
  const [u, v1] = [vec(random.between(0, 4), 0), anyVector(10, random)];
  const v3 = scale(turned(vec(3, 4), random), random.between(1, 3));
  const v2 = scale(advance(advance(scale(u, m1 + m2 + m3), v1, -m1), v3, -m3), 1 / m2);
  const isFit = areTidy(0, v2.x, v2.y) && length(v2) < 20 && !isZero(v1) && length(v2) > 0.5;
  return (
    isFit && {
      burst: 1,
      name3: 'C',
      m1,
      m2,
      m3,
      ux1: u.x,
      uy1: 0,
      vx1: v1.x,
      vy1: v1.y,
      vx2: decimal(v2.x),
      vy2: decimal(v2.y),
    }
  );
};

const bounce =
  (givesRise: boolean): StoryRoll =>
  (random) => {
    const [speed, e] = [speedOf(random.between(2, 12)), random.between(3, 9) / 10];
    const keys = { with: 'wall', drop1: heightOf(speed) };
    if (givesRise) return { ...keys, rise1: heightOf(e * speed) };
    return (
      areTidy(2, heightOf(e * speed)) && {
        ...keys,
        m1: random.pick([0.05, 0.1, 0.15, 0.2, 0.25, 0.4, 0.5, 0.6]),
        e,
      }
    );
  };

/** A bullet lodges in a hanging block. */
const ballistic: StoryRoll = (random) => {
  const [m1, ratio] = [
    random.pick([0.005, 0.01, 0.02, 0.025, 0.04, 0.05]),
    random.pick([40, 50, 60, 80, 100, 120, 150, 200]),
  ];
  const speed = speedOf(random.between(2, 6) / 2);
  return { stick: 1, m1, m2: decimal(m1 * (ratio - 1)), ux2: 0, rise1: heightOf(speed) };
};

/** A swings down into B, which swings up or slides away. */
const swing =
  (slides: boolean): StoryRoll =>
  (random) => {
    const [{ m1, m2 }, speed, e] = [
      rollMasses(random),
      speedOf(random.between(2, 8) / 2),
      rollRestitution(random),
    ];
    const [v2, mu] = [
      (m1 * (1 + e) * speed) / (m1 + m2),
      slides ? random.pick([0.1, 0.2, 0.25, 0.4, 0.5]) : 1,
    ];
    const isFit = areTidy(2, v2) && areTidy(3, (v2 * v2) / 19.6 / mu);
    return isFit && { m1, m2, ux2: 0, e, drop1: heightOf(speed), ...(slides && { mu }) };
  };

export const PHYSICS_DECKS = {
  explosion: byLevel(
    [storyCard(recoil(false), 'v1.x,impulse,released')],
    [storyCard(recoil(true), 'v1.x,impulse,released'), storyCard(releasedGiven, 'v1.speed,v2.speed,impulse')],
    [storyCard(threePieces, 'v3.x,v3.y,v3.speed')],
  ),
  height: byLevel(
    [storyCard(bounce(false), 'u1.speed,rise1,impulse'), storyCard(bounce(true), 'u1.speed,v1.speed,e')],
    [storyCard(ballistic, 'v1.speed,u1.speed,energy.lost')],
    [storyCard(swing(false), 'u1.speed,v2.speed,rise2'), storyCard(swing(true), 'u1.speed,v2.speed,slide2')],
  ),
} satisfies Record<string, Deck>;
