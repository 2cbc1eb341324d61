import { runFormula, stretchesIn } from './impacts.ts';

const LETTERS = {
  m: 1.7,
  M: 2.9,
  u: 2.3,
  U: 3.1,
  v: 1.3,
  v0: 0.7,
  k: 2.2,
  a: 1.9,
  b: 0.8,
  d: 4.1,
  e: 0.71,
  f: 0.37,
  g: 0.2,
  h: 0.9,
  h1: 2.6,
  h2: 1.1,
  α: 27,
  θ: 33,
};

/** `found` holds the `data-` attributes of each solution's answer. `expect` is that of the test's runner. */
export function expectAnswer(expect, found, id, expected) {
  if (typeof expected === 'number' || Array.isArray(expected)) {
    const values = found.map(({ value }) => value).toSorted((one, other) => one - other);
    expect(values, id).toHaveLength([expected].flat().length);
    [expected].flat().forEach((value, place) => expect(values[place] / value, id).toBeCloseTo(1, 12));
    return;
  }
  expect(found, id).toHaveLength(1);
  const [{ formula, range, word }] = found;
  if (expected.word) expect(word, id).toBe(expected.word);
  else if (expected.formula)
    expect(runFormula(formula, LETTERS) / runFormula(expected.formula, LETTERS), id).toBeCloseTo(1, 12);
  else
    expect(stretchesIn(range), id).toEqual(
      stretchesIn(expected.range).map((each) => ({
        ...each,
        from: expect.closeTo(each.from, 12),
        to: expect.closeTo(each.to, 12),
      })),
    );
}
