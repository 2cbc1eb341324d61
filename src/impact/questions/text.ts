// The statement, the labels and the worked answer of an exercise from the Impact page.
import type { Locale } from '../../language/locale.ts';
import { withUnit } from '../../language/write-number.ts';
import { Exact } from '../../math/exact.ts';
import { velocitiesOf } from '../../physics/impact/laws.ts';
import type { VelocityName } from '../../physics/impact/types.ts';
import { angleText, givenText, listed, withBearing } from '../../working/given-text.ts';
import type { NumberQuestion } from '../../working/question.ts';
import type { Step } from '../../working/tokens.ts';
import { readingForms } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { isUsed, isVelocity, keyOfPart, keysOf, type GivenKey, type ImpactScene } from '../scene.ts';
import { impactSteps } from '../steps/steps.ts';
import {
  angleSymbol,
  measureOf,
  placeOf,
  plainRow,
  sphereSymbol,
  statement,
  symbolText,
  unitFor,
} from '../steps/symbols.ts';
import { groupName } from '../verdict.ts';
import { impactAsk, readImpactAsk } from './asks.ts';
import { readingOfAsk, solvedImpacts } from './questions.ts';

/** Blank for what is not given, or comes from an earlier impact. */
function typedText(impact: RevealedImpact, keys: readonly GivenKey[], unit: string, locale: Locale): string {
  const texts = keys.map((key) => (impact.carried[key] ? undefined : impact.setup.givens[key]?.text));
  if (!texts.some(Boolean)) return '';
  return givenText(
    texts.map((text) => text ?? '0'),
    unit,
    locale,
  );
}

function velocityFacts(impact: RevealedImpact, name: VelocityName, locale: Locale): string[] {
  const { problem, setup, scene, carried } = impact;
  if (carried[keyOfPart(name, 'x')]) return [];
  const words = locale.text.impact.exercises;
  const [unit, symbol] = [unitFor('speed', impact), groupName(impact, name, locale)];
  const when = words.when[name.startsWith('u') ? 'before' : 'after'];
  const parts = typedText(impact, keysOf(name).slice(0, problem.isOblique ? 2 : 1), unit, locale);
  const speed = typedText(impact, [keyOfPart(name, 'speed')], unit, locale);
  const angle = setup.givens[keyOfPart(name, 'angle')];
  if (!speed && !angle) return parts ? [words.velocity(`${symbol} = ${parts}`, when)] : [];
  // The components lend whichever of the speed and the angle is missing.
  const lent = parts && problem[name].vector;
  const size = speed || (lent && withUnit(locale.numbers.input(lent.length()), unit));
  const heading = angle
    ? words.heading[scene.angles](angleText(angle.text, scene.angles, locale))
    : parts && words.along(parts);
  return [size ? words.speed(size, heading, when) : words.direction(heading, when)];
}

function lineSentence(impact: RevealedImpact, locale: Locale): string {
  const { problem, working } = impact;
  const words = locale.text.impact.exercises;
  if (!problem.isOblique || (problem.sticks && !problem.isWall)) return '';
  const group = problem.isWall ? 'wall' : 'line';
  const direction = problem.line && typedText(impact, keysOf(group), '', locale);
  if (direction) return words[group](direction);
  return working?.frame.source === 'change' ? '' : words.assumed[group];
}

function impactSentences(impact: RevealedImpact, locale: Locale): string[] {
  const { problem, numbers, setup, calledU } = impact;
  const { isWall, sticks, isOblique } = problem;
  const words = locale.text.impact.exercises;
  const given = (key: 'm1' | 'm2' | 'e' | 'impulse' | 'lasts', unit: string) =>
    isUsed(setup, key) ? typedText(impact, [key], unit, locale) : '';
  const spheres = (isWall ? (['m1'] as const) : (['m1', 'm2'] as const)).map((key, side) => {
    const mass = given(key, unitFor('mass', impact));
    const facts = [
      ...(mass ? [words.mass(`${groupName(impact, key, locale)} = ${mass}`)] : []),
      ...velocitiesOf(problem)
        .filter((name) => placeOf(name) === side)
        .flatMap((name) => velocityFacts(impact, name, locale)),
    ];
    return facts.length > 0 ? words.has(numbers[side] ?? 1, listed(facts, locale)) : '';
  });
  const [e, impulse, lasts] = [
    given('e', ''),
    given('impulse', unitFor('momentum', impact)),
    given('lasts', 's'),
  ];
  const kind = words.kinds[isWall ? 'wall' : 'sphere'](...numbers, isOblique, sticks);
  return [
    kind,
    ...spheres,
    lineSentence(impact, locale),
    e && words.e(e),
    impulse && words.impulse(impulse),
    lasts && words.lasts(lasts),
    calledU ? locale.text.impact.verdict.calledU(groupName(impact, calledU, locale)) : '',
  ];
}

/** A paragraph for each impact. */
export const impactGivens = (scene: ImpactScene, lastPlace: number, locale: Locale): string =>
  solvedImpacts(scene)
    .slice(0, lastPlace + 1)
    .map((impact, place) => {
      const { problem, numbers } = impact;
      const goesOnAsOne = place < lastPlace && problem.sticks && !problem.isWall;
      const { chain } = locale.text.impact;
      return [
        lastPlace > 0 && `${chain.impact(place + 1)}.`,
        ...impactSentences(impact, locale),
        goesOnAsOne && chain.joined(numbers[0]),
      ]
        .filter(Boolean)
        .join(' ');
    })
    .join('\n');

function wordsOfAsk(impact: RevealedImpact, name: string, locale: Locale): { name: string; label: string } {
  const { problem, numbers, meetings, scene } = impact;
  const { labels, names } = locale.text.impact.exercises;
  const [group = '', part] = name.split('.');
  const sphere = numbers[placeOf(name)] ?? 1;
  if (isVelocity(group)) {
    const isShared = problem.sticks && !problem.isWall && group === 'v1';
    const owner = isShared ? labels.shared : labels.owner(sphere, group.startsWith('u'));
    const symbol = groupName(impact, group, locale);
    if (part === 'speed') return { name: `‖${symbol}‖`, label: labels.speed(owner) };
    if (part === 'angle')
      return { name: symbolText(angleSymbol(impact, group)), label: labels.heading[scene.angles](owner) };
    return part
      ? { name: symbol + part, label: labels.component(part, owner) }
      : { name: symbol, label: labels.velocity(symbol, owner) };
  }
  if (group === 'm1' || group === 'm2')
    return { name: groupName(impact, group, locale), label: labels.mass(sphere) };
  if (group.startsWith('deflection'))
    return { name: symbolText(sphereSymbol(impact, 'δ', placeOf(name))), label: labels.deflection(sphere) };
  if (name === 'again') return { name: '', label: labels.again(...(meetings[0]?.spheres ?? numbers)) };
  const key = name as keyof typeof names;
  return { name: names[key], label: labels[key] };
}

/** In a chain, each says which impact it is about. */
export function impactAskWords(
  scene: ImpactScene,
  id: string,
  locale: Locale,
): { name: string; label: string } {
  const { place, name } = readImpactAsk(id);
  const impact = solvedImpacts(scene)[place];
  const words = impact ? wordsOfAsk(impact, name, locale) : { name, label: name };
  if (scene.setups.length === 1) return words;
  const which = locale.text.impact.chain.impact(place + 1);
  return { name: `${which}, ${words.name}`.replace(/, $/, ''), label: `${which}. ${words.label}` };
}

export function impactAnswerText(scene: ImpactScene, question: NumberQuestion, locale: Locale): string {
  const { place, name } = readImpactAsk(question.id);
  const [impact, reading] = [solvedImpacts(scene)[place], readingOfAsk(name)];
  if (!impact) return '';
  const [symbol, measure] = [impactAskWords(scene, question.id, locale).name, measureOf(reading)];
  const { answer, isInE } = question;
  if (!isInE) {
    const text = statement(
      symbol,
      answer instanceof Exact ? [answer] : answer.parts,
      measure,
      impact,
      locale,
    );
    return scene.angles === 'bearing' && /^[uv]\d\.angle$/.test(name) ? withBearing(text) : text;
  }
  const [formula = []] = readingForms(impact, reading) ?? [];
  return `${symbol} = ${withUnit(plainRow(formula, locale), unitFor(measure, impact))}`;
}

/** A line of centres that the page has assumed is one of a statement's givens. */
function withLineStated(impact: RevealedImpact): RevealedImpact {
  const { working } = impact;
  if (working?.frame.source !== 'assumed') return impact;
  return { ...impact, working: { ...working, frame: { ...working.frame, source: 'given' } } };
}

/** The very steps that the Impact page shows, without the last ones when nothing asks for them. */
export function impactKeySteps(
  scene: ImpactScene,
  asks: readonly string[],
  lastPlace: number,
  locale: Locale,
): Step[] {
  return solvedImpacts(scene)
    .slice(0, lastPlace + 1)
    .flatMap((impact, place) => {
      const isAsked = (name: string) => asks.some((id) => id.startsWith(impactAsk(place, name)));
      const firstSteps = impactSteps({ ...impact, showsAll: false }, locale).map(({ id }) => id);
      const all = impactSteps(withLineStated(impact), locale);
      // With a velocity unknown, the loss of energy comes from the impulse.
      const needsImpulse =
        isAsked('impulse') ||
        isAsked('force') ||
        (isAsked('energy') && !all.some(({ id }) => id === 'energy'));
      const steps = all.filter(
        ({ id }) =>
          firstSteps.includes(id) || (id === 'energy' || id === 'force' ? isAsked(id) : needsImpulse),
      );
      const title = locale.text.impact.chain.impact(place + 1);
      const heading: Step = { id: 'heading', title, reason: '', lines: () => [], highlights: [] };
      return [...(lastPlace > 0 ? [heading] : []), ...steps].map((step) => ({
        ...step,
        id: `${place}-${step.id}`,
      }));
    });
}
