const step = (title: string, reason: string) => ({ title, reason });

const needing = (value: string) => value && `it would need ${value}, and `;

export const steps = {
  signs: step(
    'Choose a positive direction',
    'To the right is positive, so a velocity to the left has a minus sign.',
  ),
  signsDown: step(
    'Choose a positive direction',
    'Downwards is positive, so a velocity upwards has a minus sign.',
  ),
  line: 'The line of centres',
  wall: 'The wall',
  lineIs: {
    given: 'The line of centres is given.',

    assumed: 'The line of centres is not given, so it is taken along the x axis.',
  },
  wallIs: {
    given: 'The wall’s direction is given.',

    assumed: 'The wall’s direction is not given, so it is taken square to the x axis.',
  },
  lineUnits: 'The unit vector $n$ lies along it, and the second one across it.',
  wallUnits: 'The unit vector $n$ is square to the wall, and the second one along it.',
  along: (axis: string) => `The impulse acts in the ${axis} direction alone.`,
  components: step('Components', 'Momentum is a vector, so work with its x and y components.'),
  unknownLine: step('Components', 'The line of the impulse is not known, so work with x and y components.'),
  resolve: step('Resolve', 'Each component is the speed times a cosine or a sine.'),
  project: step('Change of axes', 'A dot product with a unit vector gives the component in its direction.'),
  smooth: step('Across the line of centres', 'The spheres are smooth, so these components do not change.'),
  smoothWall: step('Along the wall', 'The wall is smooth, so this component does not change.'),
  momentum: 'Conservation of momentum',
  momentumKept: 'The total along the line of centres is the same before and after.',
  momentumEachWay: 'The total in each direction is the same before and after.',
  momentumSticking: 'The total is the same before and after, when they move as one.',
  momentumBursting: 'The pieces push only on each other, so the total is the same before and after.',
  pieces: step('The masses', 'The pieces make up the whole.'),
  released: step('Energy released', 'It is the kinetic energy after, less the kinetic energy before.'),
  parting: step('They must part', 'The faster piece lies ahead of the other.'),
  legs: {
    drop: step('Energy on the way down', 'The potential energy that is lost becomes kinetic energy.'),
    rise: step(
      'Energy on the way up',
      'At the highest point, all the kinetic energy has become potential energy.',
    ),
    slide: step(
      'Work against friction',
      'Friction is $μmg$, and the work against it takes all the kinetic energy.',
    ),
  },
  ofBody: (title: string, who: string) => `${title}, for ${who}`,
  inSI: 'The extra factors turn speeds into m/s and lengths into metres.',
  restitution: step(
    'Newton’s law of restitution',
    'The speed of separation is $e$ times the speed of approach.',
  ),
  restitutionWall: step(
    'Newton’s law of restitution',
    'The sphere leaves the wall $e$ times as fast as it approached.',
  ),
  restitutionAlongChange: step(
    'Newton’s law of restitution',
    'The impulse lies along a change of velocity. Along it, the speed of separation is $e$ times the speed of approach.',
  ),
  elastic: step('Conservation of kinetic energy', 'With $e = 1$, none is lost.'),
  together: step('One velocity after sticking', 'Bodies that stick have the same velocity.'),
  impulse: (who: string) => `Impulse on ${who}`,
  impulseIs: 'An impulse is the change of momentum that it causes.',
  inMetres: 'The last factor turns speeds into m/s.',
  force: step('Mean force', 'The impulse is the mean force times the time that the contact lasts.'),
  quadrant: 'The signs of the two components give the quadrant.',
  energy: 'Kinetic energy is $½mv²$.',
  speed: (who: string) => step(`Speed of ${who}`, 'Its square is the sum of the squares of the components.'),
  slant: (who: string) =>
    step(`Direction of ${who}`, 'The tangent of its angle is the ratio of its components.'),
  mass: (who: string) => step(`Mass of ${who}`, 'It is given with a later impact.'),
  travel: step(
    'Distance between impacts',
    'Between impacts the speed is constant, so distance is speed times time.',
  ),
  meeting: step('The same place', 'They meet again when both have moved equally far since they parted.'),
  approach: step('They must approach', 'There is an impact only if the gap is closing.'),
  bound: step('What it can be', 'Its formula must stay within its bounds.'),
  divisor: step('What was divided by', 'It cannot be 0 here.'),
  root: step('A real root', 'What is under a root cannot be negative, and a size has its own sign.'),
  givenThat: (fact: string) => `Given that ${fact}`,

  or: 'or',
  divide: (factor: string) => `Divide through by ${factor}, which is not 0.`,
  eliminate: (unknown: string, combination: string) => step(`Eliminate ${unknown}`, `Take ${combination}.`),
  substitute: (tag: number) => step('Substitute', `Put that value into equation (${tag}).`),
  update: step('Substitute', 'Put in what has been found since.'),
  solve: step('Solve', ''),
  keep: step('The root that fits', ''),
  reduce: (one: number, other: number) =>
    step('Eliminate the highest power', `Take a multiple of equation (${other}) from equation (${one}).`),
  moves: {
    root: step('Solve', 'Take every real root.'),
    factor: step('Factorise', 'A product is 0 only when one of its factors is.'),
    sign: step('Remove the bars', 'A size is what stands between its bars, or minus that.'),
    square: step(
      'Square both sides',
      'Squaring removes the root; the signs of the two sides must still agree.',
    ),
    special: step('A case apart', 'Here what would be divided by is 0.'),
  },
  inCase: (condition: string) => `Take the case ${condition}.`,
  chooseRoot: 'Choose the root',
  oneSign: (sign: number, why: string) => `Drop the ${sign > 0 ? 'negative' : 'positive'} root: ${why}.`,
  dropped: (root: string, why: string) => `Drop ${root}: ${why}.`,
  failures: {
    mirror: 'it gives only the mirror image',
    negative: 'this quantity cannot be negative',
    speed: 'a speed cannot be negative',
    atRest: 'a body at rest has no direction',
    approach: 'the bodies would not approach',
    parting: 'the pieces would not move apart',
    root: 'a root would not be real, or would have the wrong sign',
    divisor: 'it would divide by 0',
    fact: (fact: string) => `it cannot be that ${fact}`,
    law: (law: string) => `this fails: ${law}`,
    mass: (value: string) => `${needing(value)}a mass is positive`,
    eOverOne: (value: string) => `${needing(value)}with e over 1 an impact would make energy`,
    eNegative: (value: string) => `${needing(value)}with e under 0 they would pass through each other`,
    bound: (value: string, bound: string) => `${needing(value)}${bound} must hold`,
  },
  fails: 'With these values, this cannot hold.',
  solution: (place: number) => step(`Solution ${place}`, ''),
  specialCase: step('A special case', 'It holds for one value of a letter alone.'),

  since: (signs: string) => `Since ${signs}, the sign depends only on the rest.`,
  squaresKeepOrder: 'Squaring keeps the order of two numbers that are not negative.',
  acute: (angle: string) => `${angle} is acute`,
  chart: 'The sign can change only where a factor is 0, so test each stretch between those values.',
  range: (letter: string, bounds: string, hasOthers: boolean) =>
    step(
      `The range of ${letter}`,
      `Keep the values with ${bounds} for which ${hasOthers ? 'the other letters can make every condition hold' : 'every condition holds'}.`,
    ),
  needs: (claims: string) => `This needs ${claims}.`,
  holdsWhen: (condition: string) => `So it needs ${condition}.`,
  verdicts: {
    yes: 'That always holds here, so the answer is yes.',
    no: 'That never holds here, so the answer is no.',
    depends: 'That holds for some of the values allowed, and not for others.',
  },
  inWords: 'Read the signs',
  again: 'Will they meet again?',
  gap: {
    yes: 'The gap between them shrinks.',
    later:
      'The gap is not shrinking yet, but one of them is sent back by what it met before, with the same restitution.',
    no: 'The gap between them does not shrink, and nothing can send one back.',
    depends: 'These velocities alone do not settle it.',
  },
};
