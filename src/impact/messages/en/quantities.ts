// Quantities and words as they stand inside a sentence. `who` is a body's name, or "sphere 1".

const energies = (owner: (who: string) => string) => ({
  before: (who: string) => `the kinetic energy${owner(who)} before`,
  after: (who: string) => `the kinetic energy${owner(who)} after`,
});

export const quantityWords = {
  quantities: {
    sphere: (number: number) => `sphere ${number}`,
    piece: (number: number) => `piece ${number}`,
    whole: 'the whole',
    pair: 'the pair',
    inImpact: (words: string, place: number) => `${words} (impact ${place})`,
    indices: { before: 'before', after: 'after', lost: 'lost', total: 'total' },
    when: { before: 'before', after: 'after' },
    mass: (who: string) => `the mass of ${who}`,
    totalMass: 'the two masses together',
    wholeMass: 'the mass of the whole',
    released: 'the energy released',
    legs: {
      drop: (who: string) => `the drop of ${who}`,
      rise: (who: string) => `the height reached by ${who}`,
      riseToRest: (who: string) => `the height at which ${who} comes to rest`,
      slide: (who: string) => `the distance slid by ${who}`,
    },
    thrown: (who: string) => `the speed of ${who} at the top`,
    mu: 'the coefficient of friction',
    g: 'the acceleration of gravity',
    e: 'the coefficient of restitution',
    velocity: (who: string, when: string, part: string) =>
      `the ${part && `${part} `}velocity of ${who} ${when}`,
    speed: (who: string, when: string) => `the speed of ${who} ${when}`,
    heading: {
      axis: (who: string, when: string) => `the direction of ${who} ${when}`,
      bearing: (who: string, when: string) => `the bearing of ${who} ${when}`,
    },
    slant: {
      line: (who: string, when: string) => `the angle of ${who} to the line of centres ${when}`,
      wall: (who: string, when: string) => `the angle of ${who} to the wall ${when}`,
    },
    deflection: (who: string) => `the angle through which ${who} is turned`,
    between: 'the angle between the two paths after',
    line: 'the direction of the line of centres',
    wall: 'the direction of the wall',
    toWall: 'the angle to the wall after',
    approach: 'the speed of approach',
    separation: 'the speed of separation',
    impulse: 'the impulse',
    force: 'the mean force',
    lasts: 'the contact time',
    energy: {
      pair: { ...energies(() => ''), lost: (_who: string) => 'the energy lost' },
      own: { ...energies((who) => ` of ${who}`), lost: (who: string) => `the energy lost by ${who}` },
      total: {
        before: (_who: string) => 'the energy of all the bodies at the start',
        after: (_who: string) => 'the energy of all the bodies after',
        lost: (_who: string) => 'all the energy lost since the start',
      },
    },
    totalMomentum: 'the total momentum',
    momentum: (who: string, when: string) => `the momentum of ${who} ${when}`,
    momentumPart: (momentum: string, part: string) =>
      part === 'size' ? `the size of ${momentum}` : part ? `the ${part} part of ${momentum}` : momentum,
    travel: (who: string) => `the distance that ${who} has gone since its last impact`,
    time: 'the time since the first impact',
    ratios: {
      tan: (angle: string) => `the tangent of ${angle}`,
      cos: (angle: string) => `the cosine of ${angle}`,
      sin: (angle: string) => `the sine of ${angle}`,
    },
    joined: {
      '/': (one: string, other: string) => `the ratio of ${one} to ${other}`,
      '-': (one: string, other: string) => `${one}, less ${other}`,
      '+': (one: string, other: string) => `${one}, plus ${other}`,
    },
  },
  words: {
    turns: (who: string) => `${who} turns back`,
    keeps: (who: string) => `${who} keeps its direction`,
    stops: (who: string) => `${who} stops`,
    again: (who: string, other: string) => `${who} meets ${other} again`,
    notagain: (who: string, other: string) => `${who} is not closing on ${other}`,
    done: 'there is no further impact',
  },
  relations: {
    is: (one: string, other: string) => `${one} is ${other}`,
    over: (one: string, other: string) => `${one} is more than ${other}`,
    under: (one: string, other: string) => `${one} is less than ${other}`,
    atleast: (one: string, other: string) => `${one} is at least ${other}`,
    atmost: (one: string, other: string) => `${one} is at most ${other}`,
  },
  answers: {
    yes: 'yes',
    no: 'no',
    depends: 'it depends on the letters',
    open: 'not settled by the givens',
    none: 'it has no value here',
    labelled: (label: string, answer: string) => `${label}: ${answer}`,
    about: (value: string) => `about ${value}`,
    between: '; ',
  },
  boxes: {
    force: 'Mean force',
    travel: 'Distance since the last impact',
    slant: { line: 'angle to the line of centres', wall: 'angle to the wall' },
  },
};
