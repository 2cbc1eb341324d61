// Words for an exercise from the Impact page.

export const impactExercises = {
  kinds: {
    sphere: (one: number, other: number, isOblique: boolean, sticks: boolean) =>
      `Spheres ${one} and ${other} collide ${isOblique ? 'obliquely' : 'directly'}${sticks ? ' and stick together' : ''}.`,
    wall: (sphere: number, _other: number, isOblique: boolean, sticks: boolean) =>
      `Sphere ${sphere} hits a fixed wall ${isOblique ? 'obliquely' : 'at right angles'}${sticks ? ' and sticks to it' : ''}.`,
  },
  has: (sphere: number, facts: string) => `Sphere ${sphere} has ${facts}.`,
  when: { before: 'before the impact', after: 'after the impact' },
  mass: (mass: string) => `mass ${mass}`,
  velocity: (velocity: string, when: string) => `velocity ${velocity} ${when}`,
  speed: (speed: string, heading: string, when: string) =>
    `speed ${speed}${heading && ` ${heading}`} ${when}`,
  direction: (heading: string, when: string) => `a velocity ${heading} ${when}`,
  heading: {
    axis: (angle: string) => `at ${angle} from the x axis`,
    bearing: (angle: string) => `on a bearing of ${angle}`,
  },
  along: (direction: string) => `in the direction of ${direction}`,
  line: (direction: string) => `The line of centres is parallel to ${direction}.`,
  wall: (direction: string) => `The wall is parallel to ${direction}.`,
  assumed: {
    line: 'The line of centres is parallel to the x axis.',
    wall: 'The wall is parallel to the y axis.',
  },
  e: (e: string) => `The coefficient of restitution is e = ${e}.`,
  impulse: (size: string) => `The size of the impulse is ${size}.`,
  lasts: (time: string) => `The contact lasts ${time}.`,
  names: {
    e: 'e',
    'wall.angle': 'β',
    impulse: 'I',
    force: 'F',
    'energy.before': 'energy before',
    'energy.after': 'energy after',
    'energy.lost': 'energy lost',
  },
  labels: {
    owner: (sphere: number, isBefore: boolean) =>
      `of sphere ${sphere} ${isBefore ? 'before' : 'after'} the impact`,
    shared: 'of the two together',
    velocity: (symbol: string, owner: string) => `The velocity ${symbol} ${owner}`,
    component: (axis: string, owner: string) => `The ${axis} component of the velocity ${owner}`,
    speed: (owner: string) => `The speed ${owner}`,
    heading: {
      axis: (owner: string) => `The direction ${owner}, from the x axis (0° to 360°)`,
      bearing: (owner: string) => `The bearing ${owner}`,
    },
    mass: (sphere: number) => `The mass of sphere ${sphere}`,
    deflection: (sphere: number) => `The angle through which sphere ${sphere} turns`,
    again: (one: number, other: number) => `Will spheres ${one} and ${other} meet again?`,
    e: 'The coefficient of restitution\u00a0e',
    'wall.angle': 'The acute angle to the wall at which it leaves',
    impulse: 'The size I of the impulse',
    force: 'The size F of the mean force',
    'energy.before': 'The kinetic energy before the impact',
    'energy.after': 'The kinetic energy after the impact',
    'energy.lost': 'The kinetic energy lost',
  },
};
