// What was asked, typeset for the panel and spelt for programs.
import { withinBudget } from '../algebra/budget.ts';
import { findSample, type Stretch } from '../algebra/regions.ts';
import { formulaCode } from '../algebra/tree.ts';
import type { Locale } from '../language/locale.ts';
import { withUnit } from '../language/write-number.ts';
import { Exact } from '../math/exact.ts';
import { atan } from '../math/trigonometry.ts';
import type { Dimension } from '../math/units.ts';
import type { AskOutcome } from '../physics/impact/answers.ts';
import { LEGS } from '../physics/impact/legs.ts';
import { letterAt } from '../physics/impact/letters.ts';
import { MEASURES } from '../physics/impact/measures.ts';
import { VELOCITIES, type Wanted } from '../physics/impact/story.ts';
import type { Result } from '../working/results.ts';
import type { Row } from '../working/tokens.ts';
import type { PosedImpact } from './chain.ts';
import { askId, QUANTITY_IDS } from './ids.ts';
import type { RevealedImpact } from './revealed.ts';
import { withFewDigits } from './steps/digits.ts';
import { unitOfFormula } from './steps/named.ts';
import {
  degreeForms,
  eitherOf,
  equal,
  formulaRow,
  letterName,
  resultForms,
  stretchRow,
} from './steps/rows.ts';
import { spellConditions } from './steps/solve-inequality.ts';
import { lettersOf, plainRow } from './steps/symbols.ts';
import { askDimension, askSymbol, capitalised, describeAsk, listLetters } from './wording.ts';

export interface ImpactAnswer extends Result {
  /** The end of its row, from the first "=" or "≈", when plain text would spell its symbol badly. */
  readonly bareValue?: Row;
  /** What ties a range to the other letters. */
  readonly proviso?: string;
  /** Its label, as it stands inside a sentence. */
  readonly words: string;
  /** As `find` spells it, for `data-asked`. */
  readonly id: string;
  /** Which solution it belongs to, from 0. */
  readonly solution: number;
  /** That solution holds only for a special value of a letter. */
  readonly isSpecial: boolean;
  /** The `data-` attributes: one of them, or none when nothing settles it. */
  readonly data: {
    readonly value?: number;
    readonly formula?: string;
    readonly range?: string;
    readonly word?: string;
  };
}

const stretchCode = ({ from, to, hasFrom, hasTo }: Stretch) =>
  `${hasFrom ? '[' : '('}${from?.toNumber() ?? -Infinity},${to?.toNumber() ?? Infinity}${hasTo ? ']' : ')'}`;

function dataOf(outcome: AskOutcome): ImpactAnswer['data'] {
  if (outcome.kind === 'number') return { value: outcome.value.toNumber() };
  if (outcome.kind === 'formula') return { formula: formulaCode(outcome.formula) };
  if (outcome.kind === 'range') return { range: outcome.stretches.map(stretchCode).join(' ') };
  return outcome.kind === 'word' ? { word: outcome.word } : {};
}

/** The ways to write a number or a formula. */
export function outcomeForms(
  outcome: AskOutcome,
  dimension: Dimension,
  { style }: PosedImpact,
  isBearing = false,
): Row[] {
  if (outcome.kind === 'formula')
    return [withFewDigits(formulaRow(outcome.formula, style, dimension === 'angle'))];
  if (outcome.kind !== 'number') return [];
  if (dimension === 'angle') return degreeForms(outcome.value, isBearing ? 'bearing' : 'axis');
  return resultForms([outcome.value], style, dimension === 'number' ? [1] : []);
}

export const letterRangeRow = (
  { letter, stretches }: Extract<AskOutcome, { kind: 'range' }>,
  { posed, style }: PosedImpact,
  { text }: Locale,
): Row =>
  eitherOf(
    stretches.map((each) =>
      stretchRow([letterName(letter)], each, style, posed.letters.get(letter)?.isAngle),
    ),
    text.impact.steps.or,
  );

/** A letter in a box of its own has that box's unit. */
function unitOfAsk(impact: RevealedImpact, ask: Wanted, outcome: AskOutcome): string {
  const { id, letter } = ask.quantity;
  const boxed = QUANTITY_IDS.find(
    (each) =>
      !!letter &&
      impact.posed.scenarios.some(
        ({ index }) => letterAt(impact.posed.story, { id: each, impact: index }) === letter,
      ),
  );
  const dimension =
    boxed && !ask.with && !ask.quantity.ratio ? MEASURES[boxed].dimension : askDimension(impact, ask);
  if (dimension === 'angle' || outcome.kind === 'open' || outcome.kind === 'none') return '';
  if (outcome.kind === 'number' && outcome.value.sign === 0 && lettersOf(dimension, impact)) return '';
  return unitOfFormula(outcome.kind === 'formula' ? outcome.formula : undefined, dimension, impact, id);
}

function wordAnswer(
  { word, needs = [] }: Extract<AskOutcome, { kind: 'word' }>,
  impact: PosedImpact,
  locale: Locale,
): string {
  const [words, condition] = [locale.text.impact.answers, spellConditions(impact, needs, locale)];
  return condition ? words.onlyIf(condition) : words[word];
}

export function impactAnswers(impact: RevealedImpact, locale: Locale): ImpactAnswer[] {
  const words = locale.text.impact.answers;
  return impact.answers.map(({ ask, solution, isSpecial, outcome }) => {
    const shared = {
      id: askId(ask),
      solution,
      isSpecial,

      data: dataOf(outcome),
      label: capitalised(describeAsk(impact, ask, locale)),
      words: describeAsk(impact, ask, locale),
    };
    if (outcome.kind === 'word') return { ...shared, row: [], unit: wordAnswer(outcome, impact, locale) };
    if ('word' in ask || outcome.kind === 'open' || outcome.kind === 'none')
      return { ...shared, row: [], unit: outcome.kind === 'open' ? words.open : words.none };
    const unit = unitOfAsk(impact, ask, outcome);
    if (outcome.kind === 'range') {
      const links = spellConditions(impact, outcome.links ?? [], locale, outcome.letter);
      return {
        ...shared,
        row: letterRangeRow(outcome, impact, locale),
        unit,
        proviso: links && words.provided(links),
      };
    }
    const { id } = ask.quantity;
    const isBearing = impact.scene.angles === 'bearing' && VELOCITIES.some((name) => id === `${name}.angle`);
    const symbol = askSymbol(impact, ask, locale);
    const row = equal(symbol, ...outcomeForms(outcome, askDimension(impact, ask), impact, isBearing));
    // A name cannot be a subscript in plain text, and nobody knows h or Q before the working has met them.
    const isUnclear =
      (impact.names.size > 0 ? /\(/ : /\(.*,|\)[′″‴]/).test(plainRow(symbol, locale)) ||
      (!!id && (id in LEGS || id === 'released' || (id === 'force' && impact.scenario.isUpright)));
    return { ...shared, row, unit, bareValue: isUnclear ? row.slice(symbol.length) : undefined };
  });
}

/** "v₂ = 3u/4", or "P turns back: yes". A symbol that plain text spells badly gives way to its words. */
export function plainAnswer(
  { words, bareValue = [], row, unit, proviso }: ImpactAnswer,
  locale: Locale,
): string {
  const { answers, relations } = locale.text.impact;
  if (row.length === 0) return answers.labelled(words, unit);
  const [sign, ...value] = bareValue;
  if (!sign) return [withUnit(plainRow(row, locale), unit), proviso].filter(Boolean).join(', ');
  const text = withUnit(plainRow(value, locale), unit);
  return relations.is(words, 'text' in sign && sign.text === '≈' ? answers.about(text) : text);
}

/** A value for every free letter at which the story holds, for drawing it; none while the answer is hidden. */
export function sampleLetters(impact: RevealedImpact): Record<string, Exact> {
  const [solution] = impact.showsUnknowns ? (impact.working?.impact.solved.solutions ?? []) : [];
  const point = solution && withinBudget(SAMPLING_BUDGET, () => findSample(solution.conditions)).value;
  const variables = new Map([...impact.lent].map(([variable, letter]) => [letter, variable]));
  return Object.fromEntries(
    listLetters(impact).map(({ name, isAngle, bounds }) => {
      const value = point?.get(variables.get(name) ?? name);
      return [
        name,
        isAngle ? (value ? atan(value) : Exact.of(30)) : (value ?? bounds.to?.over(2) ?? Exact.of(1)),
      ];
    }),
  );
}

const SAMPLING_BUDGET = 100_000;
