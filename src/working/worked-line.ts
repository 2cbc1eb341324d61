// One line of working: name = formula = formula with numbers = result.
import { show, USUAL_DIGITS, type Precision } from '../language/rounding.ts';
import { Exact } from '../math/exact.ts';
import { digitCount } from '../math/integers.ts';
import { shortFraction, shortSurd } from './closed-form.ts';
import { byCoordinates, evaluate, type Expression, type Quantity, type Value } from './expression.ts';
import { isExactRow, numberRow, relation, rowKey, type Line, type Row } from './tokens.ts';
import { withDegrees, inSymbols, typeset } from './typeset.ts';

const MOST_CARRIED_DIGITS = 9;

const partsOf = (value: Value): Exact[] => (value instanceof Exact ? [value] : [...value.parts]);

function rowOfValue(value: Value, rowOfPart: (part: Exact) => Row): Row {
  return value instanceof Exact ? rowOfPart(value) : [{ kind: 'tuple', parts: value.parts.map(rowOfPart) }];
}

export const decimalRow = (value: Value, precision?: Precision): Row =>
  rowOfValue(value, (part) =>
    precision?.full ? carried(part, precision).row : numberRow(show(part, precision)),
  );

/** Exactly where that is short, as a decimal or else a fraction; otherwise rounded. */
export const shortestRow = (value: Exact, precision: Precision = {}): Row => carried(value, precision).row;

/** A number as it is put into a formula, with the value that a reader would type into a calculator. */
function carried(part: Exact, precision: Precision): { row: Row; value: Exact } {
  const shown = show(part, precision);
  const closed = shown.exact ? null : (shortFraction(part) ?? (precision.full ? shortSurd(part) : null));
  return closed ? { row: closed, value: part } : { row: numberRow(shown), value: Exact.of(shown) };
}

/**
 * The formula with numbers in it. Rounded ones carry as many digits as it takes for a calculator to give the
 * result as printed; when no sensible count does, the line goes without.
 */
function withNumbers(formula: Expression, result: Value, precision: Precision): Row | null {
  const expanded = byCoordinates(formula);
  const printed = partsOf(result).map((part) => show(part, precision));
  for (let digits = USUAL_DIGITS; digits <= MOST_CARRIED_DIGITS; digits++) {
    const row = typeset(expanded, ({ value, full, angle }) =>
      withDegrees(
        rowOfValue(value, (part) => carried(part, { full, digits }).row),
        angle,
      ),
    );
    if (isExactRow(row)) return row;
    if (printed.every(({ exact }) => exact) || printed.some(({ offset }) => offset)) return null;

    const typed = ({ value, full }: Quantity): Value => {
      const of = (part: Exact) => carried(part, { full, digits }).value;
      return value instanceof Exact ? of(value) : value.map(of);
    };
    const agrees = partsOf(evaluate(expanded, typed)).every((part, index) => {
      const wanted = printed[index];
      return (
        wanted &&
        Exact.of(part.round(Math.max(USUAL_DIGITS, digitCount(wanted.units)))).compare(Exact.of(wanted)) === 0
      );
    });
    if (agrees) return row;
  }
  return null;
}

export interface LineOptions extends Precision {
  /** Also give the result as a fraction or a surd, where that is short. If missing, only a result that does not end. */
  readonly closedForm?: boolean;
  /** Ends the line with a comparison, such as "> 0". */
  readonly versus?: Quantity;
}

/** Null unless every part has an exact form that is short. */
function closedRow(value: Value, withSurds: boolean): Row | null {
  const isVector = !(value instanceof Exact);
  const row = rowOfValue(value, (part) => {
    const shown = show(part);
    return (
      (isVector && shown.exact ? null : (shortFraction(part) ?? (withSurds ? shortSurd(part) : null))) ??
      numberRow(shown)
    );
  });
  return isExactRow(row) ? row : null;
}

const comparison = (sign: number) => (sign < 0 ? '<' : sign > 0 ? '>' : '=');

/** Joins forms of one value with "=" until one is rounded, and with "≈" from there on. */
function chain(head: Row, forms: readonly (Row | null)[]): Row {
  const row = [...head];
  const written = new Set([rowKey(head)]);
  let exact = true;
  for (const form of forms) {
    if (!form || written.has(rowKey(form))) continue;
    written.add(rowKey(form));
    exact &&= isExactRow(form);
    row.push(relation(exact ? '=' : '≈'), ...form);
  }
  return row;
}

/** Works a quantity out by a formula, by the formula that names it, or just states its value. */
export function workedLine(subject: Quantity, formula?: Expression, options: LineOptions = {}): Line {
  const { value, symbol } = subject;
  const { versus, closedForm } = options;
  const bound = versus?.value instanceof Exact ? versus.value : undefined;
  const precision = {
    full: subject.full,
    ...options,
    apartFrom: [...(options.apartFrom ?? []), ...(subject.angle ? [360] : []), ...(bound ? [bound] : [])],
  };
  const source = formula ?? (symbol && 'op' in symbol ? symbol : undefined);
  const numbers = source && source.op !== 'quantity' ? withNumbers(source, value, precision) : null;
  const result = withDegrees(decimalRow(value, precision), subject.angle);
  const wantsClosedForm =
    !subject.angle &&
    (!numbers || isExactRow(numbers)) &&
    (closedForm ?? (value instanceof Exact && !isExactRow(result)));
  const closed = wantsClosedForm ? closedRow(value, closedForm === true) : null;
  // A formula made of numbers alone may have too few of their digits; `numbers` has enough.
  const symbols = formula && inSymbols(formula);
  const row = chain(inSymbols(subject), [
    symbols && isExactRow(symbols) ? symbols : null,
    numbers,
    closed,
    result,
  ]);

  if (!versus || !bound || !(value instanceof Exact)) return { row };
  const sign = value.compare(bound);
  return {
    row: sign === 0 && !versus.symbol ? row : [...row, relation(comparison(sign)), ...inSymbols(versus)],
  };
}

/** Name = value, with no working. With `closedForm`, a value that does not end is first given exactly. */
export function statedRow(subject: Quantity, { closedForm, ...options }: LineOptions = {}): Row {
  if (subject.angle) return workedLine(subject).row;
  const result = decimalRow(subject.value, { full: subject.full, ...options });
  return chain(inSymbols(subject), [
    closedForm && !isExactRow(result) ? closedRow(subject.value, true) : null,
    result,
  ]);
}

/** Expressions said to be equal, or nearly so where a number has been rounded. */
export const equation = (...sides: readonly Row[]): Row =>
  sides.flatMap((side, index) =>
    index === 0 ? side : [relation(sides.slice(0, index + 1).every(isExactRow) ? '=' : '≈'), ...side],
  );
