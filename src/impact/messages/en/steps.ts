const step = (title: string, reason: string) => ({ title, reason });
const times = (count: string) => (count ? `${count} times ` : '');

export const steps = {
  signs: step(
    'Choose a positive direction',
    'To the right is positive, so a velocity to the left has a minus sign.',
  ),
  line: 'The line of centres',
  wall: 'The wall',
  lineIs: {
    given: 'The line of centres is given.',
    change: 'The impulse acts along the line of centres, so that line lies along the change of a velocity.',
    assumed: 'The line of centres is not given, so it is taken along the x axis.',
  },
  wallIs: {
    given: 'The wall’s direction is given.',
    change: 'The wall is square to the change of velocity.',
    assumed: 'The wall’s direction is not given, so it is taken square to the x axis.',
  },
  lineUnits: 'The unit vector $n$ lies along it, and the second one across it.',
  wallUnits: 'The unit vector $n$ points into the wall, and the second one along it.',
  alongX: 'The impulse acts in the x direction alone.',
  inComponents: 'Momentum is a vector, so work with its x and y components.',
  resolve: 'Resolve',
  byDotProducts: 'A dot product with a unit vector gives the component in its direction.',
  smooth: step('Across the line of centres', 'The spheres are smooth, so these components do not change.'),
  smoothWall: step('Along the wall', 'The wall is smooth, so this component does not change.'),
  momentum: 'Conservation of momentum',
  momentumKept: 'The total along the line of centres is the same before and after.',
  momentumSticking: 'The total is the same before and after, when they move as one.',
  restitution: step(
    'Newton’s law of restitution',
    'The speed of separation is $e$ times the speed of approach.',
  ),
  restitutionWall: step(
    'Newton’s law of restitution',
    'The sphere leaves the wall $e$ times as fast as it approached.',
  ),
  asOne: step('One velocity after sticking', 'Bodies that stick have the same velocity.'),
  impulse: (sphere: number) => `Impulse on sphere ${sphere}`,
  impulseIs: 'An impulse is the change of momentum that it causes.',
  inMetres: 'The last factor turns speeds into m/s.',
  impulseSize: step('Size of the impulse', 'By Pythagoras, from its two components.'),
  direction: (sphere: number) =>
    step(
      `Direction of sphere ${sphere}`,
      'Its angle $α$ from the first direction of resolving ties its two components.',
    ),
  speed: (sphere: number) =>
    step(`Speed of sphere ${sphere}`, 'Of the two roots, keep the one that fits an impact.'),
  subtract: (count: string) =>
    step('Eliminate one unknown', `Subtract ${times(count)}equation (2) from equation (1).`),
  add: (count: string) => step('Eliminate one unknown', `Add ${times(count)}equation (2) to equation (1).`),
  substitute: step('Substitute', 'Put that value into equation (2).'),
  together: step('Solve them together', 'These values satisfy all the numbered equations.'),
  fails: 'With these values, this cannot hold.',
  recombine: 'Recombine',
  recombined: 'The two components give the velocity, its speed and its direction.',
  anglesAre: {
    axis: 'Angles go from the x axis towards the y axis.',
    bearing: 'Bearings go clockwise from north.',
  },
  inWords: 'Read the signs',
  again: 'Will they meet again?',
  force: step('Mean force', 'The impulse, divided by the time that the contact lasts.'),
  energy: step('Kinetic energy', 'Add up $½mv²$ before and after.'),
};
