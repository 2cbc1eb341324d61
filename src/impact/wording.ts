// Quantities, facts and asks in plain words and in symbols, with the bodies' names; and those that a scene offers.
import type { Variable } from '../algebra/polynomial.ts';
import type { Stretch } from '../algebra/regions.ts';
import type { Locale } from '../language/locale.ts';
import { formulaOfGiven } from '../language/read-letters.ts';
import { Exact } from '../math/exact.ts';
import { unitOf, type Dimension } from '../math/units.ts';
import { BODY_WORDS, stateWord } from '../physics/impact/facts.ts';
import { LEGS } from '../physics/impact/legs.ts';
import { hasQuantity, type QuantityId } from '../physics/impact/measures.ts';
import { partnerAfter, type Scenario } from '../physics/impact/pose.ts';
import { leaveUnsolved } from '../physics/impact/solve-story.ts';
import {
  referencesIn,
  VELOCITY_AT,
  WORD_IDS,
  type Reference,
  type StoryAsk,
  type Wanted,
  type Word,
} from '../physics/impact/story.ts';
import { givenText, listed } from '../working/given-text.ts';
import { operator, word, type Row } from '../working/tokens.ts';
import { solveChain, type PosedImpact } from './chain.ts';
import { systemFor } from './givens.ts';
import { askId, QUANTITY_IDS, referenceId } from './ids.ts';
import { IMPACT_QUANTITIES } from './quantities.ts';
import { ownerOf } from './readings.ts';
import type { ImpactFact } from './scene.ts';
import { letterName, stretchRow } from './steps/rows.ts';
import { formulaText, nameInSentence, numberAt, symbolText } from './steps/symbols.ts';

export const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}(?=\p{L}|’)/u, (first) => first.toUpperCase());

/** "P", or with no name "sphere 1". */
export const bodyName = (impact: PosedImpact, number: number, { text }: Locale): string =>
  nameInSentence(impact, number, text.impact.quantities);

/** The same story, seen from another of its impacts. */
export function impactAt(impact: PosedImpact, index = 0): PosedImpact | undefined {
  const [scenario, setup] = [impact.posed.scenarios[index], impact.scene.setups[index]];
  // A story that fails later on is solved only up to there.
  return scenario && setup
    ? { ...impact, index, scenario, setup, numbers: scenario.numbers }
    : solveChain(impact.scene)[index];
}

export const inImpact = (words: string, { scene }: PosedImpact, index: number, { text }: Locale) =>
  scene.setups.length > 1 ? text.impact.quantities.inImpact(words, index + 1) : words;

/** Without saying which impact it is about. */
export function quantityLabel(impact: PosedImpact, id: QuantityId, locale: Locale): string {
  const [{ label, place = 0, velocity }, words] = [IMPACT_QUANTITIES[id], locale.text.impact.quantities];
  const { scenario } = impact;
  const isBefore = velocity ? velocity.startsWith('u') : id === 'drop1' || id === 'thrown1';
  if (scenario.bursts && isBefore) return label(words, words.whole, impact);
  const name = velocity ?? (id in LEGS && !isBefore ? VELOCITY_AT.after[place] : undefined);
  const owners = (name && scenario.velocities[name].name.bodies) ?? [numberAt(impact, place)];
  if (owners.length > 1 && !owners.some((number) => impact.names.has(number)))
    return label(words, owners.length > 2 ? words.whole : words.pair, impact);
  const who = listed(
    owners.map((number) => bodyName(impact, number, locale)),
    locale,
  );
  return label(words, who, impact);
}

export function describeReference(impact: PosedImpact, reference: Reference, locale: Locale): string {
  const { id, impact: index, letter, ratio } = reference;
  const own = id && impactAt(impact, index);
  if (id && !own) return referenceId(reference);
  const label =
    id && own
      ? inImpact(quantityLabel(own, id, locale), impact, index, locale)
      : symbolText(letterName(letter ?? ''));
  return ratio ? locale.text.impact.quantities.ratios[ratio](label) : label;
}

export function referenceSymbol(
  impact: PosedImpact,
  { id, impact: index, letter, ratio }: Reference,
  { text }: Locale,
): Row {
  const own = (id && impactAt(impact, index)) ?? impact;
  const row = id ? IMPACT_QUANTITIES[id].symbol(own, text.impact.quantities.indices) : [letterName(letter)];
  // Only the impact on screen can be lit.
  const unlit =
    own.index === impact.index
      ? row
      : row.map((token) => (token.kind === 'name' ? { ...token, highlight: undefined } : token));
  return ratio ? [word(ratio), ...unlit] : unlit;
}

export function askSymbol(impact: PosedImpact, { quantity, with: other }: Wanted, locale: Locale): Row {
  const first = referenceSymbol(impact, quantity, locale);
  if (!other) return first;
  const second = referenceSymbol(impact, other.quantity, locale);
  return other.operation === '/'
    ? [{ kind: 'fraction', first, second }]
    : [...first, operator(other.operation === '-' ? '−' : '+'), ...second];
}

export function askDimension({ posed }: PosedImpact, { quantity, with: other }: Wanted): Dimension {
  const { id, letter = '', ratio } = quantity;
  if (ratio || other?.operation === '/') return 'number';
  return id ? IMPACT_QUANTITIES[id].dimension : posed.letters.get(letter)?.isAngle ? 'angle' : 'number';
}

function describeWord(impact: PosedImpact, asked: Word, locale: Locale): string {
  const [own, words] = [impactAt(impact, asked.impact), locale.text.impact.words];
  if (!own) return askId(asked);
  const [verb, place = 0] = BODY_WORDS[asked.word] ?? [];
  const who = bodyName(impact, numberAt(own, place), locale);
  const other = bodyName(impact, partnerAfter(own.scenario, 0) ?? own.numbers[1], locale);
  const sentence = verb
    ? words[verb](who)
    : asked.word === 'done'
      ? words.done
      : words[asked.word === 'again' ? 'again' : 'notagain'](who, other);
  return inImpact(sentence, impact, asked.impact, locale);
}

/** "the energy lost", or for a word "P turns back". */
export function describeAsk(impact: PosedImpact, ask: StoryAsk, locale: Locale): string {
  if ('word' in ask) return describeWord(impact, ask, locale);
  const [first = '', second = ''] = referencesIn(ask).map((each) => describeReference(impact, each, locale));
  return ask.with ? locale.text.impact.quantities.joined[ask.with.operation](first, second) : first;
}

/** "the energy lost is 12 J". */
export function describeFact(impact: PosedImpact, fact: ImpactFact, locale: Locale): string {
  if ('word' in fact) return describeWord(impact, fact, locale);
  const { quantity, relation, value, times } = fact;
  const dimension = times ? 'number' : askDimension(impact, { quantity });
  const unit = unitOf(dimension, systemFor(quantity.id, impact.scene.units))?.symbol ?? '';
  const amount = value.letter
    ? formulaText(formulaOfGiven(value), impact, locale, dimension === 'angle')
    : givenText([value.text], unit, locale);
  const other = times && describeReference(impact, times, locale);
  const right = !other ? amount : value.text === '1' ? other : `${amount} × ${other}`;
  // An impact that both sides are about is named once.
  const [first, suffix] = [
    describeReference(impact, quantity, locale),
    inImpact('', impact, times?.impact ?? -1, locale),
  ];
  const left = times?.id && suffix && first.endsWith(suffix) ? first.slice(0, -suffix.length) : first;
  return locale.text.impact.relations[relation](left, right);
}

export interface Offer<Item> {
  /** As a link spells it. */
  readonly id: string;
  readonly item: Item;
  /** Counted from 0. A letter belongs to none. */
  readonly impact?: number;
  readonly label: string;
}

/** The quantities that the scene has, and its letters. An angle also has `ratio`: 'tan', 'cos' or 'sin'. */
export function offerQuantities(
  impact: PosedImpact,
  locale: Locale,
): (Offer<Reference> & { readonly dimension: Dimension })[] {
  const { scenarios, letters } = impact.posed;
  const isUseful = (scenario: Scenario, id: QuantityId) => {
    const { isSideways, isOfWholeStory, velocity } = IMPACT_QUANTITIES[id];
    const isRepeat =
      (velocity && ownerOf(scenario, velocity) !== velocity) ||
      (isOfWholeStory && scenario.index === 0) ||
      (scenario.sticks && (id === 'rise2' || id === 'slide2')) ||
      ['wall.angle', 'thrown1', 'g'].includes(id);
    // A deflection can be what makes an impact oblique.
    return (
      hasQuantity(scenario, id) && !isRepeat && (scenario.isOblique || !isSideways || id === 'deflection1')
    );
  };
  const references: Reference[] = [
    ...[...letters.keys()].map((letter) => ({ letter })),
    ...scenarios.flatMap((scenario) =>
      QUANTITY_IDS.flatMap((id) => (isUseful(scenario, id) ? { id, impact: scenario.index } : [])),
    ),
  ];
  return references.map((item) => ({
    id: referenceId(item),
    item,
    impact: item.impact,
    dimension: askDimension(impact, { quantity: item }),
    label: describeReference(impact, item, locale),
  }));
}

export function offerWords(impact: PosedImpact, locale: Locale): Offer<Word>[] {
  const { posed } = impact;
  const telling = leaveUnsolved(
    posed,
    posed.scenarios.map(() => 1),
  );
  return posed.scenarios.flatMap(({ index }) =>
    WORD_IDS.map((id) => ({ word: id, impact: index }))
      .filter((item) => stateWord({ kind: 'word', impact: index }, item, telling))
      .map((item) => ({ id: askId(item), item, impact: index, label: describeWord(impact, item, locale) })),
  );
}

export const boundsOfLetter = ({ domain, isAngle }: Variable): Stretch => ({
  from: Exact.of(0),
  to: isAngle ? Exact.of(90) : domain === 'positive' ? undefined : Exact.of(1),
  hasFrom: domain !== 'positive',
  hasTo: domain !== 'positive',
});

/** Every letter, those lent to blanks too, with what it can be: 0 ≤ e ≤ 1. */
export function listLetters({
  posed,
  lent,
  style,
}: PosedImpact): { name: string; isAngle: boolean; bounds: Stretch; row: Row }[] {
  const lentOut = [...posed.blanks.values()].flatMap(({ variable }) =>
    lent.has(variable.name) ? variable : [],
  );
  return [...posed.letters.values(), ...lentOut].map((variable) => {
    const [name, isAngle, bounds] = [
      lent.get(variable.name) ?? variable.name,
      !!variable.isAngle,
      boundsOfLetter(variable),
    ];
    return { name, isAngle, bounds, row: stretchRow([letterName(name)], bounds, style, isAngle) };
  });
}

/** What the page has taken for granted, which stands among the givens. */
export function listAssumptions(impact: PosedImpact, locale: Locale): { impact: number; sentence: string }[] {
  const words = locale.text.impact.exercises.assumed;
  return impact.posed.scenarios
    .filter(({ isOblique, frame }) => isOblique && frame.source === 'assumed')
    .map(({ index, isWall }) => ({ impact: index, sentence: isWall ? words.wall : words.line }));
}

/** For a label that stands alone. */
export const withoutArticle = (words: string): string => words.replace(/^(the |l[ae] |l’)/, '');
