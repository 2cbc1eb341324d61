import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DEMO_SCENE } from '../../src/explore/examples.ts';
import { TOPIC_ASKS } from '../../src/explore/questions/asks.ts';
import { generateSheet, readSheetNumber, writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { solve } from '../../src/index.ts';
import { mark as markAnswer } from '../../src/teaching/marker.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import { FIRST_TOPICS } from '../../src/teaching/sheet-plan.ts';
import { partsOfAnswer } from '../../src/working/question.ts';
import { numbersIn } from '../support/scenes.ts';
import { boardWith, inputOf } from '../support/views.ts';

const rowOf = ({ topic, scene, substeps }) => {
  const { x1, y1, vx1, vy1, r1, m1, x2, y2, vx2, vy2, r2, m2, e, model, coords } = scene.values;
  return [topic, x1, y1, vx1, vy1, r1, m1, x2, y2, vx2, vy2, r2, m2, e, model, coords, substeps].join(' ');
};

/** What `solve` says each question's answer is. */
function truthOf({ scene, substeps }) {
  const { outcome, impact, final, working } = solve(inputOf(scene));
  const [entry, exit] = working.roots;
  const [first, second] = scene.spheres;
  const energy = (velocities) =>
    scene.spheres.reduce(
      (sum, { mass }, i) => sum + (mass * (velocities[i].x ** 2 + velocities[i].y ** 2)) / 2,
      0,
    );
  const samples = Array.from({ length: substeps }, (_, k) => (k + 1) / substeps);
  return {
    ...working,
    delta: working.discriminant,
    outcome,
    entry,
    exit,
    final1: final[0],
    enough: Math.ceil(1 / (exit - entry) - 1e-9),
    caught: samples.some((t) => t >= entry && t <= exit) ? 'caught' : 'missed',
    ...(impact && {
      t0: impact.t0,
      normal: impact.normal,
      after1: impact.velocities[0],
      after2: impact.velocities[1],
      impulse:
        first.mass *
        Math.hypot(impact.velocities[0].x - first.velocity.x, impact.velocities[0].y - first.velocity.y),
      lost: energy([first.velocity, second.velocity]) - energy(impact.velocities),
    }),
  };
}

describe.each(FIRST_TOPICS.flatMap((topic) => [1, 2, 3].map((level) => ({ topic, level }))))(
  '$topic at level $level',
  ({ topic, level }) => {
    const sheets = [0, 77, 9999].map((seed) =>
      generateSheet({ topics: [topic], level, count: 30, variants: 4, seed }),
    );

    test('360 problems agree with solve, and are small and tidy', () => {
      for (const exercise of sheets.flat(2)) {
        const truth = truthOf(exercise);
        expect(
          numbersIn(exercise.scene.spheres).filter(
            (value) => !Number.isInteger(value) || Math.abs(value) > 55,
          ),
        ).toEqual([]);
        for (const question of questionsOf(exercise)) {
          if (question.right) {
            expect(question.right).toBe(truth[question.id]);
            continue;
          }
          const parts = partsOfAnswer(question.answer);
          expect(parts.map((part) => part.toNumber())).toEqual(
            numbersIn(truth[question.id]).map((value) => expect.closeTo(value, 8)),
          );
          const maySurd = level === 3 && topic === 'when' && question.id === 't0';
          if (!maySurd)
            expect(
              parts.every((part) => part.times(question.id === 'final1' ? 1000 : 100).isInteger),
              rowOf(exercise),
            ).toBe(true);
        }
      }
    });

    test('no problem repeats, and no single guess wins', () => {
      for (const sheet of sheets) {
        expect(new Set(sheet.flat().map(rowOf)).size).toBe(120);
        const guessed = sheet[0].map(
          (exercise) => truthOf(exercise)[{ when: 'outcome', tunnelling: 'caught' }[topic] ?? 't0'],
        );
        for (const guess of new Set(guessed))
          expect(guessed.filter((answer) => answer === guess).length).toBeLessThanOrEqual(16);
      }
    });
  },
);

describe('released sheet numbers', () => {
  test('one gives the same problems for ever', async () => {
    const sheet = generateSheet(readSheetNumber('1153-0822-0082').value);
    await expect(`${sheet.flat().map(rowOf).join('\n')}\n`).toMatchFileSnapshot(
      '../samples/sheet-version-1.txt',
    );
  });

  test('so do the largest of every level', () => {
    const sheets = [1, 2, 3].flatMap((level) =>
      [FIRST_TOPICS, ['when']].map((topics) =>
        generateSheet({ topics, level, count: 30, variants: 4, seed: 1 }),
      ),
    );
    expect(createHash('sha256').update(sheets.flat(2).map(rowOf).join()).digest('hex')).toMatchInlineSnapshot(
      `"e863ec9050aaf4e6f59f80449a9d9a9cdc771ba6337d5f2e77bcce5dffb01429"`,
    );
  });
});

test('a sheet number reads back however it is spaced, and one wrong digit is caught', () => {
  const plan = { topics: ['when', 'momentum'], level: 2, count: 12, variants: 3, seed: 42 };
  const digits = writeSheetNumber(plan).replaceAll('-', '');
  for (const text of [
    digits,
    ` ${digits.replace(/.{4}/g, '$& ')}`,
    writeSheetNumber(plan).replaceAll('-', '–'),
  ])
    expect(readSheetNumber(text).value).toEqual(plan);
  for (let place = 0; place < 12; place++) {
    expect(
      readSheetNumber(digits.slice(0, place) + ((Number(digits[place]) + 1) % 10) + digits.slice(place + 1))
        .refusal.kind,
    ).toBe('badSheet');
  }
});

test.each([
  [boardWith(), 'when', 't0', ['0.4'], 'right'],
  [boardWith(), 'when', 't0', ['0,4'], 'right'],
  [boardWith(), 'when', 't0', ['2/5'], 'right'],
  [boardWith(), 'when', 't0', ['1.2'], 'largerRoot'],
  [boardWith(), 'when', 't0', ['-1.2'], 'signOfB'],
  [boardWith(), 'when', 'b', ['160'], 'signOfD'],
  [boardWith(), 'when', 'c', ['68'], 'rNotSquared'],
  [boardWith(), 'when', 'c', ['7'], 'unknown'],
  [DEMO_SCENE, 'when', 't0', ['0.462'], 'right'],
  [DEMO_SCENE, 'when', 't0', ['0.46'], 'rounded'],
  [DEMO_SCENE, 'when', 't0', ['0.461'], 'unknown'],
  [boardWith(), 'bounce', 'normal', ['0.8', '0.6'], 'normalReversed'],
  [boardWith(), 'bounce', 'after1', ['-2.8', '9.6'], 'onePart'],
])('answer %# is marked as it should be', (scene, topic, id, texts, mark) => {
  const { answer, slips } = questionsOf({
    page: 'explore',
    scene,
    substeps: 1,
    asks: TOPIC_ASKS[topic],
  }).find((question) => question.id === id);
  const marked = markAnswer(texts, 'en', { answer, slips });
  expect(marked.slip ?? marked.kind.replace('wrong', 'unknown')).toBe(mark);
});
