// Equations that are not linear: their factors and roots, and why each root that is dropped cannot be.
import { Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { multiplyOut, Ratio, type Factor } from '../../algebra/ratio.ts';
import { allowsSign, evidentTruth } from '../../algebra/regions.ts';
import { evidentSign } from '../../algebra/signs.ts';
import type { Held } from '../../physics/impact/claim.ts';
import { liveFactors } from '../../physics/impact/moves.ts';
import { findDroppedRoots } from '../../physics/impact/needs.ts';
import { boundsOn, type Deduced } from '../../physics/impact/progress.ts';
import { REVEAL } from '../../working/hiding.ts';
import { brackets, wholeRow, type Row } from '../../working/tokens.ts';
import { addEquation, tagFor, withTag, type Account } from './equation-steps.ts';
import { describeFailure } from './law-words.ts';
import { factorsWith } from './linear-form.ts';
import { addStep, isNew, type Notebook } from './notebook.ts';
import type { Pen } from './pen.ts';
import { compareRows, eitherOf, equal } from './rows.ts';

const ZERO_ROW = wholeRow(0n);
const isNought = (row: Row) => compareRows(row, '=', ZERO_ROW);

/** Roots of an equation that the solver never followed, since a bound or a condition rules them out at once. */
function findRuledOut(
  { value }: Held,
  variable: Variable,
  { conditions }: Deduced,
): { root: Ratio; failed?: Held }[] {
  const live = liveFactors(value, conditions);
  return factorsWith(value, [variable]).flatMap(([factor]) => {
    const [constant, slope, higher] = factor.coefficients(variable).map((each) => Ratio.of(each));
    if (
      live.includes(factor) ||
      !constant ||
      !slope ||
      higher ||
      factor.variables.some(({ square }) => square)
    )
      return [];
    const failed = conditions.find(
      (each) => !allowsSign(each.relation, 0) && each.value.factors.some(([{ key }]) => key === factor.key),
    );
    return {
      root: constant.over(slope).scaled(-1),
      failed: evidentSign(factor)?.isStrict ? undefined : failed,
    };
  });
}

export function describeRuledOut(
  { book: { pen }, attack }: Account,
  held: Held,
  variable: Variable,
  move: Deduced,
): string[] {
  return findRuledOut(held, variable, move).flatMap(({ root, failed }) => {
    const bounds = boundsOn([variable, root], attack).find((each) => evidentTruth(each) === false);
    const cause = failed ?? bounds;
    const row = equal(pen.variable(variable), ...pen.forms(root).slice(0, 1));
    const atRoot = cause && (failed ? cause.value.substitute(new Map([[variable.name, root]])) : cause.value);
    return cause && atRoot
      ? pen.text.dropped(
          pen.plain(row),
          describeFailure(pen, { attack, failed: { ...cause, value: atRoot } }, pen.plain(row)),
        )
      : [];
  });
}

export function addDropped(book: Notebook, sentences: readonly string[]): boolean {
  const fresh = sentences.filter((sentence) => isNew(book, sentence));
  if (fresh.length > 0)
    addStep(book, {
      kind: 'dropped',
      title: book.pen.text.chooseRoot,
      reason: fresh.join(' '),
      level: REVEAL.when,
      passages: [],
    });
  return fresh.length > 0;
}

/** Multiplied out, then as a product. */
export function factorRows(pen: Pen, { value }: Held, variable: Variable | undefined): Row[] {
  const isShown = ([factor, power]: Factor) =>
    power > 0 &&
    (!evidentSign(factor)?.isStrict ||
      (!!variable && factor.degree(variable) === 1 && !factor.variables.some(({ square }) => square)));
  const factors = value.factors
    .filter(isShown)
    .toSorted(([one], [other]) => one.terms.length - other.terms.length);
  const product = factors.flatMap(([factor, power]) => {
    const row = factor.terms.length > 1 ? [brackets(pen.expanded(factor))] : pen.expanded(factor);
    return power === 1 ? row : [{ kind: 'power', body: row, exponent: power } as const];
  });
  const roots = factors.map(([factor]) => {
    const [constant, slope, higher] = variable
      ? factor.coefficients(variable).map((each) => Ratio.of(each))
      : [];
    return variable && constant && slope && !higher && !factor.variables.some(({ square }) => square)
      ? equal(pen.variable(variable), ...pen.forms(constant.over(slope).scaled(-1)).slice(0, 1))
      : null;
  });
  return [
    polynomialRow(pen, multiplyOut(factors), variable),
    isNought(product),
    ...(roots.every((row) => row !== null) ? [eitherOf(roots, pen.text.or)] : []),
  ];
}

/** The part of an equation that can be 0, multiplied out. */
const liveSide = ({ factors }: Ratio) =>
  multiplyOut(
    factors
      .filter(([factor, power]) => power > 0 && !evidentSign(factor)?.isStrict)
      .map(([factor]) => [factor, 1]),
  );

/** x² = 9, or ax² + bx + c = 0. */
function polynomialRow(pen: Pen, polynomial: Polynomial, variable?: Variable): Row {
  const [constant, linear, square, higher] = variable ? polynomial.coefficients(variable) : [];
  if (!variable || !constant || !square || higher || !linear?.isZero)
    return isNought(pen.expanded(polynomial));
  return compareRows(
    pen.tidy(Ratio.of(variable).power(2)),
    '=',
    pen.tidy(Ratio.of(constant).over(Ratio.of(square)).scaled(-1)),
  );
}

export function writeRewriting(account: Account, move: Deduced, held: Held): void {
  const { book, attack } = account;
  const { pen } = book;
  const { kind, gives, roots = [], from } = move;
  const [variable] =
    attack.trace
      .slice(attack.trace.indexOf(move))
      .find((each) => each.from[0]?.claim === held.claim && each.found[0])?.found[0] ?? [];
  const own = (value: Ratio) => (variable ? multiplyOut(factorsWith(value, [variable])) : liveSide(value));
  const [, other] = from;
  if (other) {
    const tags = [held, other].map((each) => tagFor(book, each));
    for (const [place, each] of [held, other].entries())
      if (isNew(book, each))
        addEquation(account, each, move, {}, [
          [REVEAL.nothing, () => [withTag(isNought(pen.expanded(liveSide(each.value))), tags[place] ?? 0)]],
        ]);
    const rows = () => gives.map((value) => isNought(pen.expanded(liveSide(value))));
    book.tags.delete(held.claim);
    book.tags.set({ ...held.claim }, 0);
    return addStep(book, {
      kind,
      ...pen.text.reduce(tags[0] ?? 0, tags[1] ?? 0),
      passages: [[REVEAL.when, rows]],
    });
  }
  const rows = {
    root: () => [
      polynomialRow(pen, own(held.value), variable),
      ...(variable
        ? [
            eitherOf(
              roots.toReversed().map((root) => pen.finding([variable, root])),
              pen.text.or,
            ),
          ]
        : []),
    ],
    factor: () => factorRows(pen, held, variable),
  };
  const heading =
    kind === 'root' || kind === 'factor' || kind === 'sign' || kind === 'square'
      ? pen.text.moves[kind]
      : pen.text.moves.special;
  const given = () =>
    gives.filter(({ isZero }) => !isZero).map((value) => isNought(pen.expanded(liveSide(value))));
  const cases =
    kind === 'sign'
      ? move.assumes.map((each) =>
          pen.text.inCase(pen.plain(compareRows(pen.tidy(each.value), each.relation, ZERO_ROW))),
        )
      : [];
  const isShared = kind === 'root' || kind === 'factor';
  // Solutions that part here share the equation and its roots.
  const key = JSON.stringify([held.claim.source, held.value.factors.map(([factor]) => factor.key)]);
  if (isShared && !isNew(book, key)) return void book.said.add(held.claim);
  if (!isShared) for (const value of gives) book.said.add(value);
  addEquation(account, held, move, { heading, reason: cases.join(' ') }, [
    [REVEAL.when, isShared ? rows[kind] : given],
  ]);
  if (isShared && variable) addDropped(book, describeRuledOut(account, held, variable, move));
}

/** The unknown of an equation that says only x² = c, where the solution takes one sign and the other is dropped. */
function findOneSign({ solved, attack }: Account, move: Deduced, held: Held) {
  const [finding] =
    attack.trace
      .slice(attack.trace.indexOf(move))
      .find((each) => each.from[0]?.claim === held.claim && each.found[0])?.found ?? [];
  if (!finding || !['linear', 'factor', 'root'].includes(move.kind)) return undefined;
  const [variable, value] = finding;
  const [, linear, square, higher] = multiplyOut(factorsWith(held.value, [variable])).coefficients(variable);
  const sign = value.sign?.sign;
  if (!square || higher || !linear?.isZero || !sign) return undefined;
  const [dropped] = findDroppedRoots(solved, attack, move);
  const isBound = sign > 0 && variable.domain !== 'any';
  return dropped || isBound ? { finding, sign, deadEnd: isBound ? undefined : dropped?.deadEnd } : undefined;
}

/** Such an equation needs no list of roots. False for any other move. */
export function writeOneSign(account: Account, move: Deduced, held: Held): boolean {
  const { book } = account;
  const [{ pen }, found] = [book, findOneSign(account, move, held)];
  if (!found) return false;
  const { finding, sign, deadEnd } = found;
  const [variable] = finding;
  const square = () => [polynomialRow(pen, multiplyOut(factorsWith(held.value, [variable])), variable)];
  addEquation(account, held, move, {}, [[REVEAL.when, square]]);
  const role = pen.impact.posed.blanks.get(variable.name)?.named.role;
  const bound = pen.text.failures[role === 'u' || role === 'v' ? 'speed' : 'negative'];
  // The move that solves the factor has nothing to add.
  for (const later of account.attack.trace) if (later.found[0] === finding) book.said.add(later);
  book.shown.set(variable.name, finding[1]);
  addStep(book, {
    kind: 'solve',
    title: pen.text.keep.title,
    reason: pen.text.oneSign(sign, deadEnd ? describeFailure(pen, deadEnd, true) : bound),
    level: REVEAL.when,
    passages: [[REVEAL.when, () => [pen.finding(finding)]]],
  });
  return true;
}

/** The equation at which solutions part, with its roots where it has them. */
export function writeParting(account: Account, move: Deduced): void {
  const [held] = move.from;
  if (held && (move.kind === 'root' || move.kind === 'factor')) writeRewriting(account, move, held);
  else if (held && !account.book.said.has(held.claim)) addEquation(account, held, move, {}, []);
}

export function writeDropped({ book, solved, attack }: Account, move: Deduced): boolean {
  const { pen } = book;
  const sentences = findDroppedRoots(solved, attack, move).map(({ branch, finding, deadEnd }) => {
    const [taken] = branch.kind === 'sign' && !finding ? branch.assumes : [];
    if (taken) {
      const condition = pen.plain(compareRows(pen.tidy(taken.value), taken.relation, ZERO_ROW));
      return pen.text.dropped(pen.text.theCase(condition), describeFailure(pen, deadEnd, condition));
    }
    const row = finding
      ? equal(pen.variable(finding[0]), ...pen.forms(finding[1]).slice(0, 1))
      : isNought(pen.tidy(branch.gives[0] ?? Ratio.of(0)));
    return pen.text.dropped(pen.plain(row), describeFailure(pen, deadEnd, pen.plain(row)));
  });
  return addDropped(book, sentences);
}
