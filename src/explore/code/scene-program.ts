// Explore's scene as a whole program. Its `timeOfImpact` is the listing that is stepped through, made safe from the
// rounding that the listing is there to show.
import type { Messages } from '../../language/locale.ts';
import { fieldsOf, literal, roundedSource } from '../../listing/rounded.ts';
import { translate, type CodeLanguage } from '../../listing/translate.ts';
import { closestWithin } from '../../physics/sweep/closeness.ts';
import type { SceneSolution } from '../solution.ts';
import { each, settingOff, steerSource, type Axes } from './steer-program.ts';

type Words = Messages['programs'];
/** The program's clock starts at the later start. */
const sinceZero = ({ start }: SceneSolution, time: string) =>
  `\${rounded(${start.sign > 0 ? 'START + ' : ''}${time})}`;

const relativeMotion = (axes: Axes) => `${each(axes, 'const d# = p.# - q.#;')}
  ${each(axes, 'const w# = p.v# - q.v#;')}
  const a = ${each(axes, 'w# * w#', ' + ')};
  const b = 2 * (${each(axes, 'd# * w#', ' + ')});`;

const timeOfImpact = (axes: Axes, say: Words) => `// ${say.timeOfImpact}
function timeOfImpact(p: Ball, q: Ball): number {
  const R = p.r + q.r;
  ${relativeMotion(axes)}
  const c = ${each(axes, 'd# * d#', ' + ')} - R * R;
  if (c < 0) return Infinity; // ${say.overlap}
  if (a === 0) return Infinity; // ${say.noRelativeMotion}
  if (b >= 0) return Infinity; // ${say.notApproaching}
  const nearest = -b / (2 * a);
  ${each(axes, 'const # = d# + w# * nearest;')}
  const gap = Math.sqrt(${each(axes, '# * #', ' + ')}) - R;
  if (gap * gap <= 1e-26 * (c + R * R)) return nearest; // ${say.graze}
  const delta = b * b - 4 * a * c;
  if (delta < 0) return Infinity; // ${say.miss}
  return (-b - Math.sqrt(delta)) / (2 * a);
}`;

const mirror = (axes: Axes) => `const pn = ${each(axes, 'p.v# * n#', ' + ')};
  const qn = ${each(axes, 'q.v# * n#', ' + ')};
  ${each(axes, 'p.v# -= 2 * pn * n#;')}
  ${each(axes, 'q.v# -= 2 * qn * n#;')}`;

const impulse = (axes: Axes) => `const wn = ${each(axes, '(p.v# - q.v#) * n#', ' + ')};
  const impulse = -(1 + RESTITUTION) * wn / (1 / p.m + 1 / q.m);
  ${each(axes, 'p.v# += impulse / p.m * n#;')}
  ${each(axes, 'q.v# -= impulse / q.m * n#;')}`;

const bounce = (axes: Axes, { model }: SceneSolution, say: Words) => `// ${say[model]}
function bounce(p: Ball, q: Ball): void {
  const R = p.r + q.r;
  if (R === 0) return; // ${say.points}
  ${each(axes, 'const n# = (p.# - q.#) / R;')}
  ${(model === 'mirror' ? mirror : impulse)(axes)}
}`;

const range = (solution: SceneSolution, say: Words) => `
  const k = c - RANGE * RANGE;
  const delta = b * b - 4 * a * k;
  let start = Infinity;
  let end = Infinity;
  if (a === 0 && k <= 0) {
    start = 0;
  }
  if (a > 0 && delta >= 0) {
    start = Math.max(0, (-b - Math.sqrt(delta)) / (2 * a));
    end = (-b + Math.sqrt(delta)) / (2 * a);
  }
  if (start === Infinity || start > end) {
    console.log("${say.neverInRange}");
    return;
  }
  console.log(\`${say.inRangeFrom} t = ${sinceZero(solution, 'start')}\`);
  if (end < Infinity) {
    console.log(\`${say.inRangeUntil} t = ${sinceZero(solution, 'end')}\`);
  }`;

const approach = (axes: Axes, solution: SceneSolution, say: Words) => `// ${say.approach}
function showApproach(p: Ball, q: Ball): void {
  console.log("${say.unhindered}");
  ${relativeMotion(axes)}${solution.within ? `\n  const c = ${each(axes, 'd# * d#', ' + ')};` : ''}
  let t = 0;
  if (b < 0) {
    t = -b / (2 * a);
  }
  ${each(axes, 'const # = d# + w# * t;')}
  const distance = Math.sqrt(${each(axes, '# * #', ' + ')});
  console.log(\`${say.closest} t = ${sinceZero(solution, 't')}, distance = \${rounded(distance)}\`);${solution.within ? range(solution, say) : ''}
}`;

const moveAndShow = (axes: Axes, say: Words) => `function move(ball: Ball, t: number): void {
  ${each(axes, 'ball.# += ball.v# * t;')}
}

function show(ball: Ball): void {
  const centre = \`(${each(axes, '${rounded(ball.#)}', ', ')})\`;
  const velocity = \`(${each(axes, '${rounded(ball.v#)}', ', ')})\`;
  console.log(\`  centre \${centre}, ${say.velocity} \${velocity}\`);
}`;

function main(axes: Axes, solution: SceneSolution, say: Words): string {
  const { scene, duration } = solution;
  const setting = settingOff(scene)
    .map((line) => `\n  ${line}`)
    .join('');
  const [p, q] = scene.spheres.map(({ position, velocity, radius, mass }, index) =>
    fieldsOf({
      ...Object.fromEntries(axes.map((axis) => [axis, position[axis] ?? 0])),
      ...Object.fromEntries(
        axes.map((axis) => [`v${axis}`, index === scene.helm?.index ? 0 : (velocity[axis] ?? 0)]),
      ),
      r: radius,
      ...(scene.model === 'impulse' && { m: mass }),
    }),
  );
  const ending = `
  move(p, timeLeft);
  move(q, timeLeft);
  console.log("${say.atTheEnd}");
  show(p);
  show(q);`;
  return `function main(): void {
  const p = Ball { ${p} };
  const q = Ball { ${q} };${setting}${scene.isBookProblem ? '\n  showApproach(p, q);' : ''}
  const t = timeOfImpact(p, q);${duration ? '\n  let timeLeft = DURATION;' : ''}
  if (${duration ? 't <= DURATION' : 't < Infinity'}) {
    move(p, t);
    move(q, t);
    bounce(p, q);${duration ? '\n    timeLeft -= t;' : ''}
    console.log(\`${say.impactAt(sinceZero(solution, 't'))}\`);
    show(p);
    show(q);
  } else {
    console.log("${say.noImpact}");
  }${duration ? ending : ''}
}`;
}

/** What is printed, so that none of it is rounded to 0. */
function resultsOf(solution: SceneSolution): number[] {
  const { impact, final, scene, within } = solution;
  const vectors = [
    ...final,
    ...solution.spheres.map(({ velocity }) => velocity),
    ...(impact ? [...impact.positions, ...impact.velocities] : []),
  ];
  const closest = scene.isBookProblem ? closestWithin({ ...solution, duration: null }) : null;
  return [
    ...vectors.flatMap((vector) => Object.values(vector.toVec()) as number[]),
    ...[impact?.t0, closest?.t, closest?.distance, within?.times?.from].map((each) => each?.toNumber() ?? 0),
  ];
}

export function sceneProgram(solution: SceneSolution, language: CodeLanguage, say: Words): string {
  const { scene, start, duration, restitution, within } = solution;
  const axes: Axes = scene.values.dims === 3 ? ['x', 'y', 'z'] : ['x', 'y'];
  const hasMasses = scene.model === 'impulse';
  const fields = [...axes, ...axes.map((axis) => `v${axis}`), 'r', ...(hasMasses ? ['m'] : [])];
  const head = [
    `// ${say.sceneTitle}`,
    `type Ball = { ${fields.map((name) => `${name}: number`).join('; ')} };`,
    '',
    ...(start.sign > 0 ? [`const START = ${literal(start.toNumber())}; // ${say.laterStart}`] : []),
    `const DURATION = ${literal(duration?.minus(start).toNumber() ?? Infinity)};`,
    ...(hasMasses ? [`const RESTITUTION = ${restitution.toNumber()};`] : []),
    ...(within ? [`const RANGE = ${literal(within.distance.toNumber())};`] : []),
  ];
  const parts = [
    head.join('\n'),
    ...(scene.helm ? [steerSource(axes, say)] : []),
    timeOfImpact(axes, say),
    bounce(axes, solution, say),
    ...(scene.isBookProblem ? [approach(axes, solution, say)] : []),
    roundedSource(resultsOf(solution), say),
    moveAndShow(axes, say),
    main(axes, solution, say),
  ];
  return translate(parts.join('\n\n'), language);
}
