// What every language's programs must print.
import { beforeAll, describe, expect, test } from 'vitest';
import { runListing } from '../../src/explore/code/run.ts';
import { sceneProgram } from '../../src/explore/code/scene-program.ts';
import { EXAMPLES } from '../../src/explore/examples.ts';
import { sceneFrom } from '../../src/explore/scene.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { simulate } from '../../src/index.ts';
import { LOCALES } from '../../src/locales.ts';
import { wholeTable } from '../../src/table/crowd.ts';
import { TABLE_EXAMPLES } from '../../src/table/examples.ts';
import { tableProgram } from '../../src/table/program.ts';
import tables from '../samples/table.json';
import { ball, crowdedTable, square, wall } from '../support/tables.ts';
import { BOARD, sceneAt } from '../support/views.ts';
import { RUNNERS } from './runners.ts';

const LINKS = [
  '',
  'model=impulse&m1=3&e=1/3',
  'vx1=4&duration=2',
  'vx1=1',
  'vx1=-1',
  'vx1=0',
  'x2=1',
  'y2=5',
  'y2=9',
  'duration=any',
  'duration=any&y2=9',
  'within=6',
  'within=1',
  'within=9&vx1=0&duration=any',
  'dims=3&z2=1&vz1=2',
  'dims=3&z2=1&vz2=-1&model=impulse&m2=5&e=0&within=7',
  'r1=0&r2=0&y2=0',
  'r1=0&r2=0&vx1=0.7&vy1=0.1&x2=0.49&y2=0.07',
  'r1=0&r2=0&speed1=20&angle1=30&x2=10√3&y2=0&vy2=10&duration=any',
  'r1=0&r2=0&dims=3&vx1=1/3&vy1=1/7&vz1=0.3&x2=0.7&y2=0.3&z2=0.63&duration=any',
  'vx1=0.3&vy1=0.4&r1=0.1&r2=0.2&x2=0.39&y2=0.02',
  'vx1=5&y2=6&within=7',
  'start2=0.1&vy2=1&start1=-0.2&within=7',
  'steer=1&vy2=4',
  'steer=2&speed2=8&r1=0&r2=0&start1=-1&start2=0.1',
  'steer=1&vx1=2&vx2=1&vy2=-4&r1=0&r2=0',
  'steer=1&vx1=4&vx2=-6&vy2=-1&r1=0&r2=0&start2=1.5',
  'steer=1&dims=3&z2=4&vz2=1&vx2=2&r1=0&r2=0',
  'vx1=1e12&x2=8e11&y2=3e11&r1=2e11&r2=3e11&model=impulse&m1=1e30&m2=1e-30',
  'vx1=1e-8&x2=8e-9&y2=3e-9&r1=2e-9&r2=3e-9',
].map((keys) => `${BOARD}&${keys}`);

// The page says so where floating point misleads the code, as it does in the example on rounding.
const SCENES = [
  ...LINKS.map((link) => [link, sceneAt(link)]),
  ...Object.entries(EXAMPLES).map(([name, { view }]) => [name, view.scene]),
].filter(([name, scene]) => name.startsWith('#') || runListing(solveScene(scene)).error === null);

const TABLES = [
  ...tables.map(({ name, table }) => [name, table]),
  // A gas magnifies rounding at every impact, so only its beginning can agree.
  ...Object.entries(TABLE_EXAMPLES).map(([name, { scene }]) => [
    name,
    { ...wholeTable(scene), ...(scene.crowd.count > 0 && { duration: scene.duration / 100 }) },
  ]),
  // With no dead impacts: those chatter down to the rounding, where the counts differ as the note says.
  ...[1, 2, 3, 4].map((seed) => [
    `crowd ${seed}`,
    { ...crowdedTable(seed, { restitutions: [0.7, 0.95, 1] }), duration: 0.15 },
  ]),
  ['no sphere', { spheres: [], duration: 1 }],
  ['a wall met end on', { spheres: [ball(0, 0, 2, 0)], walls: [wall(3, 0, 9, 0)], duration: 3 }],
  ['sliding along a wall', { spheres: [ball(2, 1, 3, 0)], walls: square(10), duration: 9 }],
  ['a dead slanted wall', { spheres: [ball(0, 3, 1, -2)], walls: [wall(-9, -3, 30, 4, 0)], duration: 9 }],
  [
    'two restitutions at one instant',
    {
      spheres: [ball(0, 0, 1, 0), ball(3, 0), ball(0, 5, 1, 0), ball(0, 9, 1, 1)],
      walls: [wall(2, 4, 2, 11, 0.5), wall(-2, 11, 2, 11, 0.2)],
      duration: 2,
    },
  ],
  ['a jam', { spheres: [ball(1, 1, 1, 0)], walls: square(2), duration: 1, maxEvents: 150 }],
];

const numbersIn = (text) => (text.match(/-?\d+(\.\d+)?(e[-+]?\d+)?/gi) ?? []).map(Number);
const partsOf = (vector) => Object.values(vector.toVec());

function resultsOf(solution) {
  const { scene, impact, final, duration, spheres } = solution;
  const velocities = impact?.velocities ?? spheres.map(({ velocity }) => velocity);
  const motions = (centres) =>
    centres.flatMap((centre, index) => [centre, velocities[index]].flatMap(partsOf));
  const unlimited = solveScene(sceneFrom({ ...scene.values, duration: null }));
  const approach = scene.isBookProblem ? [unlimited.closest().t, unlimited.closest().distance] : [];
  const times = unlimited.within?.times;
  return [
    ...(scene.helm ? partsOf(scene.helm.courses[0].velocity) : []),
    ...[...approach, times?.from, times?.to, impact?.t0].flatMap((x) => x?.toNumber() ?? []),
    ...(impact ? motions(impact.positions) : []),
    ...(duration ? motions(final) : []),
  ];
}

export function checkPrograms(language) {
  describe.each(['en', 'fr'])(`${language}, with %s words`, (words) => {
    const say = LOCALES[words].text.programs;
    let printed;
    beforeAll(async () => {
      printed = await RUNNERS[language]([
        ...SCENES.map(([, scene]) => sceneProgram(solveScene(scene), language, say)),
        ...TABLES.map(([, table]) => tableProgram(table, language, say)),
      ]);
    }, 120_000);

    test.each(SCENES.map((row, index) => [...row, index]))('prints the result of %s', (_, scene, index) => {
      const solution = solveScene(scene);
      const [numbers, expected] = [numbersIn(printed[index]), resultsOf(solution)];
      expect(printed[index].includes(say.noImpact)).toBe(solution.impact === null);
      expect(numbers).toHaveLength(expected.length);
      expected.forEach((value, place) => {
        const allowed = Math.max(1e-12 * Math.abs(value), Math.min(1e-6, 1e-3 * Math.abs(value)));
        expect(Math.abs(numbers[place] - value), printed[index]).toBeLessThanOrEqual(allowed);
      });
    });

    test.each(TABLES.map((row, index) => [...row, index]))('prints the run of %s', (_, table, index) => {
      const { events, final, time, reachedMaxEvents } = simulate(table);
      const lines = printed[SCENES.length + index].trimEnd().split('\n');
      const near = (values) => values.map((value) => expect.closeTo(value, 4));
      const impacts = lines.filter((line) => line.startsWith('t = '));
      const nameOf = ({ sphere, other, wall: side }) =>
        `${say.sphere} ${sphere + 1}, ${other === null ? `${say.wall} ${side + 1}` : `${say.sphere} ${other + 1}`}`;
      const first = events.slice(0, 100);
      expect(impacts.map((line) => numbersIn(line)[0])).toEqual(near(first.map(({ t }) => t)));
      expect(impacts.map((line) => line.replace(/.+?, /, '')).sort()).toEqual(first.map(nameOf).sort());
      expect(lines.some((line) => line.startsWith(say.stopped.slice(0, 9)))).toBe(reachedMaxEvents);
      expect(lines.slice(-1 - final.length).map(numbersIn)).toEqual([
        near([time, events.length]),
        ...final.map(({ position: p, velocity: v }, place) => near([place + 1, p.x, p.y, v.x, v.y])),
      ]);
    });
  });
}
