// The published exam questions, from a link's keys to their answers, and one plain impact as a drag solves it.
import { readFileSync } from 'node:fs';
import { load } from './load.js';
import { median } from './statistics.js';

const ROUNDS = 9;
const later = [2, 3, 4, 5, 6, 7, 8, 9].map((n) => `i${n}carry=2&i${n}m2=${n}m&i${n}ux2=0`);
const OTHERS = {
  'a direct impact in numbers': 'm1=3&m2=2&ux1=4&ux2=-1&e=0.5',
  'an oblique one at 40°': 'm1=3&m2=2&uspeed1=4&uangle1=40&ux2=-1&uy2=1&e=0.5',
  'refused: eleven letters': `m1=m&m2=m&ux1=u&ux2=0&${later.join('&')}&find=i9.total.lost`,
};

export async function benchImpact() {
  const { solveLink } = await load('./tests/bench/solve-link.ts');
  const exam = JSON.parse(readFileSync('tests/samples/exam.json', 'utf8'));
  const time = (link) => {
    const start = performance.now();
    solveLink(link);
    return performance.now() - start;
  };
  const measure = ([name, link]) => {
    const [first, ...rest] = Array.from({ length: ROUNDS + 1 }, () => time(link));
    return { name, first, usual: median(rest) };
  };
  const questions = exam
    .flatMap(({ id, parts }) => parts.map(({ link }, place) => [`${id}, part ${place + 1}`, link]))
    .map(measure);
  const slowest = questions.toSorted((one, other) => other.usual - one.usual).slice(0, 3);
  const all = {
    name: `median of ${questions.length} parts`,
    first: median(questions.map(({ first }) => first)),
    usual: median(questions.map(({ usual }) => usual)),
  };
  const rows = [all, ...slowest, ...Object.entries(OTHERS).map(measure)];
  console.table(
    Object.fromEntries(
      rows.map(({ name, first, usual }) => [
        name,
        { 'first (ms)': +first.toFixed(1), 'median (ms)': +usual.toFixed(1) },
      ]),
    ),
  );
}
