// Rounded numbers in a line carry as many digits as it takes for a calculator to give what the working says next.
import { show, USUAL_DIGITS } from '../../language/rounding.ts';
import { Exact } from '../../math/exact.ts';
import { isExactRow, numberRow, rowsInside, type Row, type Token } from '../../working/tokens.ts';

type NumberToken = Extract<Token, { kind: 'number' }>;

/** Three more than a result shows, which is enough unless nearly equal numbers are subtracted. */
const CARRIED_DIGITS = 7;
/** Approximate values are known to 40. */
const MOST_DIGITS = 36;

/** Rounded, but still knowing its value. */
export const carriedRow = (value: Exact, digits = CARRIED_DIGITS): Row =>
  numberRow(show(value, { digits })).map((token) =>
    token.kind === 'number' ? { ...token, value: value.abs() } : token,
  );

function rounded(row: Row, digits: number): Row {
  const inner = (part: Row) => rounded(part, digits);
  return row.flatMap((token): Row => {
    if (token.kind === 'number') return token.value ? carriedRow(token.value, digits) : [token];
    if (token.kind === 'tuple') return [{ ...token, parts: token.parts.map(inner) }];
    if (token.kind === 'fraction')
      return [{ ...token, first: inner(token.first), second: inner(token.second) }];
    return ['body' in token ? { ...token, body: inner(token.body) } : token];
  });
}

/** Of a vector, one component. "≠" is read as a minus sign: the two sides must be seen to differ. */
function calculate(row: Row, axis: number, read: (token: NumberToken) => Exact): Exact {
  const inner = (part: Row = []) => calculate(part, axis, read);
  function factor(token: Token): Exact | number {
    if (token.kind === 'number') return Exact.approximately(read(token));
    if (token.kind === 'negative') return -1;

    if (token.kind === 'tuple') return inner(token.parts[axis]);
    if (token.kind === 'fraction') {
      const bottom = inner(token.second);
      return bottom.sign === 0 ? 0 : inner(token.first).over(bottom);
    }
    if (!('body' in token)) return 1;
    const body = inner(token.body);
    if (token.kind === 'abs') return body.abs();
    return token.kind === 'root' ? body.abs().sqrt() : token.kind === 'square' ? body.squared() : body;
  }
  let [total, term, side] = [Exact.of(0), Exact.of(1), 1];
  for (const token of row) {
    const text = 'text' in token ? token.text : '';
    if (text === '≠') side = -1;
    if (['+', '−', '≠'].includes(text))
      [total, term] = [total.plus(term), Exact.of(text === '−' ? -side : side)];
    else term = term.times(factor(token));
  }
  return total.plus(term);
}

const isArithmetic = (row: Row): boolean =>
  row.every(
    (token) => !['name', 'word', 'power'].includes(token.kind) && rowsInside(token).every(isArithmetic),
  );

/** The sides of a line, and all that they have in brackets, that compute with a rounded number. */
function calculationsIn(row: Row): Row[] {
  const sides: Token[][] = [[]];
  for (const token of row)
    if (token.kind === 'relation' && token.text !== '≠') sides.push([]);
    else sides.at(-1)?.push(token);
  return [...sides, ...row.flatMap(rowsInside).flatMap(calculationsIn)].filter(
    (side) => isArithmetic(side) && !isExactRow(side) && side.some(({ kind }) => kind !== 'number'),
  );
}

function agrees(row: Row): boolean {
  const axes = row.some(({ kind }) => kind === 'tuple') ? [0, 1] : [0];
  return axes.every((axis) => {
    const truth = calculate(row, axis, ({ value, size }) => value ?? Exact.of(size));
    const typed = calculate(row, axis, ({ size }) => Exact.of(size));
    // No number of digits makes rounded terms cancel exactly.
    return (
      truth.sign === 0 ||
      Exact.of(truth.round(USUAL_DIGITS)).compare(Exact.of(typed.round(USUAL_DIGITS))) === 0
    );
  });
}

export function withEnoughDigits(row: Row): Row {
  for (let digits = CARRIED_DIGITS; digits <= MOST_DIGITS; digits++) {
    const longer = digits === CARRIED_DIGITS ? row : rounded(row, digits);
    if (calculationsIn(longer).every(agrees)) return longer;
  }
  return row;
}

/** For a result, which no calculator starts from. */
export const withFewDigits = (row: Row): Row => rounded(row, USUAL_DIGITS);
