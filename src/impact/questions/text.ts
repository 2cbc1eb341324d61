// The labels, the answers and the working of an exercise from the Impact page.

import type { Locale } from '../../language/locale.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import { MASSES } from '../../physics/impact/story.ts';
import { withBearing } from '../../working/given-text.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { partsOfAnswer, questionIdOf, type Question, type TypedQuestion } from '../../working/question.ts';
import { word, type Step } from '../../working/tokens.ts';
import { letterRangeRow, outcomeForms } from '../answers.ts';
import { solveChain } from '../chain.ts';
import { askFor } from '../findings.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { NO_SCALES } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { unitOfFormula } from '../steps/named.ts';
import { equal } from '../steps/rows.ts';
import { formulaText, numberAt, placeOf, plainRow, statement } from '../steps/symbols.ts';
import { writeWorking } from '../steps/working.ts';
import { groupName, pairName } from '../verdict.ts';
import { askSymbol, bodyName, capitalised, describeAsk, quantityLabel, referenceSymbol } from '../wording.ts';
import { findSheetAsk, lastPlaceAsked, storyAskOf, type SheetAsk } from './asks.ts';
import { outcomesOf, solvedImpacts } from './questions.ts';

function wordsOfAsk(
  impact: RevealedImpact,
  { quantity, whole, found }: SheetAsk,
  locale: Locale,
): { name: string; label: string } {
  const { problem, numbers, meetings, scene, index } = impact;
  const { labels, names } = locale.text.impact.exercises;
  if (found) {
    const words = describeAsk(impact, found, locale);
    if ('word' in found) return { name: '', label: labels.whether(words) };
    const name = plainRow(askSymbol(impact, found, locale), locale);
    const label = words === name ? labels.value(name) : capitalised(words);
    const isLinked = outcomesOf(impact, found).some(
      ({ outcome }) => outcome.kind === 'range' && outcome.links?.length,
    );
    return { name, label: isLinked ? labels.overOthers(label) : label };
  }
  if (!quantity)
    return { name: '', label: labels.again(pairName(impact, meetings[0]?.spheres ?? numbers, locale)) };
  const [{ velocity, dimension }, who] = [
    IMPACT_QUANTITIES[quantity],
    bodyName(impact, numberAt(impact, placeOf(quantity)), locale),
  ];
  const name = plainRow(referenceSymbol(impact, { id: quantity, impact: index }, locale), locale);
  if (velocity && quantity !== `${velocity}.slant`) {
    const isShared = problem.sticks && !problem.isWall && velocity === 'v1';
    const isBefore = velocity === 'u1' || velocity === 'u2';
    const { when, whenBursting } = locale.text.impact.exercises;
    const owner = isShared
      ? labels.shared
      : labels.owner(
          problem.bursts && isBefore ? locale.text.impact.quantities.whole : who,
          (problem.bursts ? whenBursting : when)[isBefore ? 'before' : 'after'],
        );
    const symbol = groupName(impact, velocity, locale);
    if (whole) return { name: symbol, label: labels.velocity(impact.names.size > 0 ? '' : symbol, owner) };
    // In a straight line there is one component.
    if (!problem.isOblique && quantity === `${velocity}.x`)
      return { name, label: labels.velocity('', owner) };
    if (dimension === 'angle') return { name, label: labels.heading[scene.angles](owner) };
    return {
      name,
      label:
        quantity === `${velocity}.speed`
          ? labels.speed(owner)
          : labels.component(quantity === `${velocity}.x` ? 'x' : 'y', owner),
    };
  }
  if (MASSES.some((id) => id === quantity)) return { name, label: labels.mass(who) };
  if (quantity === 'deflection1' || quantity === 'deflection2')
    return { name, label: labels.deflection(who) };
  if (quantity === 'e' && name !== 'e')
    return { name, label: capitalised(quantityLabel(impact, quantity, locale)) };
  const [ownNames, ownLabels]: Partial<Record<QuantityId, unknown>>[] = [names, labels];
  const [short, long] = [ownNames?.[quantity], ownLabels?.[quantity]];
  return {
    name: typeof short === 'string' ? short : name,
    label: typeof long === 'string' ? long : capitalised(quantityLabel(impact, quantity, locale)),
  };
}

/** In a chain, each says which impact it is about. */
export function impactAskWords(
  scene: ImpactScene,
  id: string,
  locale: Locale,
): { name: string; label: string } {
  const ask = findSheetAsk(scene, id);
  const place = ask?.index ?? 0;
  const impact = solvedImpacts(scene)[place];
  const words = impact && ask ? wordsOfAsk(impact, ask, locale) : { name: id, label: id };
  if (scene.setups.length === 1 || ask?.found) return words;
  const which = locale.text.impact.chain.impact(place + 1);
  return { name: `${which}, ${words.name}`.replace(/, $/, ''), label: `${which}. ${words.label}` };
}

/** "v₂ = 3u/4", with no name "3u/4", or a range. */
function answerNamed(scene: ImpactScene, question: TypedQuestion, name: string, locale: Locale): string {
  const { index = 0, quantity } = findSheetAsk(scene, question.id) ?? {};
  const impact = solvedImpacts(scene)[index];
  if (!impact) return '';
  if ('answers' in question)
    return question.answers
      .map((each, place) => answerNamed(scene, each, place === 0 ? name : '', locale))
      .join(` ${locale.text.impact.steps.or} `);
  if ('stretches' in question)
    return plainRow(letterRangeRow({ ...question, kind: 'range' }, impact, locale), locale);
  const { dimension, form } = question;
  if ('formula' in question) {
    const unit = dimension === 'angle' ? '' : unitOfFormula(question.formula, dimension, impact, quantity);
    return (
      (name && `${name} = `) +
      withUnit(formulaText(question.formula, impact, locale, dimension === 'angle'), unit)
    );
  }
  // As the Impact page writes it: 1/2 among fractions, and √2/2 before its decimal.
  if (dimension === 'number' && question.answer instanceof Exact) {
    const forms = outcomeForms({ kind: 'number', value: question.answer }, dimension, impact);
    const row = equal(
      [word('')],
      ...(impact.style.inDecimals || !question.answer.isRational ? forms : forms.slice(0, 1)),
    );
    return (name + plainRow(row, locale)).replace(/^ = |^ /, '');
  }
  const scaled = question.letters ? impact : { ...impact, letters: NO_SCALES };
  const text = statement(name, partsOfAnswer(question.answer), dimension, scaled, locale);
  return form === 'bearing' ? withBearing(text) : text;
}

export function impactAnswerText(scene: ImpactScene, question: Question, locale: Locale): string {
  const { name, label } = impactAskWords(scene, question.id, locale);
  return 'right' in question
    ? `${label} ${locale.text.exercises.options[question.right]}`
    : answerNamed(scene, question, name, locale);
}

/** "the speed of Q after is 3u/4". */
export function impactClaim(scene: ImpactScene, question: Question, locale: Locale): string {
  const [ask, { exercises, relations }] = [findSheetAsk(scene, question.id), locale.text.impact];
  const impact = ask && solvedImpacts(scene)[ask.index];
  if (!impact) return '';
  const subject = describeAsk(impact, storyAskOf(ask), locale);
  if ('right' in question)
    return question.right === 'yes'
      ? subject
      : exercises[question.right === 'no' ? 'untrue' : 'undecided'](subject);
  const value = answerNamed(scene, question, '', locale);
  if ('stretches' in question) return value;
  if (ask.found && subject.length < 3) return answerNamed(scene, question, subject, locale);
  const { label } = wordsOfAsk(impact, ask, locale);
  const whole = label.charAt(0).toLowerCase() + label.slice(1);
  return relations.is(
    ask.whole && scene.setups.length === 1 ? whole : subject,
    value.replace(/^≈\s/, `${exercises.about} `),
  );
}

/** The working that the Impact page would show, for these asks alone. */
export function impactKeySteps(scene: ImpactScene, ids: readonly string[], locale: Locale): Step[] {
  const sheetAsks = ids.flatMap((id) => findSheetAsk(scene, questionIdOf(id)) ?? []);
  const impact = solveChain(scene)[lastPlaceAsked({ asks: ids })];
  const asks = sheetAsks.flatMap(({ index, quantity, whole, found }) => {
    const parts =
      whole && impact?.posed.scenarios[index]?.isOblique
        ? ([`${whole}.x`, `${whole}.y`] as const)
        : quantity
          ? [quantity]
          : [];
    return found ?? parts.map((id) => askFor(id, index));
  });
  const reunions = sheetAsks.flatMap(({ index, quantity, found }) => ((quantity ?? found) ? [] : index));
  return impact ? writeWorking(impact, { asks, reunions, isStated: true }, NOTHING_HIDDEN, locale) : [];
}
