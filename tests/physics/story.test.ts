// Random true stories with some values hidden, against an oracle in floating point.

import { expect, test } from 'vitest';
import { impactAnswers } from '../../src/impact/answers.ts';
import { LOCALES } from '../../src/locales.ts';
import { seededRandom } from '../../src/math/random.ts';
import { impactOf, isInRange, runFormula, stretchesIn } from '../support/impacts.ts';
import { rollStory, runStory, shapeOfStory, storyWith, valuesOfStory } from '../support/stories.ts';

const RUNS = Number(process.env.STORY_RUNS ?? 40);
const idAt = (place, id) => (place ? `i${place + 1}.${id}` : id);
const idOfKey = (key) => key.replace(/^i\d/, '$&.').replace(/ux(\d)/, 'u$1.x');
const isNear = (one, other) => Math.abs(one - other) < 1e-7 * (1 + Math.abs(other));

/** The oracle's values are fractions with short denominators. */
function asFraction(value) {
  let [rest, top, bottom, lastTop, lastBottom] = [value, 1, 0, 0, 1];
  while (!bottom || Math.abs(top / bottom - value) > 1e-13 * (1 + Math.abs(value))) {
    const whole = Math.floor(rest);
    [top, bottom, lastTop, lastBottom, rest] = [
      whole * top + lastTop,
      whole * bottom + lastBottom,
      top,
      bottom,
      1 / (rest - whole),
    ];
  }
  return bottom < 1e5 ? `${top}/${bottom}` : null;
}

function solutionsOf(keys) {
  const impact = impactOf(keys);
  const solutions = [];
  for (const { id, solution, data } of impactAnswers(impact, LOCALES.en))
    (solutions[solution] ??= {})[id] = data;
  return { status: impact.status.kind, solutions, lent: [...impact.lent.values()] };
}

function rankOf(rows) {
  const [first, ...rest] = rows.toSorted((one, other) => Math.hypot(...other) - Math.hypot(...one));
  const size = first ? Math.hypot(...first) : 0;
  if (size < 1e-6) return 0;
  const along = (row) => row.reduce((sum, x, place) => sum + x * first[place], 0) / size ** 2;
  return 1 + rankOf(rest.map((row) => row.map((x, place) => x - along(row) * first[place])));
}

test('hidden values come back from facts, every answer is a true story, and the status is true', () => {
  const random = seededRandom('hidden');
  const counts = { solved: 0, tooFew: 0 };
  for (let run = 0; run < 2 * RUNS; run++) {
    const story = rollStory(random);
    const [values, told] = [valuesOfStory(story), runStory(story)];
    const hidden = random.shuffled(Object.keys(values)).slice(0, random.between(1, 2));
    const facts = Array.from({ length: random.between(1, 2) }, () => [
      random.between(0, told.length - 1),
      random.pick(['v1.x', 'v1.x', 'impulse', 'energy.lost']),
    ]);
    const texts = facts.map(([place, id]) => asFraction(told[place][id]));
    if (texts.includes(null)) continue;
    const keys = {
      ...shapeOfStory(story),
      ...Object.fromEntries(Object.entries(values).filter(([key]) => !hidden.includes(key))),
      ...Object.fromEntries(
        facts.map(([place, id], at) => [`fact${at + 1}`, `${idAt(place, id)}:is:${texts[at]}`]),
      ),
      side: 'right',
      find: hidden.map(idOfKey).join(','),
    };
    const [{ status, solutions }, link] = [solutionsOf(keys), JSON.stringify(keys)];
    // One equation of a high degree in two blanks is refused, which is no wrong answer.
    if (status === 'beyond' && facts.length < hidden.length) continue;
    expect(status, link).toMatch(/solved|twoAnswers|tooFew|inTermsOfE/);
    const measure = (changed) => {
      const again = runStory(storyWith(story, changed));
      return again && facts.map(([place, id]) => again[place][id]);
    };
    const truth = measure({});
    const slopes = hidden.map((key) => {
      const [above, below] = [1e-5, -1e-5].map((step) => measure({ [key]: values[key] + step }));
      return above.map((value, at) => (value - below[at]) / 2e-5);
    });
    const numeric = solutions.filter((each) => Object.values(each).every((data) => 'value' in data));
    for (const solution of numeric) {
      const found = measure(Object.fromEntries(hidden.map((key) => [key, solution[idOfKey(key)].value])));
      expect(
        found?.every((value, at) => isNear(value, truth[at])),
        link,
      ).toBe(true);
    }
    if (rankOf(slopes) === hidden.length) {
      expect(
        numeric.some((each) => hidden.every((key) => isNear(each[idOfKey(key)].value, values[key]))),
        link,
      ).toBe(true);
      counts.solved++;
    } else if (facts.length < hidden.length && facts.every(([place, id]) => !isNear(told[place][id], 0))) {
      expect(numeric.length, link).toBeLessThan(solutions.length);
      counts.tooFew++;
    }
  }
  expect(Math.min(counts.solved, 4 * counts.tooFew)).toBeGreaterThan(RUNS / 2);
});

test('a letter in any box gives formulas, ranges and words that the oracle agrees with', () => {
  const random = seededRandom('letters');
  let checked = 0;
  for (let run = 0; run < RUNS; run++) {
    const story = rollStory(random);
    const [values, told] = [valuesOfStory(story), runStory(story)];
    const key = random.pick(Object.keys(values).filter((each) => values[each] > 0));
    const [place, word, asked] = [
      random.between(0, told.length - 1),
      ...random.shuffled(['turns1', 'keeps1', 'done']),
    ];
    const last = told.length - 1;
    const formulas = ['v1.x', 'impulse', 'energy.lost'];
    const keys = {
      ...shapeOfStory(story),
      ...values,
      [key]: 'k',
      side: 'right',
      fact1: idAt(place, word),
      find: ['letter.k', idAt(last, asked), ...formulas.map((id) => idAt(last, id))].join(','),
    };
    const [{ status, solutions }, link] = [solutionsOf(keys), JSON.stringify(keys)];
    const [solution] = solutions;
    expect(status, link).toMatch(/solved|conflict|apart/);
    const range = solution?.['letter.k'].range;
    const ends = range
      ? stretchesIn(range)
          .flatMap(({ from, to }) => [from, to])
          .filter(Number.isFinite)
      : [];
    const most = key.endsWith('e') ? 1 : 40;
    const trials = [
      ...Array.from({ length: 40 }, (_, step) => (most * (step + 0.37)) / 40),
      ...ends.flatMap((end) => [end - 1e-5, end + 1e-5]),
    ];
    for (const k of trials.filter((each) => each > 1e-3 && (most > 1 || each < 1))) {
      const again = runStory(storyWith(story, { [key]: k }));
      const margin = again ? again[place].margins[word] : -1;
      const holds = word === 'done' ? margin > -1e-12 : margin > 1e-12;
      expect(range ? isInRange(range, k) : false, `${link} at ${k}`).toBe(holds);
      if (!holds) continue;
      for (const id of formulas) {
        const { value, formula } = solution[idAt(last, id)];
        expect(isNear(value ?? runFormula(formula, { k }), again[last][id]), `${link} ${id}`).toBe(true);
      }
      const own = again[last].margins[asked];
      expect([(asked === 'done' ? own > -1e-12 : own > 1e-12) ? 'yes' : 'no', 'depends'], link).toContain(
        solution[idAt(last, asked)].word,
      );
      checked++;
    }
    // Inside the letter's bounds, an end belongs to the range only where the fact allows equality.
    for (const end of ends.filter((each) => each > 0 && each !== most)) {
      const margin = runStory(storyWith(story, { [key]: end }))?.[place].margins[word];
      expect(isInRange(range, end), `${link} at ${end}`).toBe(word === 'done' && margin > -1e-9);
    }
  }
  expect(checked).toBeGreaterThan(5 * RUNS);
});

test('an oblique impact is found again with its line of centres hidden', () => {
  const random = seededRandom('oblique');
  for (let run = 0; run < RUNS / 2; run++) {
    const [m1, m2, e] = [random.between(1, 5), random.between(1, 5), random.between(1, 4) / 4];
    const n = random.pick([
      [0.6, 0.8],
      [0.8, -0.6],
      [0.28, 0.96],
      [0.96, 0.28],
    ]);
    const [u1, u2] = [
      [random.between(5, 9), random.between(-1, 3)],
      [random.between(-3, 0), random.between(-2, 0)],
    ];
    const push = ((1 + e) * ((u1[0] - u2[0]) * n[0] + (u1[1] - u2[1]) * n[1])) / (1 / m1 + 1 / m2);
    const [v1, v2] = [
      u1.map((part, axis) => part - (push * n[axis]) / m1),
      u2.map((part, axis) => part + (push * n[axis]) / m2),
    ];
    const extra = random.pick([
      { e, fact1: `v1.y:is:${asFraction(v1[1])}` },
      { e, fact1: `impulse:is:${asFraction(push)}` },
      { e, fact1: `v2.angle.tan:is:${asFraction(v2[1] / v2[0])}` },
      { vx1: asFraction(v1[0]), vy1: asFraction(v1[1]) },
      {
        fact1: `energy1.after:is:${asFraction((m1 * Math.hypot(...v1) ** 2) / 2)}`,
        fact2: `v2.x:is:${asFraction(v2[0])}`,
      },
    ]);
    if (JSON.stringify(extra).includes('null')) continue;
    const keys = {
      m1,
      m2,
      ux1: u1[0],
      uy1: u1[1],
      ux2: u2[0],
      uy2: u2[1],
      line: 'unknown',
      ...extra,
      find: 'v2.x,v2.y,e',
    };
    const { solutions } = solutionsOf(keys);
    const found = solutions.map((each) => Object.values(each).map(({ value }) => value));
    // A mirror image has the same speed.
    expect(
      found.some(([x, y, own]) => isNear(Math.hypot(x, y), Math.hypot(...v2)) && isNear(own, e)),
      JSON.stringify(keys),
    ).toBe(true);
    for (const [x, y, own] of found) {
      const change = [x - u2[0], y - u2[1]];
      const along = (vector) => vector[0] * change[0] + vector[1] * change[1];
      const after = u1.map((part, axis) => part - (m2 / m1) * change[axis]);
      expect(isNear(along([x, y]) - along(after), own * (along(u1) - along(u2))), JSON.stringify(keys)).toBe(
        true,
      );
    }
  }
});

/** A body comes down, then bursts, sticks or bounces; one part rises and the other slides. All from first principles. */
function rollLegs(random) {
  const kind = random.pick(['burst', 'stick', 'bounce']);
  const [m1, m2, u, thrown1] = [
    random.between(1, 6),
    random.between(1, 6),
    random.between(5, 9),
    random.between(0, 4),
  ];
  const [g, mu, e, push] = [
    random.pick([10, 9.8]),
    random.between(1, 8) / 8,
    random.between(1, 7) / 8,
    random.between(1, 9),
  ];
  const impulse = kind === 'burst' ? push : ((kind === 'stick' ? 1 : 1 + e) * u * m1 * m2) / (m1 + m2);
  const [v1, v2] = [u - impulse / m1, (kind === 'burst' ? u : 0) + impulse / m2];
  const kinds = {
    burst: [{ burst: 1 }, { released: (m1 * v1 ** 2 + m2 * v2 ** 2 - (m1 + m2) * u ** 2) / 2 }],
    stick: [{ stick: 1, ux2: 0 }, {}],
    bounce: [{ ux2: 0 }, { e }],
  };
  const [shape, own] = kinds[kind];
  const lengths = {
    drop1: (u ** 2 - thrown1 ** 2) / (2 * g),
    rise1: v1 ** 2 / (2 * g),
    slide2: v2 ** 2 / (2 * mu * g),
  };
  return {
    shape: { ...shape, g, thrown1, legs: 'drop1,rise1,slide2' },
    values: { m1, m2, mu, ...own, ...lengths },
  };
}

test('with bursts, drops, rises and slides, any hidden value comes back, and a wrong one is refused', () => {
  const random = seededRandom('legs');
  let checked = 0;
  for (let run = 0; run < RUNS; run++) {
    const { shape, values } = rollLegs(random);
    const texts = Object.entries(values).map(([key, value]) => [key, asFraction(value)]);
    if (texts.some(([, text]) => text === null || text.startsWith('0/'))) continue;
    const hidden = random.shuffled(Object.keys(values)).slice(0, random.between(1, 2));
    const keys = {
      ...shape,
      ...Object.fromEntries(texts.filter(([key]) => !hidden.includes(key))),
      find: hidden.join(','),
    };
    const [{ status, solutions }, link] = [solutionsOf(keys), JSON.stringify(keys)];
    // Only their product, or their ratio, matters.
    const isLoose = [['mu', 'slide2'], ...(shape.burst ? [] : [['m1', 'm2']])].some((pair) =>
      pair.every((key) => hidden.includes(key)),
    );
    expect(status, link).toMatch(isLoose ? /tooFew/ : /solved|twoAnswers/);
    if (isLoose) continue;
    expect(
      solutions.some((each) => hidden.every((key) => isNear(each[key].value, values[key]))),
      link,
    ).toBe(true);
    expect(
      solutionsOf({ ...shape, ...Object.fromEntries(texts), slide2: values.slide2 + 0.0137 }).status,
      link,
    ).toBe('conflict');
    checked++;
  }
  expect(checked).toBeGreaterThan(RUNS / 2);
});

test('a burst in the plane gives back any one piece, and the energy released', () => {
  const random = seededRandom('pieces');
  for (let run = 0; run < RUNS / 2; run++) {
    const pieces = Array.from({ length: random.between(2, 3) }, () => [
      random.between(1, 5),
      random.between(-9, 9),
      random.between(-9, 9),
    ]);
    const total = (of) => pieces.reduce((sum, piece) => sum + of(piece), 0);
    const [mass, px, py] = [total(([m]) => m), total(([m, x]) => m * x), total(([m, , y]) => m * y)];
    const lost = random.between(1, pieces.length);
    const given = pieces.flatMap(([m, x, y], at) =>
      at + 1 === lost
        ? []
        : [
            [`m${at + 1}`, m],
            [`vx${at + 1}`, x],
            [`vy${at + 1}`, y],
          ],
    );
    const keys = {
      burst: 1,
      oblique: 1,
      pieces: pieces.length,
      mass,
      ux1: `${px}/${mass}`,
      uy1: `${py}/${mass}`,
      ...Object.fromEntries(given),
      find: `m${lost},v${lost}.x,v${lost}.y,released`,
    };
    const released = total(([m, x, y]) => (m * (x * x + y * y)) / 2) - (px * px + py * py) / (2 * mass);
    expect(
      Object.values(solutionsOf(keys).solutions[0]).map(({ value }) => value),
      JSON.stringify(keys),
    ).toEqual([...pieces[lost - 1], released].map((value) => expect.closeTo(value, 9)));
  }
});
