import { counter } from '../../../language/languages.ts';
import { bookResults, bookSteps } from './book.ts';

const counted = counter('en');

export const explanation = {
  verdict: {
    hidden: ['Will they touch', ' during this step?'],
    yes: ['Yes, they touch', ' during this step. When?'],
    no: ['No impact', ' in this step. Why not?'],
    hit: (time: string, R: string) => [
      `They touch at ${time}`,
      `, when the distance between their centres has shrunk to ${R}.`,
    ],
    graze: (time: string, R: string) => [
      `They graze at ${time}`,
      `: the distance between their centres reaches ${R} for one instant only.`,
    ],
    tooLate: (time: string) => ['Too late for this step', `: they would touch at ${time}, after it ends.`],
    miss: (distance: string, R: string) => [
      'They miss',
      `: their centres come no closer than ${distance}, which is more than ${R}.`,
    ],
    overlap: (distance: string, R: string) => [
      'They overlap from the start',
      `: their centres are ${distance} apart, less than ${R}.`,
    ],
    notApproaching: ['They are not approaching', ': the gap does not shrink, so there is no impact.'],
    noRelativeMotion: ['No relative motion', ': their velocities are equal, so the gap never changes.'],
    closestAt: (time: string) => `They are closest at ${time}.`,
    inRange: (from: string, to: string, length: string) => `In range from ${from} to ${to}, for ${length}.`,
    inRangeFrom: (from: string) => `In range from ${from}, for ever.`,
    neverInRange: 'They are never in range.',
    inRangeUntil: (time: string) => `They leave the range at ${time}.`,
    inRangeForEver: 'They stay in range for ever.',
    limit: (time: string) => `The time limit is ${time}.`,
  },
  when: {
    derivation: 'Derivation',
    views: 'Ways of seeing',
    fromSphere2Note: 'Sphere 1 is a point and sphere 2 a still circle of radius R: a ray against a circle.',
    aimNote: 'Any target in the shaded region gives an impact in this step.',
    noAim: 'They overlap at the start, so no target gives an impact.',
    hidden: 'The rest is hidden until the answer is revealed.',
    allHidden: 'Hidden until the answer is revealed.',
    noImpact: 'There is no impact in this step.',
    noBounce: 'Points do not bounce: if they meet, they go straight on.',
    aimForOne: 'Aim for an impact',
  },
  results: {
    ...bookResults,
    rebound: (sphere: number) => `Sphere ${sphere} leaves with`,
    lostIndex: 'lost',
  },
  graph: {
    title: 'Graph of f(t)',
    caption: 'f(t) = distance² − R². Below zero, they overlap.',
    afterImpact: 'After t₀: blue with the bounce, dashed without.',
    samples: 'Each dot is one test for contact.',
    step: 'this step',
    slope: 'slope',
    closeUp: 'close-up',
    flat: (start: string) => `A horizontal line, with ${start}.`,
    parabola: (start: string, lowest: string) => `A parabola with ${start}, lowest at ${lowest}.`,
    crossings: (roots: string[]) =>
      roots.length === 0
        ? 'It stays above zero.'
        : `It ${roots.length === 1 ? 'touches' : 'crosses'} zero at ${roots.join(' and ')}.`,
  },
  steps: {
    ...bookSteps,
    contact: { title: 'Contact', reason: 'They touch when the distance between centres is $r₁ + r₂$.' },
    relative: {
      title: 'Seen from sphere 2',
      reason: 'Only the differences of position and of velocity matter.',
    },
    expand: {
      title: 'The equation',
      reason: 'At time $t$ the centres are $‖d + t w‖$ apart. Square and expand.',
    },
    coefficients: { title: 'Coefficients', reason: 'Collect the powers of $t$: $f(t) = at² + bt + c$.' },
    discriminant: {
      title: 'Discriminant',
      reasons: [
        'It is negative: $f$ has no root.',
        'It is zero: $f$ has one double root.',
        'It is positive: $f$ has two roots.',
      ],
    },
    vertexForm: { title: 'Vertex form', reason: 'The parabola is lowest at $t = α$, where $f$ is $β$.' },
    roots: { title: 'Roots', reason: 'The two moments when the distance is exactly $R$.' },
    doubleRoot: { title: 'Root', reason: 'The one moment when the distance is exactly $R$.' },
    outcomes: {
      hit: {
        title: 'Which root counts',
        reason: 'The smaller is first contact, and it lies from 0 to 1. The larger would be the exit.',
      },
      graze: {
        title: 'Does the root count?',
        reason: 'Yes: it lies from 0 to 1. They touch at that instant only.',
      },
      'too-late': { title: 'No root counts', reason: 'First contact would come after the step has ended.' },
      miss: {
        title: 'No contact',
        reason: 'With no root, the distance never shrinks to $R$.',
      },
      'not-approaching': {
        title: 'No root counts',
        reason: 'With $b ≥ 0$ the gap does not shrink: every root is in the past.',
      },
      'no-relative-motion': {
        title: 'Not a quadratic',
        reason: 'With $a = 0$ the gap never changes, so there is nothing to solve.',
      },
      overlap: {
        title: 'No root counts',
        reason: 'With $c < 0$ they start overlapped: the positive root is an exit, not an impact.',
      },
    },
    stuckTogether:
      'With $c < 0$ they start overlapped, and with $a = 0$ they stay so. There is no quadratic to solve.',
    leavingWithoutRoots: 'There is none, and with $b ≥ 0$ the gap does not even shrink.',
    leavingFromContact: 'They touch at $t = 0$, but with $b ≥ 0$ they are not closing in: it is no impact.',
    positions: { title: 'Positions at impact', reason: 'Each centre travels for $t₀$ at its own velocity.' },
    normal: { title: 'The normal', reason: 'The unit vector from centre 2 to centre 1 at impact.' },
    split: {
      title: 'Along and across',
      reason: 'Project each velocity onto $n$. The rest lies along the tangent.',
    },
    mirror: {
      title: 'New velocities',
      reason: 'The part along $n$ is reversed; the part across it is kept.',
    },
    impulse: {
      title: 'The impulse',
      reason: 'The push along $n$ that makes them part at $e$ times their closing speed.',
    },
    pushed: {
      title: 'New velocities',
      reason: 'Equal and opposite impulses, each divided by its sphere’s mass.',
    },
    remaining: { title: 'Time left', reason: 'The step goes on after the bounce.' },
    final: {
      title: 'Final positions',
      reason: 'From the impact, each travels at its new velocity for the time left.',
    },
    momentum: { title: 'Momentum', reason: 'The total, before and after.' },
    energy: { title: 'Kinetic energy', reason: 'The total, before and after. The difference is lost.' },
  },
  bounce: {
    model: 'Bounce model',
    models: { mirror: 'Mirror', impulse: 'Impulse' },
    notes: {
      mirror:
        'Each sphere reflects off the tangent. This is physical only when an outside force holds sphere 2 still.',
      impulse: 'The spheres push each other equally and oppositely. A very heavy sphere 2 acts as a mirror.',
    },
    notConserved: 'Sphere 2 moves, and Mirror does not conserve momentum here.',
    useImpulse: 'Use Impulse',
    conservation: 'Momentum and energy',
    before: 'Before',
    after: 'After',
    total: 'Total',
    lost: 'Lost',
    quantity: 'Quantity',
    velocity: 'Velocity',
    speed: 'Speed',
    direction: 'Direction from the x axis',
    directions: 'Directions',
    between: 'Angle between',
    toNormal: 'Angle to the normal',
    momentum: 'Momentum',
    energy: 'Kinetic energy',
    tipToTail: 'Momentum vectors, tip to tail',
    conserved: 'Total momentum is unchanged.',
    heldStill: (change: string) =>
      `Total momentum changes by ${change}: that is the outside force’s impulse.`,
    changed: (change: string) => `Total momentum changes by ${change}, with no force to account for it.`,
  },
  tunnelling: {
    intro:
      'Most games move a little, test for contact, and repeat. Tunnelling is when no test lands in the dip.',
    substeps: 'Substeps',
    strip: 'Caught or missed, for each number of substeps',
    cell: (count: number, caught: boolean) => `${count}: ${caught ? 'caught' : 'missed'}`,
    key: { caught: 'caught', missed: 'missed' },
    caught: (count: number, time: string, delay: string, depth: string) => [
      `Caught with ${counted(count, 'substep', 'substeps')}`,
      ` at ${time}, late by ${delay} and at a depth of ${depth}.`,
    ],
    missed: (count: number) => [
      `Missed with ${counted(count, 'substep', 'substeps')}`,
      ': they pass through each other between two tests.',
    ],
    missedGraze: (count: number) => [
      `Missed with ${counted(count, 'substep', 'substeps')}`,
      ': no test lands on the one instant when they graze.',
    ],
    window: {
      title: 'How long contact lasts',
      reason: 'With no bounce, they would overlap from one root to the other.',
    },
    instant: { title: 'How long contact lasts', reason: 'A graze is a single instant.' },
    caughtStep: {
      title: 'The first test in contact',
      reason: 'Its time $s$, how late that is, and how deep they have sunk.',
    },
    missedStep: { title: 'The nearest tests', reason: 'No test time $s$ lies within the contact.' },
    guarantee: 'A sure catch',
    guaranteed: (count: string) =>
      `${count} substeps or more guarantee a catch: each is then no longer than the contact.`,
    alwaysCaught: 'Even 1 substep is enough: they are still in contact at the end of the step.',
    noGuarantee: 'No number of substeps can guarantee a catch: a test must land on that very instant.',
  },
  code: {
    intro: 'The whole method in plain floating point, with this scene’s values.',
    listing: 'Listing',
    restart: 'First line',
    previous: 'Previous line',
    next: 'Next line',
    runAll: 'Run to the end',
    notes: {
      dx: 'd: where sphere 1 is, seen from sphere 2.',
      dy: 'd: where sphere 1 is, seen from sphere 2.',
      dz: 'd: where sphere 1 is, seen from sphere 2.',
      wx: 'w: how sphere 1 moves, seen from sphere 2.',
      wy: 'w: how sphere 1 moves, seen from sphere 2.',
      wz: 'w: how sphere 1 moves, seen from sphere 2.',
      R: 'The distance between the centres at contact.',
      c: 'f(0): negative when they already overlap.',
      'c < 0': 'Overlapping already? Then neither root is an impact.',
      a: 'The square of the relative speed.',
      'a === 0': 'No relative motion? Stop before dividing by zero.',
      b: 'The slope of f at 0: negative when they approach.',
      'b >= 0': 'Not approaching? Then no root is in the future.',
      delta: 'The discriminant.',
      'delta < 0': 'No root? Stop before taking the square root.',
      t: 'The smaller root is the first contact.',
      't > 1': 'After this step? A later step will find it.',
      't > duration': 'After this step? A later step will find it.',
      return: 'They touch at this fraction of the step.',
    },
    returns: (value: string, outcome: string) => `It returns ${value}: ${outcome}.`,
    outcomes: {
      hit: 'a hit',
      graze: 'a graze',
      miss: 'a miss',
      'too-late': 'too late for this step',
      'not-approaching': 'not approaching',
      'no-relative-motion': 'no relative motion',
      overlap: 'an overlap at the start',
    },
    wrongOutcome: (outcome: string) =>
      `Rounding has misled this code: the exact verdict is ${outcome}. Floating point keeps about 16 digits, in binary, and here that is not enough.`,
    wrongTime: (time: string) =>
      `Rounding has cost this code some digits: exactly, ${time}. Subtracting two nearly equal numbers leaves mostly error.`,
    floatNote: 'Long tails of digits are floating point’s rounding. The other tabs compute exactly.',
  },
};
