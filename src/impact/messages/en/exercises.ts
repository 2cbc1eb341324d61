// Words for an exercise from the Impact page.

export const impactExercises = {
  kinds: {
    sphere: (pair: string, isOblique: boolean, sticks: boolean) =>
      `${pair} collide ${isOblique ? 'obliquely' : 'directly'}${sticks ? ' and stick together' : ''}.`,
    wall: (who: string, isOblique: boolean, sticks: boolean) =>
      `${who} hits a fixed wall ${isOblique ? 'obliquely' : 'at right angles'}${sticks ? ' and sticks to it' : ''}.`,
  },
  has: (who: string, facts: string) => `${who} has ${facts}.`,
  rests: (who: string, facts: string) => `${who} is initially at rest${facts && `, and has ${facts}`}.`,
  when: { before: 'before the impact', after: 'after the impact' },
  whenBursting: { before: 'before it flies apart', after: 'afterwards' },
  floor: (who: string) => `${who} bounces vertically on a fixed floor.`,
  ceiling: (who: string) => `${who} bounces vertically off a fixed ceiling.`,
  comesBack: (who: string) => `${who} comes back down the same way.`,
  released: (energy: string) => `The kinetic energy grows by ${energy}.`,
  legs: {
    drop: (who: string, height: string, speed: string, isUpright: boolean) =>
      `Beforehand, ${who} ${isUpright ? 'falls' : 'swings or runs down'}${height && ` through a height of ${height}`}, starting ${speed ? `at ${speed}` : 'from rest'}.`,
    rise: (who: string, height: string, isUpright: boolean) =>
      `Afterwards, ${who} ${isUpright ? 'rises' : 'swings or runs up'} freely ${height ? `through a height of ${height}` : 'as far as it can'}.`,
    slide: (who: string, distance: string, stops: boolean) =>
      `Afterwards, ${who} slides${distance && ` ${distance}`}${stops ? ' to rest' : ''} on rough, level ground.`,
    mu: (mu: string) => `The coefficient of friction is ${mu}.`,
    g: (g: string) => `The acceleration of gravity is ${g}.`,
  },
  positive: {
    down: 'Downwards is positive.',
    before: (who: string) => `At first, ${who} moves in the positive direction.`,
    after: (who: string) => `Afterwards, ${who} moves in the positive direction.`,
  },
  /** A value with no symbol before it. */
  bare: (value: string) => value,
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
  e: (e: string) => `The coefficient of restitution is ${e}.`,
  impulse: (size: string) => `The size of the impulse is ${size}.`,
  lasts: (time: string) => `The contact lasts ${time}.`,
  force: (size: string) => `The mean force is ${size}.`,
  travel: (who: string, distance: string) => `${who} has gone ${distance} since its last impact.`,
  slant: {
    line: (angle: string) => `at ${angle} to the line of centres`,
    wall: (angle: string) => `at ${angle} to the wall`,
  },
  side: {
    sphere: (side: string) => `The new sphere is ${side}.`,
    wall: (side: string) => `The wall is ${side}.`,
  },
  sides: { left: 'on the left', right: 'on the right' },
  joined: (who: string) => `The two go on as one, called ${who}.`,
  fact: (fact: string) => `It is given that ${fact}.`,
  untrue: (claim: string) => `it is false that ${claim}`,
  undecided: (claim: string) => `it depends on the letters whether ${claim}`,
  about: 'about',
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
    owner: (who: string, when: string) => `of ${who} ${when}`,
    shared: 'of the two together',
    velocity: (symbol: string, owner: string) => `The velocity ${symbol && `${symbol} `}${owner}`,
    component: (axis: string, owner: string) => `The ${axis} component of the velocity ${owner}`,
    speed: (owner: string) => `The speed ${owner}`,
    heading: {
      axis: (owner: string) => `The direction ${owner}, from the x axis (0° to 360°)`,
      bearing: (owner: string) => `The bearing ${owner}`,
    },
    mass: (who: string) => `The mass of ${who}`,
    deflection: (who: string) => `The angle through which ${who} turns`,
    whether: (claim: string) => `Is it true that ${claim}?`,
    value: (letter: string) => `The value of ${letter}`,
    overOthers: (label: string) => `${label}: all that is possible, as the other letters vary`,
    again: (pair: string) => `Will ${pair} meet again?`,
    e: 'The coefficient of restitution\u00a0e',
    'wall.angle': 'The acute angle to the wall at which it leaves',
    impulse: 'The size I of the impulse',
    force: 'The size F of the mean force',
    'energy.before': 'The kinetic energy before the impact',
    'energy.after': 'The kinetic energy after the impact',
    'energy.lost': 'The kinetic energy lost',
  },
};
