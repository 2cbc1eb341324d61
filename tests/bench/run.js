// npm run bench -- [solver] [frames] [heap] [large]. BENCH_CASES is a pattern that picks among the frame cases.
import { cpus } from 'node:os';
import { benchPage } from './page.js';
import { benchSolver } from './solver.js';

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['solver', 'frames', 'heap', 'large'];
console.log(`${cpus().length} × ${cpus()[0].model}; Node ${process.version}`);
if (parts.includes('solver')) await benchSolver();
await benchPage(parts, new RegExp(process.env.BENCH_CASES ?? ''));
