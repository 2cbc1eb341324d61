// The solver's moves as steps: each law in symbols, then with the values put in, then tidied and solved.
import { Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { multiplyOut, Ratio, type Factor } from '../../algebra/ratio.ts';
import { allowsSign, evidentTruth } from '../../algebra/regions.ts';
import { evidentSign } from '../../algebra/signs.ts';
import { Exact } from '../../math/exact.ts';
import type { Held } from '../../physics/impact/claim.ts';
import { liveFactors } from '../../physics/impact/moves.ts';
import { findDroppedRoots, variablesNamedIn, type Needs } from '../../physics/impact/needs.ts';
import { boundsOn, type Attack, type Deduced, type Finding } from '../../physics/impact/progress.ts';
import type { SolvedStory } from '../../physics/impact/solve-story.ts';
import { REVEAL } from '../../working/hiding.ts';
import { brackets, wholeRow, type Row } from '../../working/tokens.ts';
import { describeFailure, describeSource, type Heading } from './law-words.ts';
import { combineLinear, factorsWith, linearEquationRow, substituteBack, tidyLinear } from './linear-form.ts';
import { addStep, isNew, prepare, type Notebook, type Passage } from './notebook.ts';
import type { Pen } from './pen.ts';
import { compareRows, eitherOf, equal } from './rows.ts';

const ZERO_ROW = wholeRow(0n);
const isNought = (row: Row) => compareRows(row, '=', ZERO_ROW);
const withTag = (row: Row, tag: number): Row => [...row, { kind: 'tag', text: `(${tag})` }];

export interface Account {
  readonly book: Notebook;
  readonly solved: SolvedStory;
  readonly attack: Attack;
  readonly needs: Needs;
}

function tagFor({ tags }: Notebook, { claim: stated }: Held): number {
  if (!tags.has(stated)) tags.set(stated, tags.size + 1);
  return tags.get(stated) ?? 0;
}

/** What an equation is divided by on the way to its unknowns, when that is not plainly a number. */
function divisorsOf(pen: Pen, { value }: Held, unknowns: readonly Variable[]): string {
  const own = factorsWith(value, unknowns);
  const divided = value.factors.filter(
    (factor) =>
      factor[1] > 0 &&
      !own.includes(factor) &&
      !factor[0].variables.some(({ square, isAngle }) => square ?? isAngle),
  );
  return divided.length > 0 ? pen.text.divide(pen.plain(pen.tidy(Ratio.from(Exact.of(1), divided)))) : '';
}

/** States the equation, unless that has been done, and goes on from it. */
function addEquation(
  { book, attack }: Account,
  held: Held,
  { known }: Deduced,
  more: { reason?: string; heading?: Heading },
  passages: readonly Passage[],
): void {
  const { pen } = book;
  const { source, left, right } = held.claim;
  const isFirst = isNew(book, held.claim);
  if (isFirst) prepare(book, [left, right], attack, known);
  const law = describeSource(pen, source);
  const { title, reason } = isFirst ? law : (more.heading ?? pen.text.solve);
  addStep(book, {
    kind: isFirst ? source.kind : 'solve',
    title,
    reason: [reason, isFirst && more.heading?.reason, more.reason].filter(Boolean).join(' '),
    passages: [
      ...(isFirst ? [[REVEAL.nothing, () => pen.claimRows(held.claim, known)] as const] : []),
      ...passages,
    ],
  });
}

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

function describeRuledOut(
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

function addDropped(book: Notebook, sentences: readonly string[]): boolean {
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
function factorRows(pen: Pen, { value }: Held, variable: Variable | undefined): Row[] {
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

function writeLinear(account: Account, move: Deduced, held: Held, finding: Finding): void {
  const { book } = account;
  const { pen, isPredicting, said } = book;
  const unknowns = [finding[0]];
  const dropped = describeRuledOut(account, held, finding[0], move);
  if (dropped.length > 0) {
    addEquation(account, held, move, { heading: pen.text.moves.factor }, [
      [REVEAL.when, () => factorRows(pen, held, finding[0])],
    ]);
    addDropped(book, dropped);
    return addStep(book, {
      kind: 'solve',
      ...pen.text.keep,
      passages: [[REVEAL.when, () => [pen.finding(finding)]]],
    });
  }
  const { left, right } = held.claim;
  if (
    left.op === 'leaf' &&
    left.leaf.value.variable?.name === finding[0].name &&
    !said.has(held.claim) &&
    !variablesNamedIn(right).includes(finding[0].name)
  ) {
    // The law gives it outright, so one line goes from the law to the value.
    prepare(book, [right], account.attack, move.known);
    const worked = () => [
      pen.symbols(right),
      ...(right.op === 'leaf' ? [] : [pen.values(right, move.known)]),
    ];
    return addStep(book, {
      kind: held.claim.source.kind,
      ...describeSource(pen, held.claim.source),
      passages: [
        [REVEAL.nothing, () => pen.claimRows(held.claim, move.known).slice(0, 1)],
        [
          held.claim.source.kind === 'smooth' ? REVEAL.nothing : REVEAL.when,
          () => [pen.finding(finding, ...worked())],
        ],
      ],
    });
  }
  const tidied = () => {
    const form = tidyLinear(held, unknowns, move, pen.impact.style.inDecimals);
    const isBare = form.terms[0]?.[1].number?.compare(1) === 0 || said.has(held.value);
    return isBare ? [] : [linearEquationRow(pen, form)];
  };
  // Tidied, an equation with one unknown all but gives its value.
  addEquation(account, held, move, { reason: said.has(held.claim) ? '' : divisorsOf(pen, held, unknowns) }, [
    [isPredicting ? REVEAL.when : REVEAL.nothing, tidied],
    [REVEAL.when, () => [pen.finding(finding)]],
  ]);
}

function writePair(account: Account, move: Deduced, first: Held, second: Held): void {
  if (second.claim.source.kind === 'momentum' && first.claim.source.kind !== 'momentum')
    return writePair(account, move, second, first);
  const { book, needs } = account;
  const { pen } = book;
  const found = move.found.toSorted(([one], [other]) => one.name.localeCompare(other.name));
  const unknowns = found.map(([each]) => each);
  const tidy = (held: Held) => tidyLinear(held, unknowns, move, pen.impact.style.inDecimals);
  const [forms, tags] = [[tidy(first), tidy(second)] as const, [tagFor(book, first), tagFor(book, second)]];
  prepare(
    book,
    [first, second].flatMap(({ claim: { left, right } }) => [left, right]),
    account.attack,
    move.known,
  );
  for (const place of [0, 1] as const) {
    const held = place ? second : first;
    addEquation(account, held, move, { reason: divisorsOf(pen, held, unknowns) }, [
      [REVEAL.nothing, () => [withTag(linearEquationRow(pen, forms[place]), tags[place] ?? 0)]],
    ]);
  }
  const isNeeded = ([{ name }]: Finding) => Number(needs.variables.has(name));
  const [kept, lost] = found.toSorted((one, other) => isNeeded(other) - isNeeded(one));
  if (!kept || !lost) return;
  const { row, name } = combineLinear(pen, forms, kept[0], lost[0]);
  addStep(book, {
    kind: 'eliminate',
    ...pen.text.eliminate(pen.plain(pen.variable(lost[0])), name(tags)),
    passages: [
      [book.isPredicting ? REVEAL.when : REVEAL.nothing, () => [row()]],
      [REVEAL.when, () => [pen.finding(kept)]],
    ],
  });
  if (!isNeeded(lost)) return;
  const { place, formula } = substituteBack(forms, kept, lost[0]);
  addStep(book, {
    kind: 'substitute',
    ...pen.text.substitute(tags[place] ?? 0),
    passages: [[REVEAL.when, () => [pen.finding(lost, pen.symbols(formula))]]],
  });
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

function writeRewriting(account: Account, move: Deduced, held: Held): void {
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

/** The equation at which solutions part, with its roots where it has them. */
export function writeParting(account: Account, move: Deduced): void {
  const [held] = move.from;
  if (held && (move.kind === 'root' || move.kind === 'factor')) writeRewriting(account, move, held);
  else if (held && !account.book.said.has(held.claim)) addEquation(account, held, move, {}, []);
}

function writeDropped({ book, solved, attack }: Account, move: Deduced): boolean {
  const { pen } = book;
  const sentences = findDroppedRoots(solved, attack, move).map(({ branch, finding, deadEnd }) => {
    const row = finding
      ? equal(pen.variable(finding[0]), ...pen.forms(finding[1]).slice(0, 1))
      : isNought(pen.tidy(branch.gives[0] ?? Ratio.of(0)));
    return pen.text.dropped(pen.plain(row), describeFailure(pen, deadEnd, pen.plain(row)));
  });
  return addDropped(book, sentences);
}

export function writeMove(account: Account, move: Deduced): void {
  const { book, solved } = account;
  const [[held, other], [finding]] = [move.from, move.found];
  if (!held || !isNew(book, move)) return;
  if (move.kind === 'pair' && other) writePair(account, move, held, other);
  else if (move.kind === 'linear' && finding) writeLinear(account, move, held, finding);
  else {
    writeRewriting(account, move, held);
    const isChosen = writeDropped(account, move) || solved.solutions.length > 1;
    if (finding && isChosen)
      addStep(book, {
        kind: 'solve',
        ...book.pen.text.keep,
        passages: [[REVEAL.when, () => [book.pen.finding(finding)]]],
      });
  }
  for (const [{ name }, value] of move.found) book.shown.set(name, value);
}
