// What it takes for a line of working to be true, for a reader with a calculator.
import { textOfRow } from '../../src/working/plain-text.ts';
import { rowsInside } from '../../src/working/tokens.ts';
import { minus, partsOf, plus } from './by-hand.ts';
import { calculate, literalOf } from './calculator.ts';
import { real } from './real.ts';

const NOISE = real('1e-32');

function sidesOf(row) {
  const sides = [{ row: [] }];
  for (const token of row) {
    if (token.kind === 'relation') sides.push({ relation: token.text, row: [] });
    else sides.at(-1).row.push(token);
  }
  return sides;
}

const tokensOf = (row) => row.flatMap((token) => [token, ...rowsInside(token).flatMap(tokensOf)]);
const roundedIn = (row) => tokensOf(row).filter(({ size }) => size?.exact === false);
const hasUnknown = (row) => tokensOf(row).some(({ letter, sub }) => letter === 't' && !sub);
const sizesOf = (value) => partsOf(value).map((part) => part.abs());
const isSame = (one, other) => sizesOf(minus(one, other)).every((size) => size.lt(NOISE));

/** Whether a formula could have this value, given that each rounded number is within half its last digit. */
function couldBe(value, row, symbols) {
  const shown = calculate(row, symbols);
  const slack = roundedIn(row).reduce(
    (sum, rounded) => {
      const nudged = (token) => literalOf(token).plus(token === rounded ? `5.01e${token.size.power - 1}` : 0);
      return plus(sum, sizesOf(minus(calculate(row, symbols, nudged), shown)));
    },
    partsOf(shown).map(() => NOISE),
  );
  return sizesOf(minus(value, shown)).every((size, index) => !size.gt(slack[index]));
}

/** Each part of a result such as "−0.4618" or "(310.8, 1/3)" is the value's own, to as many digits as it has. */
function roundsTo(value, result, symbols) {
  return (result[0].parts ?? [result]).every((row, index) => {
    const [part, printed] = [partsOf(value)[index].round(45), calculate(row, symbols)];
    const digits = row.find(({ size }) => size)?.size.units;
    const count = Math.max(4, String(digits).length);
    return digits === undefined || row.some(({ kind }) => kind === 'root')
      ? part.prec(4).eq(printed.round(45).prec(4))
      : isSame(part.prec(count), printed);
  });
}

function holdsAsStatement(sides, symbols) {
  const values = sides.map(({ row }) => calculate(row, symbols));
  const result = sides.findLast(({ relation }) => relation === '≈')?.row;
  return sides.every(({ relation, row }, index) => {
    if (index === 0) return true;
    if (relation === '=') return isSame(values[0], values[index]);
    if (relation === '≠') return !isSame(values[0], values[index]);
    if (relation !== '≈')
      return [0, index - 1].every((side) => values[side].cmp(values[index]) === (relation === '<' ? -1 : 1));
    if (hasUnknown(sides.flatMap((side) => side.row))) return couldBe(values[0], row, symbols);
    // The true value and a calculator's, from the rounded numbers shown, both round to the result.
    return [0, index].every((side) => roundsTo(values[side], result, symbols));
  });
}

/** An equation in t must be one of `differences`: left − right, as functions of t. */
function holdsAsCondition([left, right], symbolsAt, differences) {
  const row = [...left.row, { kind: 'operator', text: '−' }, { kind: 'brackets', body: right.row }];
  if (right.relation === '=' && roundedIn(row).length > 0) return false;
  return differences.some((difference) =>
    symbolsAt.every((symbols) => couldBe(difference(symbols.t), row, symbols)),
  );
}

/** `symbolsAt` holds the symbols at several times. Returns the line as text when it is false. */
export function faultIn({ row, isCondition }, symbolsAt, differences = []) {
  const sides = sidesOf(row);
  const text = textOfRow(row, 'en');
  const isTrue = isCondition
    ? holdsAsCondition(sides, symbolsAt, differences)
    : (hasUnknown(row) ? symbolsAt : symbolsAt.slice(0, 1)).every((symbols) =>
        holdsAsStatement(sides, symbols),
      );
  const isUntidy = /[+−×] −|(^|[ (−])1t|−0(?![.\d])/.test(text);
  return isTrue && !isUntidy ? [] : [text];
}
