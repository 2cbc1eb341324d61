// A table as a game's loop. It follows the rules of `simulate`, but tries every pair where that has a queue and a grid.
import type { Messages } from '../language/locale.ts';
import { fieldsOf, literal, roundedSource } from '../listing/rounded.ts';
import { translate, type CodeLanguage } from '../listing/translate.ts';
import type { TableInput } from '../physics/table/types.ts';

type Words = Messages['programs'];

const MOST_PRINTED = 100;

const list = (name: string, type: string, rows: readonly string[]) =>
  `const ${name}: ${type}[] = [${rows.map((row) => `\n  ${type} { ${row} },`).join('')}${rows.length > 0 ? '\n' : ''}];`;

const fastestIn = ({ spheres }: TableInput) =>
  Math.max(0, ...spheres.map(({ velocity: { x, y } }) => Math.hypot(x, y)));

function givens(table: TableInput, say: Words): string {
  const { spheres, walls = [], restitution = 1, duration, maxEvents = 1_000_000 } = table;
  const balls = spheres.map(
    ({ position: { x, y }, velocity, radius: r, mass: m = 1 }, index) =>
      `name: "${say.sphere} ${index + 1}", ${fieldsOf({ x, y, vx: velocity.x, vy: velocity.y, r, m })}`,
  );
  const segments = walls.map(
    ({ from, to, restitution: e = restitution }, index) =>
      `name: "${say.wall} ${index + 1}", ${fieldsOf({ x1: from.x, y1: from.y, x2: to.x, y2: to.y, e })}`,
  );
  return `// ${say.tableTitle}
type Ball = { name: string; x: number; y: number; vx: number; vy: number; r: number; m: number };
type Wall = { name: string; x1: number; y1: number; x2: number; y2: number; e: number };
type Impact = { t: number; p: Ball; q: Ball; e: number; impulse: number };

${list('balls', 'Ball', balls)}
${list('walls', 'Wall', segments)}
const RESTITUTION = ${restitution};
const DURATION = ${literal(duration)};
const MAX_TURNS = ${Math.min(maxEvents, 1e9)}; // ${say.maxTurns}
const FASTEST = ${literal(fastestIn(table))}; // ${say.fastest}
const TINY = 1e-12; // ${say.tiny}`;
}

const predicting = (say: Words) => `// ${say.timeOfImpact}
function timeOfImpact(p: Ball, q: Ball): number {
  const R = p.r + q.r;
  const dx = p.x - q.x;
  const dy = p.y - q.y;
  const wx = p.vx - q.vx;
  const wy = p.vy - q.vy;
  const b = 2 * (dx * wx + dy * wy);
  if (b >= -TINY * FASTEST * R) return Infinity; // ${say.notApproaching}
  const a = wx * wx + wy * wy;
  const c = dx * dx + dy * dy - R * R;
  const k = wx * dy - wy * dx;
  const delta = 4 * (a * R * R - k * k); // ${say.stableDelta}
  if (delta <= 8 * TINY * a * R * R) return Infinity; // ${say.miss}
  return Math.max(0, 2 * c / (Math.sqrt(delta) - b));
}

// ${say.wallPoint}
function pointToHit(p: Ball, wall: Wall): Ball {
  const ux = wall.x2 - wall.x1;
  const uy = wall.y2 - wall.y1;
  const size = Math.sqrt(ux * ux + uy * uy);
  const across = ((p.y - wall.y1) * ux - (p.x - wall.x1) * uy) / size;
  const speed = (p.vy * ux - p.vx * uy) / size;
  let t = 0; // ${say.reachesLine}
  if (across * speed < 0) {
    t = Math.max(0, (Math.abs(across) - p.r) / Math.abs(speed));
  }
  const along = (p.x + p.vx * t - wall.x1) * ux + (p.y + p.vy * t - wall.y1) * uy;
  const share = Math.min(1, Math.max(0, along / (size * size))); // ${say.wallEnd}
  const x = wall.x1 + share * ux;
  const y = wall.y1 + share * uy;
  return Ball { name: wall.name, x: x, y: y, vx: 0, vy: 0, r: 0, m: Infinity };
}

function predict(impacts: Impact[], p: Ball, q: Ball, e: number): void {
  const t = timeOfImpact(p, q);
  if (t < Infinity) {
    impacts.push(Impact { t: t, p: p, q: q, e: e, impulse: 0 });
  }
}

// ${say.predictAll}
function predictAll(): Impact[] {
  const impacts: Impact[] = [];
  for (const p of balls) {
    for (const q of balls) {
      if (q === p) break;
      predict(impacts, q, p, RESTITUTION);
    }
    for (const wall of walls) {
      predict(impacts, p, pointToHit(p, wall), wall.e);
    }
  }
  return impacts;
}`;

const bouncing = (say: Words) => `function isTouching(p: Ball, q: Ball): boolean {
  const gap = Math.sqrt((p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y)) - p.r - q.r;
  return gap <= TINY * (p.r + q.r + Math.abs(p.x) + Math.abs(p.y));
}

function closingSpeed(p: Ball, q: Ball): number {
  return ((q.vx - p.vx) * (p.x - q.x) + (q.vy - p.vy) * (p.y - q.y)) / (p.r + q.r);
}

// ${say.pushApart}
function pushApart(p: Ball, q: Ball, impulse: number): void {
  const nx = (p.x - q.x) / (p.r + q.r);
  const ny = (p.y - q.y) / (p.r + q.r);
  p.vx += impulse / p.m * nx;
  p.vy += impulse / p.m * ny;
  q.vx -= impulse / q.m * nx;
  q.vy -= impulse / q.m * ny;
}

// ${say.together}
function bounce(impacts: Impact[]): void {
  for (const hit of impacts) {
    if (closingSpeed(hit.p, hit.q) < 1e-6 * FASTEST) {
      hit.e = 1; // ${say.collapse}
    }
  }
  for (let sweep = 0; sweep < 10000; sweep++) {
    let isSettled = true;
    for (const hit of impacts) {
      const mass = 1 / (1 / hit.p.m + 1 / hit.q.m);
      const extra = Math.max(mass * closingSpeed(hit.p, hit.q), -hit.impulse); // ${say.neverPull}
      pushApart(hit.p, hit.q, extra);
      hit.impulse += extra;
      isSettled = isSettled && Math.abs(extra) <= mass * FASTEST * TINY / 100;
      for (const other of impacts) {
        const isShared = hit.p === other.p || hit.p === other.q || hit.q === other.p || hit.q === other.q;
        if (isShared && other.e < hit.e) {
          hit.e = other.e; // ${say.leastRestitution}
          isSettled = false;
        }
      }
    }
    if (isSettled) break;
  }
  for (const hit of impacts) {
    pushApart(hit.p, hit.q, hit.e * hit.impulse);
  }
}

function moveAll(t: number): void {
  for (const p of balls) {
    p.x += p.vx * t;
    p.y += p.vy * t;
  }
}`;

const main = (say: Words) => `function main(): void {
  let time = 0;
  let count = 0;
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    // 1. ${say.findEarliest}
    const impacts = predictAll();
    let wait = Infinity;
    for (const hit of impacts) {
      wait = Math.min(wait, hit.t);
    }
    if (time + wait > DURATION * (1 + TINY)) {
      moveAll(DURATION - time);
      time = DURATION;
      break;
    }

    // 2. ${say.moveToIt}
    moveAll(wait);
    time += wait;

    // 3. ${say.bounceAndGoOn}
    const touching: Impact[] = [];
    for (const hit of impacts) {
      if (isTouching(hit.p, hit.q)) {
        touching.push(hit);
      }
    }
    bounce(touching);
    for (const hit of touching) {
      if (hit.impulse <= 10 * TINY * FASTEST * Math.min(hit.p.m, hit.q.m)) continue;
      count += 1;
      if (count <= ${MOST_PRINTED}) {
        console.log(\`t = \${rounded(time)}, \${hit.p.name}, \${hit.q.name}\`);
      }
    }
  }

  if (time < DURATION) {
    console.log("${say.stopped}");
  }
  console.log(\`${say.total('${rounded(time)}', '${count}')}\`);
  for (const p of balls) {
    const centre = \`(\${rounded(p.x)}, \${rounded(p.y)})\`;
    const velocity = \`(\${rounded(p.vx)}, \${rounded(p.vy)})\`;
    console.log(\`\${p.name}, centre \${centre}, ${say.velocity} \${velocity}\`);
  }
}`;

/** It prints the first 100 impacts, how many there were, and where each sphere ends. */
export function tableProgram(table: TableInput, language: CodeLanguage, say: Words): string {
  const sizes = [table.duration, fastestIn(table), ...table.spheres.map(({ radius }) => radius)];
  const parts = [givens(table, say), predicting(say), bouncing(say), roundedSource(sizes, say), main(say)];
  return translate(parts.join('\n\n'), language);
}
