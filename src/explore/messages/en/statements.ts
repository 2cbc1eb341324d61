export const statements = {
  atRest: (sphere: number, start: string, radius: string) =>
    `Sphere ${sphere} has radius ${radius} and is at rest at ${start}.`,
  moving: (sphere: number, start: string, motion: string, radius: string) =>
    `Sphere ${sphere} has radius ${radius} and starts at ${start} ${motion}.`,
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
  fixed: 'Sphere 2 is fixed, and sphere 1 bounces off it as off a mirror.',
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
      'Find the time of impact $t₀$, the unit normal $n$ (from centre 2 to centre 1) and the impulse $j$. Then find both new velocities and the kinetic energy lost.',
    tunnelling:
      'Ignoring the bounce, when does contact begin and end? Does the game catch it? What is the least number of substeps for which each is no longer than the contact?',
    meeting: 'Do they meet? If so, find when and where; if not, say why.',
  },
};
