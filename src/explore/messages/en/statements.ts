export const statements = {
  who: (sphere: number) => `sphere ${sphere}`,
  at: (place: string) => `at ${place}`,
  sighted: {
    bearing: (range: string, angle: string, from: string) =>
      `${range ? `${range} from` : 'some way from'} ${from}, on a bearing of ${angle} from it,`,
    axis: (range: string, angle: string, from: string) =>
      `${range ? `${range} from` : 'some way from'} ${from}, in a direction ${angle} from the x axis,`,
  },
  atTime: (time: string) => ` at ${time}`,
  atRest: (who: string, place: string, radius: string) =>
    `${who} has radius ${radius} and is at rest ${place.replace(/,$/, '')}.`,
  moving: (who: string, place: string, motion: string, radius: string) =>
    `${who} has radius ${radius} and starts ${place} ${motion}.`,
  clock: (time: string) => `It is ${time} at t = 0.`,
  steers: (who: string, target: string) =>
    `The course of ${who} is to meet ${target}, or else to come as close as possible.`,
  sooner: 'Of two such courses, it takes the quicker.',
  numbered: (first: string, second: string) => `In symbols, 1 stands for ${first} and 2 for ${second}.`,
  /** For a body that has a name. */
  labels: {
    after1: (who: string) => `The new velocity of ${who}`,
    after2: (who: string) => `The new velocity of ${who}`,
    final1: (who: string) => `The position of ${who} when the time is up`,
    p1: (who: string) => `The position of ${who} when they meet`,
    'course.angle': (who: string) => `The course that ${who} should steer`,
    'course.run': (who: string) => `How far ${who} has then gone`,
  },
  courseTimes: { meets: 'The time at which they meet', passes: 'The time at which they are closest' },
  motion: {
    components: (velocity: string) => `with velocity ${velocity}`,
    angle: (speed: string, angle: string) => `with speed ${speed}, at ${angle} from the x axis`,
    bearing: (speed: string, angle: string) => `with speed ${speed}, on a bearing of ${angle}`,
    course: (speed: string) => `with speed ${speed}, on a course to be found`,
    direction: (speed: string, direction: string) => `with speed ${speed}, in the direction ${direction}`,
  },
  yDown: 'The y axis points down.',
  north: 'North is up, and the x axis points east.',
  until: (duration: string) => `Time runs from t = 0 to t = ${duration}.`,
  range: (distance: string) => `They are in range while their centres are at most L = ${distance} apart.`,
  fixed: (fixed: string, moving: string) => `With ${fixed} fixed, ${moving} bounces off it as off a mirror.`,
  mirrors: 'Each bounces off the other as off a fixed mirror.',
  masses: (first: string, second: string, e: string) =>
    `The masses are ${first} and ${second}, and the restitution is e = ${e}.`,
  sampled: (count: number) =>
    `A game moves them in N equal substeps, with N = ${count}, and tests for contact after each. Touching counts.`,
  tasks: {
    when: 'Find $a$, $b$ and $c$. Is there an impact during this step? If so, find its time $t₀$; if not, say why.',
    bounce:
      'Find the time of impact $t₀$ and the unit normal $n$, from centre 2 to centre 1. Then find sphere 1’s new velocity and its position at $t = 1$.',
    momentum:
      'Find the time of impact $t₀$, the unit normal $n$ (from centre 2 to centre 1) and the impulse $I$. Then find both new velocities and the kinetic energy lost.',
    tunnelling:
      'Ignoring the bounce, when does contact begin and end? Does the game catch it? What is the least number of substeps for which each is no longer than the contact?',
    meeting: 'Do they meet? If so, find when and where; if not, say why.',
  },
};
