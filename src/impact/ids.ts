// Quantities, words, facts and asks as a link spells them: i2.v1.speed, letter.θ.cos, energy.lost:is:12.
import { cleaned } from '../language/reader/characters.ts';
import { parseLetterFormula } from '../language/reader/letter-formula.ts';
import { attempt, refuse } from '../language/reader/refuse.ts';
import type { Reading } from '../language/refusal.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import {
  FACT_RELATIONS,
  RATIO_NAMES,
  WORD_IDS,
  type FactRelation,
  type Reference,
  type StoryAsk,
  type Word,
} from '../physics/impact/story.ts';
import { oneOf } from '../scene/keys.ts';
import { readFactValue, type GivenContext } from './givens.ts';
import { MOST_ASKS, type ImpactFact } from './scene.ts';

export const QUANTITY_IDS = Object.keys(MEASURES) as QuantityId[];

/** In a chain, what is about the second impact starts with "i2.", as its keys do in a link. */
export const withImpactPrefix = (impact: number, id: string): string =>
  impact === 0 ? id : `i${impact + 1}.${id}`;

export function splitImpactPrefix(text: string): { impact: number; id: string } {
  const [, number = 1, id = text] = /^i([1-9])\.(.+)/.exec(text) ?? [];
  return { impact: Number(number) - 1, id };
}

export const referenceId = ({ id, impact, letter, ratio }: Reference): string =>
  (id ? withImpactPrefix(impact, id) : `letter.${letter}`) + (ratio ? `.${ratio}` : '');

export function askId(ask: StoryAsk): string {
  if ('word' in ask) return withImpactPrefix(ask.impact, ask.word);
  return referenceId(ask.quantity) + (ask.with ? ask.with.operation + referenceId(ask.with.quantity) : '');
}

export function factText(fact: ImpactFact): string {
  if ('word' in fact) return askId(fact);
  const { quantity, relation, value, times } = fact;
  return [referenceId(quantity), relation, value.text, ...(times ? [referenceId(times)] : [])].join(':');
}

function parseWord(text: string): Word | undefined {
  const { impact, id } = splitImpactPrefix(text.trim());
  const word = WORD_IDS.find((each) => each === id);
  return word && { word, impact };
}

function parseReference(text: string): Reference {
  const { impact, id: whole } = splitImpactPrefix(text.trim());
  const ratio = RATIO_NAMES.find((each) => whole.endsWith(`.${each}`));
  const bare = ratio ? whole.slice(0, -ratio.length - 1) : whole;
  const id = QUANTITY_IDS.find((each) => each === bare);
  if (id && (!ratio || MEASURES[id].dimension === 'angle')) return { id, impact, ratio };
  const [, spelt] = /^letter\.(.+)/.exec(bare) ?? [];
  const formula = spelt && attempt(() => parseLetterFormula(cleaned(spelt), 'en')).value?.formula;
  return formula && formula.op === 'letter'
    ? { letter: formula.name, ratio }
    : refuse({ kind: 'unknownQuantity', text });
}

function parseAsk(text: string): StoryAsk {
  const [first = '', sign, second = '', more] = text.split(/([-+/])/);
  const operation = (['/', '-', '+'] as const).find((each) => each === sign);
  if (more) refuse({ kind: 'unknownQuantity', text });
  if (operation)
    return { quantity: parseReference(first), with: { operation, quantity: parseReference(second) } };
  return parseWord(text) ?? { quantity: parseReference(text) };
}

export const readAsks = (text: string): Reading<StoryAsk[]> =>
  attempt(() => {
    const ids = text.split(',').filter((id) => id.trim() !== '');
    return ids.length > MOST_ASKS ? refuse({ kind: 'tooManyAsks', limit: MOST_ASKS }) : ids.map(parseAsk);
  });

export const readFact = (text: string, context: GivenContext): Reading<ImpactFact> =>
  attempt(() => {
    const [first = '', name, typed, second, more] = text.split(':');
    if (name === undefined) return parseWord(text) ?? refuse({ kind: 'notAFact' });
    if (typed === undefined || more !== undefined) refuse({ kind: 'notAFact' });
    const [quantity, times] = [
      parseReference(first),
      second === undefined ? undefined : parseReference(second),
    ];
    const relation = oneOf(Object.keys(FACT_RELATIONS) as FactRelation[])(name, context.language);
    const { value, refusal } = readFactValue({ quantity, times }, typed, context);
    return {
      quantity,
      relation: relation.value ?? refuse(relation.refusal),
      value: value ?? refuse(refusal),
      times,
    };
  });
