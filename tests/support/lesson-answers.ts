// The answers of lessons 4 to 6, worked out from each step's givens with none of the app's physics.
// Each is a number, the start of the right option, or a goal's solution.

const TICK = 1e-4;
const ticks = (end) => Array.from({ length: Math.round(end / TICK) + 1 }, (_, tick) => tick * TICK);

/** Ship 1 as seen from ship 2. */
const seen = ({ x2, y2, vx1, vy2 }, t) => ({ x: vx1 * t - x2, y: -y2 - vy2 * t });
const apart = (values, t) => Math.hypot(seen(values, t).x, seen(values, t).y);
const closest = (values) => ticks(5).reduce((best, t) => (apart(values, t) < apart(values, best) ? t : best));

/** A direct impact, by the textbook's formulas. */
function impactOf({ setups: [{ givens, sticks }] }) {
  const [m1, m2, u1, u2] = ['m1', 'm2', 'ux1', 'ux2'].map((key) => Number(givens[key].text));
  const [e, momentum] = [sticks ? 0 : Number(givens.e.text), m1 * u1 + m2 * u2];
  const [v1, v2] = [-m2, m1].map((mass) => (momentum + mass * e * (u1 - u2)) / (m1 + m2));
  const energy = (first, second) => (m1 * first ** 2 + m2 * second ** 2) / 2;
  const kept = energy(v1, v2) / energy(u1, u2);
  return { m1, m2, momentum, v1, kept, approach: u1 - u2, separation: v2 - v1 };
}

const onImpact = (answer) => (step) => answer(impactOf(step.stage.view.scene));

/** The one ratio of separation to approach in an experiment's samples, which must differ in their approach. */
function ratioOf({ experiment }) {
  const trials = experiment.samples.map(impactOf);
  const ratios = new Set(trials.map(({ approach, separation }) => (separation / approach).toFixed(9)));
  return ratios.size === 1 && new Set(trials.map(({ approach }) => approach)).size >= 3 && Number(...ratios);
}

/** Equal spheres in an upright box or none, in tiny steps. With `bounces` false, they pass through everything. */
function play({ spheres, walls, e, duration }, bounces = true) {
  const balls = spheres.map((sphere) => ({ ...sphere }));
  const contacts = [];
  for (const t of ticks(duration).slice(1)) {
    for (const ball of balls) [ball.x, ball.y] = [ball.x + ball.vx * TICK, ball.y + ball.vy * TICK];
    const meet = (...names) =>
      (bounces || !contacts.some((each) => each.names.join() === names.join())) &&
      contacts.push({ t, names });
    for (const [index, ball] of balls.entries()) {
      for (const [axis, size] of walls.length > 0 ? Object.entries({ x: walls[1].bx, y: walls[1].by }) : []) {
        const speed = ball[`v${axis}`];
        if (speed > 0 ? ball[axis] < size - ball.r : speed === 0 || ball[axis] > ball.r) continue;
        meet(index + 1, 'wall');
        if (bounces) ball[`v${axis}`] = -speed;
      }
      for (const [place, other] of [...balls.entries()].slice(index + 1)) {
        const [dx, dy] = [other.x - ball.x, other.y - ball.y];
        const closing = ((ball.vx - other.vx) * dx + (ball.vy - other.vy) * dy) / (dx * dx + dy * dy);
        if (Math.hypot(dx, dy) > ball.r + other.r || closing <= 0) continue;
        meet(index + 1, place + 1);
        const push = bounces ? ((1 + e) / 2) * closing : 0;
        [ball.vx, ball.vy] = [ball.vx - push * dx, ball.vy - push * dy];
        [other.vx, other.vy] = [other.vx + push * dx, other.vy + push * dy];
      }
    }
  }
  return { balls, contacts, pairs: contacts.map(({ names }) => names.join()) };
}

const onTable = (answer) => (step) => answer(step.stage.view.scene, step.stage.view.display);

/** The first impact's givens, with each letter as 1, and its velocities afterwards along its line, for a restitution. */
function bounceOf({ stage }, restitution) {
  const [{ givens, with: obstacle }, next] = stage.view.scene.setups;
  const {
    m1,
    m2,
    ux1,
    uy1 = 0,
    e,
  } = Object.fromEntries(Object.entries(givens).map(([key, { value }]) => [key, value.toNumber()]));
  const taken = restitution ?? e;
  if (obstacle === 'wall') return { before: [ux1, uy1], after: [ux1, -taken * uy1], e };
  const [v1, v2] = [m1 - taken * m2, m1 * (1 + taken)].map((share) => (share * ux1) / (m1 + m2));
  const lost = (m1 * (ux1 ** 2 - v1 ** 2) - m2 * v2 ** 2) / 2;
  return {
    v1,
    v2,
    lost,
    back: -next?.givens.e.value.toNumber() * v2,
    travel: next?.givens.travel?.value.toNumber(),
  };
}

/** What is linear in e, as a formula, and the e at which it is 0. */
function inTermsOfE(step, of) {
  const [start, end] = [0, 1].map((e) => of(bounceOf(step, e)));
  return { formula: `(${start}+(${end - start})e)`, root: start / (start - end) };
}

export const BY_HAND = {
  turnsBack: (step) => bounceOf(step, 0).v1 > 0 && bounceOf(step, 1).v1 < 0 && 'It depends',
  inLetters: (step) => `${inTermsOfE(step, ({ v1 }) => v1).formula}u`,
  reversal: (step) => `e > ${inTermsOfE(step, ({ v1 }) => v1).root}`,
  offTheWall: (step) => `${inTermsOfE(step, ({ back }) => back).formula}u`,
  chase: (step) => bounceOf(step).v1 > bounceOf(step).back && 'Yes',
  secondRange: (step) => `e < ${inTermsOfE(step, ({ v1, back }) => v1 - back).root}`,
  boundary: (step) => Math.abs(bounceOf(step).v1 - bounceOf(step).back) < 1e-12 && 'The gap never',
  howLong(step) {
    const { v1, v2, back, travel } = bounceOf(step);
    return travel / v2 + (travel - (v1 * travel) / v2) / (v1 - back);
  },

  whichPart: (step) => bounceOf(step).after[0] === bounceOf(step).before[0] && 'Only the part towards',
  speedOff: (step) => Math.hypot(...bounceOf(step).after),
  noMirror: (step) => bounceOf(step).after[1] < bounceOf(step).after[0] && 'At less',
  tangent: (step) => inTermsOfE(step, ({ after: [along, away] }) => away / along).formula,
  whichWay: (step) => bounceOf(step).v2 > 0 && 'Along the line',
  alongTheLine: (step) => bounceOf(step).v2,
  glancingEnergy: (step) => bounceOf(step).lost,
  squareTurn: (step) => 1 / Math.sqrt(bounceOf(step).e),
  courses: ({ values: { x2, y2, vx1, vy2 } }) => -y2 / vy2 < x2 / vx1 && 'Ship 2',
  seenFromDeck: ({ values }) =>
    seen(values, 1).x > seen(values, 0).x &&
    seen(values, 1).y < seen(values, 0).y &&
    'Between east and south',
  relativeSpeed: ({ values: { vx1, vy2 } }) => Math.hypot(vx1, vy2),
  closestTime: ({ values }) => closest(values),
  closestDistance: ({ values }) => apart(values, closest(values)),
  inSight: ({ values }) => ticks(5).filter((t) => apart(values, t) <= values.within).length * TICK,
  intercept: ({ values: { x2, y2, vx1 } }) => ({ vy2: -y2 / (x2 / vx1) }),
  steadyBearing: ({ values }) => apart(values, closest(values)) < 1e-9 && 'You are on a collision course',

  totalMomentum: onImpact(({ momentum }) => momentum),
  together: onImpact(({ v1 }) => v1),
  energyKept: onImpact(({ kept }) => kept === 10 / 25 && 'Less'),
  twoUnknowns: onImpact(
    ({ m1, m2, momentum, v1 }) => m2 * 5 === momentum && m1 + m2 * 3.5 === momentum && v1 === 1 && 'Both',
  ),
  approach: onImpact(({ approach }) => approach),
  proportional: (step) => ratioOf(step) === 0.5 && 'half',
  heavier: onImpact(({ v1, separation }) => v1 === -1.25 && separation === 2.5 && 'At the same speed'),
  law: (step) =>
    onImpact(({ approach, separation }) => separation / approach)(step).toFixed(9) ===
      ratioOf(step).toFixed(9) && ratioOf(step),

  pairs: onTable(({ spheres }) => spheres.flatMap((_, index) => spheres.slice(index + 1)).length),
  wall: onTable((scene) => play(scene).contacts[0].t),
  onlyEarliest: onTable(
    (scene) => play(scene, false).pairs.includes('1,3') && !play(scene).pairs.includes('1,3') && 'No',
  ),
  stillGood: onTable((scene) => {
    const [earliest, ...others] = play(scene, false).contacts;
    return (
      others.length === 5 &&
      others.filter(({ names }) => !names.some((name) => earliest.names.includes(name))).length
    );
  }),
  meetAgain: onTable((scene) => play(scene).pairs.join(' ') === '1,2 2,3 1,2' && 'Sphere 1 hits sphere 2'),
  escape: onTable(({ spheres: [{ x, vx, r }], walls }, { stepRate }) => {
    const gaps = [1, 2, 3].map((steps) => walls[1].bx - x - (vx * steps) / stepRate);
    return gaps.every((gap) => Math.abs(gap) > r) && gaps[2] < 0 && 'It goes through';
  }),
  timeLeft: onTable((scene) => Number(play(scene).balls[0].x.toFixed(2))),
  loop: onTable((scene) => play(scene).contacts.length),
};
