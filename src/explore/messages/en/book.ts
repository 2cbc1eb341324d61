// Words for a book's problem.

export const bookSteps = {
  resolve: {
    title: 'Components',
    reasons: {
      angle: 'The cosine gives the part along x, and the sine the part along y.',
      bearing:
        'A bearing is measured from north: the sine gives the part to the east, and the cosine the part to the north.',
      direction: 'Scale the direction so that its length is the speed.',
    },
  },
  motion: {
    title: 'Positions at time t',
    reason: 'Each starts at its own place and keeps its own velocity.',
  },
  equate: { title: 'Equate the components', reason: 'Each coordinate says when it is the same for both.' },
  compare: {
    title: 'Compare the times',
    reasons: {
      meet: 'Every coordinate agrees at one and the same time, so they meet.',
      differ: 'The times differ: they are never in the same place at the same time.',
      never: 'One coordinate never agrees, so they never meet.',
      late: 'Every coordinate agrees at one time, but that is after the end.',
      past: 'Every coordinate agrees at one time, but that was before the start.',
      atStart: 'They start in the same place, and do not come together after that.',
    },
  },
  relativeVelocity: {
    title: 'Relative velocity',
    reasons: {
      axis: 'The size of $w$, and its angle from the x axis.',
      bearing: 'The size of $w$, and its bearing.',
      size: 'The size of $w$.',
    },
  },
  square: {
    title: 'Closest approach: complete the square',
    reason: 'With no bounce, the distance $D$ is least when the bracket is zero.',
  },
  perpendicular: {
    title: 'Closest approach: a dot product',
    reason: 'At their closest, the line between them is at right angles to $w$.',
  },
  closestSight: {
    title: 'Which way it then lies',
    reason: 'The line from 1 to 2 is the difference of their positions.',
  },
  nearest: {
    title: 'How near, and where',
    reason: 'Put that time back in.',
    before: 'That time is in the past, so they are closest at the start.',
    atLimit: 'That time is after the time limit, so find the distance at the limit.',
    after:
      'That time is after the time limit. First the least distance with no limit; then the distance at the limit.',
  },
  within: {
    title: 'Within range',
    noBounce: 'This leaves the bounce out.',
    how: 'Set the distance equal to $L$.',
    reasons: {
      between: 'They are in range between the two times.',
      cut: 'They are in range between the two times, as far as those lie in the time considered.',
      outside: 'They are in range only outside the time considered.',
      never: 'They never come that close.',
      constant: 'The distance $D$ never changes, so they are in range always or never.',
    },
  },
  impulseUnit: (speed: string) => `Here it is in kg·${speed}; the results give it in N s.`,
};

export const bookResults = {
  more: 'More results',
  within: 'Within range',
  never: 'never',
  stayWithin: 'They stay in range',
  forEver: 'for ever',
  noBounce: 'with no bounce',
  pastLimit: 'past the time limit',
  inTimeGiven: 'in the time given',
  atLimit: 'At the time limit',
  distanceThen: 'Distance then',
  closestPlace: (sphere: number) => `Centre ${sphere} is then at`,
};
