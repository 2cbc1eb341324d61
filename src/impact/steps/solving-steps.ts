// The solver's deductions as steps: each law in letters, then in numbers, then solved.
import { Exact } from '../../math/exact.ts';
import { minusMultiple, scaled, type Linear } from '../../physics/impact/linear.ts';
import type { Deduction, Solving, Unknowns, Variable } from '../../physics/impact/types.ts';
import { operator, rowKey, type Row, type Step } from '../../working/tokens.ts';
import { equation } from '../../working/worked-line.ts';
import { aside, difference, equal, product, sum, valueRow, wrapped } from './rows.ts';
import { measureOf, placeOf, plainRow } from './symbols.ts';
import { stepOf, type Writer } from './writer.ts';

type Law = Deduction['by'][number];

export function lawWords(
  { impact, text }: Pick<Writer, 'impact' | 'text'>,
  law: Law,
): Pick<Step, 'title' | 'reason'> {
  const { isWall, sticks, isOblique, speedUnit } = impact.problem;
  const sphere = impact.numbers[placeOf(law)] ?? 1;
  const part = sticks && isOblique ? (law.endsWith('Across') ? ', y' : ', x') : '';
  if (law.startsWith('smooth')) return isWall ? text.smoothWall : text.smooth;
  if (law.startsWith('direction')) return text.direction(sphere);
  if (law.startsWith('size')) return law === 'size.impulse' ? text.impulseSize : text.speed(sphere);
  if (law === 'restitution') return sticks ? text.asOne : isWall ? text.restitutionWall : text.restitution;
  if (law.startsWith('momentum'))
    return { title: text.momentum + part, reason: sticks ? text.momentumSticking : text.momentumKept };
  const conversion = speedUnit.compare(1) === 0 ? '' : ` ${text.inMetres}`;
  return { title: text.impulse(sphere) + part, reason: text.impulseIs + conversion };
}

/** Without each row that the next one starts with. */
const distinct = (rows: readonly Row[]) =>
  rows.filter((row, index) => rowKey(row) !== rowKey(rows[index + 1]?.slice(0, row.length) ?? []));

interface Moment {
  /** What earlier steps have given or found. */
  readonly isKnown: (name: Variable) => boolean;
  /** Those of them that are numbers, rather than formulas in e. */
  readonly numbers: Unknowns;
}

/** The law with the unknowns alone on its left, if a missing e is all else that is left in it. */
function tidied(
  writer: Writer,
  law: Law,
  { found }: Deduction,
  { numbers }: Moment,
): Linear<Variable> | null {
  const form = writer.simplified(law, numbers);
  return form && [...form.terms.keys()].every((name) => found.includes(name) || name === 'e') ? form : null;
}

function lawRows(writer: Writer, law: Law, deduction: Deduction, moment: Moment): Row[] {
  // Tidied, an equation with one unknown all but gives its value.
  const isHidden = deduction.by.length === 1 && !writer.impact.showsMethod;
  const form = isHidden ? null : tidied(writer, law, deduction, moment);
  // The result follows at once, so it is not first given with more digits.
  const [coefficient, ...others] = form?.terms.values() ?? [];
  const isResult = deduction.by.length === 1 && others.length === 0 && coefficient?.compare(1) === 0;
  const isAnswered = isResult && deduction.found.every((name) => writer.value(name));
  return [
    writer.inLetters(law),
    equation(...writer.inNumbers(law, moment.isKnown)),
    ...(form && !isAnswered ? [equation(...writer.sides(form, law, deduction.found))] : []),
  ];
}

function eliminationSteps(writer: Writer, id: string, deduction: Deduction, moment: Moment): Step[] | null {
  const { by, found } = deduction;
  const [first, second] = by.map((law) => tidied(writer, law, deduction, moment));
  const [kept, removed] = found.toSorted();
  const isPair = by.length === 2 && found.length === 2 && found.every((name) => measureOf(name) === 'speed');
  if (!isPair || !first || !second || !kept || !removed) return null;
  const [a, b, c, d] = [first, second].flatMap(({ terms }) => [terms.get(kept), terms.get(removed)]);
  const keptRow = writer.value(kept);
  if (!a || !b || !c || !d) return null;

  const factor = b.over(d);
  const [size, join] = [factor.abs(), factor.sign > 0 ? difference : sum];
  const multiple = (row: Row) => (size.compare(1) === 0 ? row : product(valueRow(size), row));
  const sidesOf = (form: Linear<Variable>) => writer.sides(form, 'restitution', found);
  const combined = minusMultiple(first, factor, second);
  const count = size.compare(1) === 0 ? '' : plainRow(valueRow(size), writer.locale);
  const substituted = (value: Row): Row => {
    const term = c.abs().compare(1) === 0 ? wrapped(value) : product(valueRow(c.abs()), value);
    const [other] = sidesOf({ terms: new Map([[removed, d]]), constant: second.constant });
    return [...other, operator(c.sign < 0 ? '−' : '+'), ...term];
  };
  const elimination = stepOf(
    `${id}-eliminate`,
    (factor.sign > 0 ? writer.text.subtract : writer.text.add)(count),
    () =>
      distinct([
        equation(
          product(join(valueRow(a), multiple(valueRow(c))), writer.symbol(kept)),
          join(sidesOf(first)[1], multiple(sidesOf(second)[1])),
        ),
        equation(...sidesOf(scaled(combined, Exact.of(combined.terms.get(kept)?.sign ?? 1)))),
        ...writer.result(kept),
      ]),
  );
  if (!keptRow) return [elimination];
  return [
    elimination,
    stepOf(`${id}-substitute`, writer.text.substitute, () => [
      equation(substituted(keptRow), sidesOf(second)[1]),
      ...writer.result(removed),
    ]),
  ];
}

function deductionSteps(writer: Writer, id: string, deduction: Deduction, moment: Moment): Step[] {
  const { by, found } = deduction;
  const results = () => found.flatMap((name) => writer.result(name));
  const [only] = by;
  if (only && by.length === 1)
    return [
      stepOf(id, lawWords(writer, only), () =>
        distinct([...lawRows(writer, only, deduction, moment), ...results()]),
      ),
    ];

  const laws = by.map((law, index) =>
    stepOf(`${id}-${law}`, lawWords(writer, law), () => {
      const rows = distinct(lawRows(writer, law, deduction, moment));
      return rows.with(-1, [...(rows.at(-1) ?? []), aside(`\u00a0\u00a0\u00a0\u00a0(${index + 1})`)]);
    }),
  );
  if (!writer.impact.showsMethod) return laws;
  const together = found.some((name) => writer.value(name))
    ? [stepOf(id, writer.text.together, results)]
    : [];
  return [...laws, ...(eliminationSteps(writer, id, deduction, moment) ?? together)];
}

const isRestatement = ({ by }: Deduction): boolean => by.length === 1 && Boolean(by[0]?.startsWith('smooth'));

/** Those that find the unknowns, and those at the end that only find the impulse, which is revealed last. */
export function solvingSteps(
  writer: Writer,
  { start, trace, values }: Solving,
): Record<'unknowns' | 'impulse', Step[]> {
  const known = new Set(Object.entries(start).flatMap(([name, value]) => (value ? [name] : [])));
  const momentNow = (): Moment => {
    const names = new Set(known);
    const numbers = Object.fromEntries(Object.entries(values).filter(([name]) => names.has(name)));
    return { isKnown: (name) => names.has(name), numbers };
  };
  const opening = trace.findIndex((deduction) => !isRestatement(deduction));
  const restated = trace.slice(0, opening < 0 ? undefined : opening).flatMap(({ found }) => found);
  const across = stepOf('across', lawWords(writer, 'smooth1'), () =>
    restated.map((name) => {
      const twin = `${name.startsWith('u') ? 'v' : 'u'}${name.slice(1)}` as Variable;
      return equal(writer.symbol(name), writer.symbol(twin), writer.value(name) ?? []);
    }),
  );
  for (const name of restated) known.add(name);

  const rest = opening < 0 ? [] : trace.slice(opening);
  const steps = rest.map((deduction, index) => {
    const moment = momentNow();
    for (const name of deduction.found) known.add(name);
    const isHidden = index > 0 && !deduction.found.some((name) => writer.value(name));
    return isHidden ? [] : deductionSteps(writer, `deduction-${index}`, deduction, moment);
  });
  const end = 1 + rest.findLastIndex(({ found }) => found.some((name) => measureOf(name) !== 'momentum'));
  return {
    unknowns: [...(restated.length > 0 ? [across] : []), ...steps.slice(0, end).flat()],
    impulse: steps.slice(end).flat(),
  };
}

/** The equations that fail, with all that was known put into them. */
export function conflictSteps(writer: Writer, by: readonly Law[]): Step[] {
  const { impact, text } = writer;
  const isTrivial = (law: Law) => impact.problem.sticks && law === 'restitution';
  return by.map((law) =>
    stepOf(`fails-${law}`, { title: lawWords(writer, law).title, reason: text.fails }, () => {
      if (isTrivial(law)) return [];
      const [left = [], right = []] = writer.inNumbers(law, () => true);
      return [
        writer.inLetters(law),
        [...left, { kind: 'relation', text: by.length > 1 ? '=' : '≠' }, ...right],
      ];
    }),
  );
}
