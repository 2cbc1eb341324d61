// The part of the whole program that sets a course.
import type { Messages } from '../../language/locale.ts';
import { literal } from '../../listing/rounded.ts';
import { Exact } from '../../math/exact.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { Scene } from '../scene.ts';
import { otherThan } from '../velocity.ts';

export type Axes = readonly ('x' | 'y' | 'z')[];

/** Writes the text once for each axis, which it calls "#". */
export const each = (axes: Axes, text: string, between = '\n  ') =>
  axes.map((axis) => text.replaceAll('#', axis)).join(between);

export const steerSource = (axes: Axes, say: Messages['programs']) => `// ${say.steer}
function steer(p: Ball, q: Ball, speed: number, wait: number): void {
  ${each(axes, 'const g# = q.# - p.#;')}
  const vv = ${each(axes, 'q.v# * q.v#', ' + ')};
  const a = vv - speed * speed;
  const b = 2 * (${each(axes, 'g# * q.v#', ' + ')});
  const c = ${each(axes, 'g# * g#', ' + ')};
  const delta = b * b - 4 * a * c;
  let t = Infinity;
  if (delta > 0) {
    const divisor = Math.sqrt(delta) - b;
    if (divisor > 0 && a > 1e-13 * vv && divisor / (2 * a) >= wait) {
      t = divisor / (2 * a); // ${say.laterRoot}
    }
    if (divisor > 1e-13 * Math.sqrt(c * vv) && 2 * c / divisor >= wait) {
      t = 2 * c / divisor; // ${say.soonerRoot}
    }
  }
  if (t === Infinity) {
    t = wait;
    if (a > 1e-13 * vv) {
      const across = Math.sqrt(Math.max(0, c * vv - b * b / 4) / a);
      t = Math.max(wait, (speed * across - b / 2) / vv); // ${say.bestPass}
    }
  }
  ${each(axes, 'const # = g# + q.v# * t;')}
  const reach = Math.sqrt(${each(axes, '# * #', ' + ')});
  p.vx = speed;
  if (reach > 0) {
    ${each(axes, 'p.v# = speed * # / reach;', '\n    ')}
  }
  console.log(\`${say.steerWith} (${each(axes, '${rounded(p.v#)}', ', ')})\`);
}`;

/** The lines of `main` that set the course and bring both to the later start. */
export function settingOff({ helm, starts, exact: { start } }: Scene): string[] {
  const ball = (index: SphereIndex) => (index === 0 ? 'p' : 'q');
  const move = (index: SphereIndex, time: Exact) =>
    time.sign === 0 ? [] : [`move(${ball(index)}, ${literal(time.toNumber())});`];
  if (!helm) return BOTH.flatMap((index) => move(index, start.minus(starts[index])));
  const { index, speed, wait, setsOff } = helm;
  const other = otherThan(index);
  return [
    ...move(other, setsOff.minus(starts[other])),
    `steer(${ball(index)}, ${ball(other)}, ${literal(speed.toNumber())}, ${literal(wait.toNumber())});`,
    ...BOTH.flatMap((either) => move(either, wait)),
  ];
}
