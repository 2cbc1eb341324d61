// Inequalities: each is stated, rid of the factors whose sign is known, and solved.
import type { Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { evidentTruth, followsFrom, withoutSureFactors } from '../../algebra/regions.ts';
import { evidentSign } from '../../algebra/signs.ts';
import { tree } from '../../algebra/tree.ts';
import { claimsOfWord, type AskOutcome } from '../../physics/impact/answers.ts';
import type { Held } from '../../physics/impact/claim.ts';
import { settleSizes } from '../../physics/impact/progress.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import type { Word } from '../../physics/impact/story.ts';
import { listed } from '../../working/given-text.ts';
import { REVEAL } from '../../working/hiding.ts';
import { letterRangeRow } from '../answers.ts';
import { boundsOfLetter, capitalised, describeAsk } from '../wording.ts';
import { describeSource } from './law-words.ts';
import { addStep, prepare, type Notebook } from './notebook.ts';
import type { Pen } from './pen.ts';
import { compareRows, equal, letterName, stretchRow } from './rows.ts';
import { letterRow, solveInequality, withNought, withoutRoots } from './solve-inequality.ts';

/** "u > 0 and 3 + k > 0". */
function sureSigns(pen: Pen, { factors }: Ratio): string {
  const facts = factors.flatMap(([factor]) => {
    const known = evidentSign(factor);
    const isSecant =
      factor.bases.some(({ isAngle }) => isAngle) &&
      (factor.variables.some(({ square }) => square) || factor.terms.length > 1);
    const angle = factor.bases.find(({ isAngle }) => isAngle);
    if (!known?.isStrict) return [];
    return isSecant && angle
      ? pen.text.acute(pen.plain([letterName(angle.name)]))
      : pen.plain(withNought(pen.expanded(factor.scaled(known.sign)), '>'));
  });
  return facts.length > 0 ? pen.text.since(listed([...new Set(facts)], pen.locale)) : '';
}

export function writeCondition(
  book: Notebook,
  solution: StorySolution,
  held: Held,
  wanted: readonly Variable[],
): void {
  const { pen } = book;
  const { claim: stated, relation: sign } = held;
  const value = settleSizes(
    held.value,
    solution.conditions.filter((other) => other !== held),
  );
  prepare(book, [stated.left, stated.right], solution, solution.known);
  const { title, reason } = describeSource(pen, stated.source);
  if (followsFrom(held, [])) {
    const sure = () => [...pen.claimRows(stated, solution.known), withNought(pen.tidy(value), sign)];
    return addStep(book, {
      kind: 'inequality',
      title,
      reason: pen.text.always,
      level: REVEAL.when,
      passages: [[REVEAL.when, sure]],
    });
  }
  const { row, isChart } = solveInequality(pen, { value, relation: sign }, wanted);
  const sure = withoutSureFactors(value);
  const isSquared = withoutRoots(sure) !== sure;
  const isBare =
    stated.left.op === 'letter' || (stated.left.op === 'leaf' && stated.left.leaf.role === 'value');
  const rows = () => [
    ...pen.claimRows(stated, solution.known),
    ...(stated.left.op === 'letter' && !solution.known.has(stated.left.name)
      ? []
      : (isSquared ? [] : [value, withoutSureFactors(value)]).map((each) =>
          withNought(pen.tidy(each), sign),
        )),
    row,
  ];
  addStep(book, {
    kind: 'inequality',
    title,
    reason: [
      reason,
      isSquared
        ? pen.text.squaresKeepOrder
        : isBare && value.factors.length === 1
          ? ''
          : sureSigns(pen, value),
      isChart && pen.text.chart,
    ]
      .filter(Boolean)
      .join(' '),
    passages: [[REVEAL.when, rows]],
  });
}

export function writeRange(
  book: Notebook,
  variable: Variable,
  outcome: Extract<AskOutcome, { kind: 'range' }>,
  hasOthers: boolean,
): void {
  const { pen } = book;
  const name = letterRow(pen, variable);
  const bounds = stretchRow(name, boundsOfLetter(variable), pen.impact.style, variable.isAngle);
  addStep(book, {
    kind: 'range',
    ...pen.text.range(pen.plain(name), pen.plain(bounds), hasOthers),
    passages: [
      [
        REVEAL.when,
        () => [
          letterRangeRow(outcome, pen.impact, pen.locale),
          ...(outcome.links ?? []).map((link) => solveInequality(pen, link, [variable]).row),
        ],
      ],
    ],
  });
}

/** Each comparison that the word makes is worked out as a difference, whose sign decides it. */
export function writeWord(
  book: Notebook,
  solution: StorySolution,
  asked: Word,
  verdict: 'yes' | 'no' | 'depends',
): void {
  const { pen } = book;
  const claims = claimsOfWord(asked, solution) ?? [];
  prepare(
    book,
    claims.flatMap(({ claim: { left, right } }) => [left, right]),
    solution,
    solution.known,
  );
  const needs = claims.map(({ claim: { left, relation: sign, right } }) =>
    pen.plain(compareRows(pen.symbols(left), sign, pen.symbols(right))),
  );
  const open = claims.filter((held) => evidentTruth(held) === undefined);
  const when = open.map((held) => pen.plain(solveInequality(pen, held, []).row)).filter(Boolean);
  const rows = () =>
    claims.map(({ claim: { left, right }, value }) => {
      const difference = tree.difference(left, right);
      return equal(pen.symbols(difference), pen.values(difference, solution.known), ...pen.forms(value));
    });
  addStep(book, {
    kind: 'word',
    title: capitalised(describeAsk(pen.impact, asked, pen.locale)),
    reason: [
      needs.length > 0 && pen.text.needs(listed(needs, pen.locale)),
      ...new Set(claims.map(({ value }) => sureSigns(pen, value))),
      when.length > 0 && pen.text.holdsWhen(listed(when, pen.locale)),
      pen.text.verdicts[verdict],
    ]
      .filter(Boolean)
      .join(' '),
    level: REVEAL.when,
    passages: [[REVEAL.when, rows]],
  });
}
