// An oracle for stories in a straight line: floating point, forwards only, and nothing of the solver's.

/** Each impact is { with, carry, mass, velocity, e }; an e of null sticks. Null when some impact does not happen. */
export function runStory({ mass, velocity, impacts }) {
  const first = { mass, velocity };
  let [order, last] = [[first], [first]];
  const told = [];
  for (const impact of impacts) {
    const own = last[impact.carry - 1] ?? last[0];
    const before = told.at(-1);
    const side = !before ? 1 : own === last[0] ? -before.side : before.side;
    const place = order.indexOf(own);
    const neighbour = order[place + side];
    const fresh =
      impact.with === 'wall'
        ? { mass: Infinity, velocity: 0 }
        : { mass: impact.mass, velocity: impact.velocity };
    const isKnown = impact.with === 'partner' || (impact.with === 'wall' && neighbour?.mass === Infinity);
    // A new body needs room, and a partner must be a sphere.
    if (isKnown ? !neighbour || (impact.with === 'partner' && neighbour.mass === Infinity) : neighbour)
      return null;
    const other = isKnown ? neighbour : fresh;
    if (!isKnown) order = order.toSpliced(place + Math.max(0, side), 0, other);
    const [u1, u2] = [own.velocity, other.velocity];
    if ((u1 - u2) * side < 1e-9) return null;
    const push = ((1 + impact.e) * (u1 - u2)) / (1 / own.mass + 1 / other.mass);
    own.velocity -= push / own.mass;
    other.velocity += push / other.mass;
    last = other.mass === Infinity ? [own] : [own, other];
    const gaps = order.slice(1).map((right, at) => order[at].velocity - right.velocity);
    const way = Math.abs(u1) < 1e-12 ? 0 : Math.sign(u1);
    told.push({
      side,
      'v1.x': own.velocity,
      'v2.x': other.velocity,
      impulse: Math.abs(push),
      'energy.lost': (push * (u1 - u2) * (1 - impact.e)) / 2,
      /** Each word holds where its margin is positive. */
      margins: { turns1: -way * own.velocity, keeps1: way * own.velocity, done: -Math.max(...gaps) },
    });
  }
  return told;
}

/** The story's values, by the keys of a link. */
export function valuesOfStory({ mass, velocity, impacts }) {
  const entries = impacts.flatMap((impact, place) => {
    const own =
      impact.with === 'sphere' ? { m2: impact.mass, ux2: impact.velocity, e: impact.e } : { e: impact.e };
    return Object.entries(own).map(([key, value]) => [(place ? `i${place + 1}` : '') + key, value]);
  });
  return { m1: mass, ux1: velocity, ...Object.fromEntries(entries) };
}

export function storyWith(story, values) {
  const all = { ...valuesOfStory(story), ...values };
  const impacts = story.impacts.map((impact, place) => {
    const at = (key) => all[(place ? `i${place + 1}` : '') + key];
    return { ...impact, mass: at('m2'), velocity: at('ux2'), e: at('e') };
  });
  return { mass: all.m1, velocity: all.ux1, impacts };
}

export const shapeOfStory = ({ impacts }) =>
  Object.fromEntries(
    impacts.flatMap((impact, place) =>
      place
        ? [
            [`i${place + 1}with`, impact.with],
            [`i${place + 1}carry`, impact.carry],
          ]
        : [['with', impact.with]],
    ),
  );

export function rollStory(random) {
  for (;;) {
    const impacts = Array.from({ length: random.between(1, 4) }, (_, place) => ({
      with: random.pick(
        place > 1
          ? ['sphere', 'wall', 'partner', 'partner']
          : place
            ? ['sphere', 'wall']
            : ['sphere', 'sphere', 'sphere', 'wall'],
      ),
      carry: random.between(1, 2),
      mass: random.between(1, 6),
      velocity: random.between(-4, 3),
      e: random.between(1, 8) / 8,
    }));
    const story = { mass: random.between(1, 6), velocity: random.between(4, 9), impacts };
    if (runStory(story)) return story;
  }
}
