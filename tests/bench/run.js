// npm run bench -- [solver] [impact] [table] [frames] [crowd] [start] [heap] [large] [print]
// For frames, BENCH_CASES is a pattern that picks among the cases, and BENCH_ROUNDS the number of rounds.
import { cpus } from 'node:os';
import { benchImpact } from './impact.js';
import { benchPage } from './page.js';
import { benchSolver } from './solver.js';
import { benchTable } from './table.js';

const parts =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['solver', 'impact', 'table', 'frames', 'crowd', 'start', 'heap', 'large', 'print'];
const rounds = Number(process.env.BENCH_ROUNDS || 3);
if (!Number.isInteger(rounds) || rounds < 1)
  throw new Error(`BENCH_ROUNDS must be a whole number from 1, but is "${process.env.BENCH_ROUNDS}".`);

console.log(`${cpus().length} × ${cpus()[0].model}; Node ${process.version}`);
if (parts.includes('solver')) await benchSolver();
if (parts.includes('impact')) await benchImpact();
if (parts.includes('table')) await benchTable();
await benchPage(parts, { only: new RegExp(process.env.BENCH_CASES ?? ''), rounds });
