// The steps that set the equation up. They give no answer away.
import type { Locale } from '../../language/locale.ts';
import { constant, dotProduct, minus, norm, plus, square, times } from '../../working/expression.ts';
import { brackets, operator, type Line, type Row, type Step } from '../../working/tokens.ts';
import { inSymbols, polynomial, squareOf } from '../../working/typeset.ts';
import { decimalRow, equation, workedLine } from '../../working/worked-line.ts';
import type { Equation } from '../revealed.ts';
import { coefficientQuantities, givenQuantities } from './symbols.ts';

export const T: Row = [{ kind: 'name', letter: 't' }];
export const F_OF_T: Row = [{ kind: 'name', letter: 'f' }, brackets(T)];

export const polynomialRow = ({ a, b, c }: Pick<Equation, 'a' | 'b' | 'c'>): Row =>
  polynomial([
    [a, squareOf(T)],
    [b, T],
    [c, []],
  ]);

/** f(t) = 100t² − 160t + 48 */
export const functionRow = (given: Equation): Row => equation(F_OF_T, polynomialRow(given));

export function equationSteps(given: Equation, { text: { steps } }: Locale): Step[] {
  const { C, v, r, d, w, R, t } = givenQuantities(given);
  const { a, b, c } = coefficientQuantities(given);
  // With a = 0 no t is left, and "48 = 0" would be a false line on the board.
  const hasUnknown = given.a.sign !== 0;

  function expansion(): Line[] {
    const gap = square(norm(plus(d, times(t, w))));
    const expanded = minus(
      plus(times(dotProduct(w, w), square(t)), times(2, dotProduct(d, w), t), dotProduct(d, d)),
      square(R),
    );
    const squares = given.d.parts.flatMap((start, axis) => [
      ...(axis > 0 ? [operator('+')] : []),
      ...squareOf(
        polynomial([
          [start, []],
          [given.w.parts[axis] ?? start, T],
        ]),
      ),
    ]);
    const contact = equation(squares, squareOf(decimalRow(given.R, R)));
    return [
      { row: equation(inSymbols(gap), inSymbols(square(R))), isCondition: true },
      ...(hasUnknown ? [{ row: contact, isCondition: true }] : []),
      { row: equation(F_OF_T, inSymbols(minus(gap, square(R))), inSymbols(expanded)) },
    ];
  }

  const step = (
    id: 'contact' | 'relative' | 'expand' | 'coefficients',
    highlights: Step['highlights'],
    lines: Step['lines'],
  ): Step => ({ id, ...steps[id], highlights, lines });
  return [
    step('contact', ['R'], () => [workedLine(R, plus(...r))]),
    step('relative', ['d', 'w'], () => [workedLine(d, minus(...C)), workedLine(w, minus(...v))]),
    step('expand', ['d', 'w', 'R'], expansion),
    step('coefficients', ['projection'], () => [
      workedLine(a, dotProduct(w, w)),
      workedLine(b, times(2, dotProduct(d, w))),
      workedLine(c, minus(dotProduct(d, d), square(R))),
      hasUnknown
        ? { row: equation(polynomialRow(given), inSymbols(constant(0))), isCondition: true }
        : { row: functionRow(given) },
    ]),
  ];
}
