// The last steps: each thing that is asked, from its definition, with the values that have been found.
import { isNumberTree, tree } from '../../algebra/tree.ts';
import { workOut } from '../../algebra/work-out.ts';
import {
  claimsOfWord,
  freeLetterAsked,
  measureIn,
  valueInSolution,
  type AskOutcome,
} from '../../physics/impact/answers.ts';
import { asLeaf, type Symbolic } from '../../physics/impact/claim.ts';
import { measureAt, scopeOf } from '../../physics/impact/facts.ts';
import { legEnergies, LEGS } from '../../physics/impact/legs.ts';
import type { AngleMeasure } from '../../physics/impact/measure-row.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { Reunion } from '../../physics/impact/meetings.ts';
import { bodyNumbered, type Scenario } from '../../physics/impact/pose.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import {
  LEG_IDS,
  referencesIn,
  VELOCITIES,
  type Reference,
  type StoryAsk,
  type Wanted,
} from '../../physics/impact/story.ts';
import { REVEAL } from '../../working/hiding.ts';
import { operator, word, type Row } from '../../working/tokens.ts';
import { outcomeForms } from '../answers.ts';
import { referenceId } from '../ids.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { revealOfAsk } from '../revealed.ts';
import { stating } from '../told.ts';
import { meetingSentence } from '../verdict.ts';
import { askDimension, askSymbol, capitalised, describeAsk, referenceSymbol } from '../wording.ts';
import { describeSource } from './law-words.ts';
import { addStep, isNew, prepare, type Notebook } from './notebook.ts';
import type { Pen } from './pen.ts';
import { compareRows, equal } from './rows.ts';
import { solveInequality, withNought } from './solve-inequality.ts';

/** Every formula that an ask rests on. */
export function formulasOfAsk(solution: StorySolution, ask: StoryAsk): Symbolic[] {
  if ('word' in ask)
    return (claimsOfWord(ask, solution) ?? []).flatMap(({ claim: { left, right } }) => [left, right]);
  return referencesIn(ask).flatMap((reference) => {
    const measure = measureAt(solution, reference);
    return !measure ? [] : 'span' in measure ? [...measure.vector] : [measure];
  });
}

const isBetweenPaths = ({ id }: Reference) => id === 'between' || !!id?.startsWith('deflection');

/** A cosine needs no quadrant, but in letters its roots are clumsy. */
const ratioFor = (solution: StorySolution, reference: Reference) =>
  isBetweenPaths(reference) && measureIn(solution, reference).kind === 'number' ? 'cos' : 'tan';

function angleRows(
  { pen }: Notebook,
  solution: StorySolution,
  reference: Reference,
  { vector, size }: AngleMeasure,
): Row[] {
  const { impact, locale } = pen;
  const [symbol, name] = [referenceSymbol(impact, reference, locale), ratioFor(solution, reference)];
  const ratio = name === 'cos' && size ? tree.quotient(vector[0], size) : tree.quotient(vector[1], vector[0]);
  const value = reference.letter ? null : valueInSolution(ratio, solution);
  const isBearing =
    impact.scene.angles === 'bearing' && VELOCITIES.some((name) => reference.id === `${name}.angle`);
  const result = outcomeForms(
    measureIn(solution, reference, impact.style.inDecimals),
    'angle',
    impact,
    isBearing,
  );
  return [
    ...(value
      ? [
          equal(
            [word(name), ...symbol],
            pen.symbols(ratio),
            pen.values(ratio, solution.known),
            ...pen.forms(value),
          ),
        ]
      : []),
    equal(symbol, ...result),
  ];
}

/** Null when the working has already said it. */
function quantityRows(book: Notebook, solution: StorySolution, reference: Reference): (() => Row[]) | null {
  const { pen } = book;
  const { impact, locale } = pen;
  const measure = measureAt(solution, reference);
  const isPlain =
    measure &&
    'op' in measure &&
    (measure.op === 'letter' ||
      (measure.op === 'leaf' &&
        (measure.leaf.given?.op ?? 'letter') === 'letter' &&
        !freeLetterAsked(solution, { quantity: reference })));
  const heading = book.drafts.findLast(({ kind }) => kind === 'solution');
  if (!measure || isPlain || !isNew(book, `${referenceId(reference)} ${heading?.title}`)) return null;
  if ('span' in measure) return () => angleRows(book, solution, reference, measure);
  const symbol = referenceSymbol(impact, reference, locale);
  const result = (formula: Symbolic | AngleMeasure | null) =>
    formula && 'op' in formula ? valueInSolution(formula, solution) : null;
  const parts = (reference.id && !reference.ratio && IMPACT_QUANTITIES[reference.id].difference) || [];
  const isTyped = measure.op === 'leaf';
  const references = (isTyped ? [] : parts).map((id) => ({ id, impact: reference.impact ?? 0 }));
  const earlier = references.map((each) => quantityRows(book, solution, each));
  return () => {
    const [value, first, second] = [measure, ...references.map((each) => measureAt(solution, each))].map(
      result,
    );
    const [before, after] = references.map((each) => referenceSymbol(impact, each, locale));
    const worked =
      before && after && first && second
        ? [
            [...before, operator('−'), ...after],
            pen.symbols(
              tree.difference(
                asLeaf({ role: 'value', impact: 0, value: first }),
                asLeaf({ role: 'value', impact: 0, value: second }),
              ),
            ),
          ]
        : [
            pen.symbols(measure),
            ...(measure.op === 'abs' && measure.of.op === 'leaf'
              ? []
              : [pen.values(measure, solution.known)]),
          ];
    const [leg, scenario] = [
      LEG_IDS.find((id) => id === reference.id),
      solution.posed.scenarios[reference.impact ?? 0],
    ];
    const [kinetic, work] =
      leg && scenario && !isTyped ? legEnergies(scenario, leg, solution.posed.story) : [];
    return [
      ...(kinetic && work ? [compareRows(pen.symbols(kinetic), '=', pen.symbols(work))] : []),
      ...earlier.flatMap((rows) => rows?.() ?? []),
      stating(referenceId(reference), equal(symbol, ...worked, ...(value ? pen.forms(value) : []))),
    ];
  };
}

function reasonFor(pen: Pen, solution: StorySolution, reference: Reference): string {
  const [{ text, impact }, { id, ratio, impact: index = 0 }] = [pen, reference];
  if (isBetweenPaths(reference) && ratio !== 'sin')
    return text.angleBetween[ratio ?? ratioFor(solution, reference)];
  if (id === 'force' || id === 'travel') return describeSource(pen, { kind: id, impact: index }).reason;
  if (id?.endsWith('.angle') && id !== 'wall.angle' && !ratio) return text.quadrant;
  const dimension = id && IMPACT_QUANTITIES[id].dimension;
  const reasons: Partial<Record<QuantityId, string>> = {
    impulse: text.impulseIs,

    ...Object.fromEntries(LEG_IDS.map((leg) => [leg, text.legs[LEGS[leg].kind].reason])),
  };
  const reason = dimension === 'energy' ? text.energy : ((id && reasons[id]) ?? '');
  const converts =
    impact.posed.story.speedUnit.compare(1) !== 0 && (dimension === 'energy' || dimension === 'momentum');
  return converts ? `${reason} ${text.inMetres}`.trim() : reason;
}

export function writeWanted(book: Notebook, solution: StorySolution, ask: Wanted, outcome: AskOutcome): void {
  const { pen } = book;
  const { impact, locale } = pen;
  prepare(book, formulasOfAsk(solution, ask), solution, solution.known);
  const writers = referencesIn(ask).flatMap((reference) => quantityRows(book, solution, reference) ?? []);
  if (ask.with)
    writers.push(() => [
      equal(askSymbol(impact, ask, locale), ...outcomeForms(outcome, askDimension(impact, ask), impact)),
    ]);
  if (writers.length === 0) return;
  addStep(book, {
    kind: ask.quantity.id ?? 'letter',
    title: capitalised(describeAsk(impact, ask, locale)),
    reason: reasonFor(pen, solution, ask.quantity),
    passages: [[revealOfAsk(ask), () => writers.flatMap((rows) => rows())]],
  });
}

/** The velocities that two spheres have as an impact leaves them. */
export const velocitiesOfPair = ({ bodies }: Scenario, { spheres }: Reunion): Symbolic[] =>
  spheres
    .flatMap((number) => bodyNumbered(bodies, number)?.motion.xy ?? [])
    .filter((part) => !isNumberTree(part, 0));

export function writeReunion(
  book: Notebook,
  solution: StorySolution,
  scenario: Scenario,
  reunion: Reunion,
): void {
  const { pen } = book;
  const velocities = velocitiesOfPair(scenario, reunion);
  prepare(book, velocities, solution, solution.known);
  const { closing, verdict } = reunion;
  const rows = () => [
    ...velocities.map((each) => equal(pen.symbols(each), ...pen.forms(workOut(each, scopeOf(solution))))),
    ...(closing ? [withNought(pen.tidy(closing.value), '>'), solveInequality(pen, closing, []).row] : []),
  ];
  addStep(book, {
    kind: 'meeting',
    title: pen.text.again,
    reason: `${pen.text.gap[closing ? 'when' : verdict]} ${meetingSentence(pen.impact, reunion, pen.locale)}`,
    level: REVEAL.when,
    passages: [[REVEAL.when, rows]],
  });
}
