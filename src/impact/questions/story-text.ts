// The statement of an exercise from the Impact page.

import type { Given } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { formulaOfGiven } from '../../language/read-letters.ts';
import { withUnit } from '../../language/write-number.ts';
import { unitOf } from '../../math/units.ts';
import { LEGS, USUAL_G } from '../../physics/impact/legs.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import { MASSES, placesOf, VELOCITY_AT, type VelocityName } from '../../physics/impact/story.ts';
import { angleText, givenText, listed } from '../../working/given-text.ts';
import { shownImpact, solveChain } from '../chain.ts';
import { usedGivens } from '../problem.ts';
import type { RevealedImpact } from '../revealed.ts';
import { groupOf, keyOfPart, keysOf, plainGiven, type GivenKey, type ImpactScene } from '../scene.ts';
import { formulaText, numberAt, unitFor } from '../steps/symbols.ts';
import { describeKind, groupName } from '../verdict.ts';
import { bodyName, capitalised, describeFact } from '../wording.ts';
import { solvedImpacts } from './questions.ts';

/** Blank for what is not given, or comes from an earlier impact. */
function typedText(impact: RevealedImpact, keys: readonly GivenKey[], unit: string, locale: Locale): string {
  const givens = keys.map((key) =>
    impact.carried.includes(groupOf(key)) ? undefined : impact.setup.givens[key],
  );
  if (!givens.some(Boolean)) return '';
  return givenText(
    givens.map((given) => given?.text ?? '0'),
    givens.some((given) => given?.letter) ? '' : unit,
    locale,
  );
}

function velocityFacts(impact: RevealedImpact, name: VelocityName, locale: Locale): string[] {
  const { problem, setup, scene, carried } = impact;
  if (carried.includes(name)) return [];
  const words = locale.text.impact.exercises;
  const [unit, symbol] = [unitFor('speed', impact), groupName(impact, name, locale)];
  const when = words[problem.bursts ? 'whenBursting' : 'when'][name.startsWith('u') ? 'before' : 'after'];
  const parts = typedText(impact, keysOf(name).slice(0, problem.isOblique ? 2 : 1), unit, locale);
  const speed = typedText(impact, [keyOfPart(name, 'speed')], unit, locale);
  const angle = setup.givens[keyOfPart(name, 'angle')];
  const slant = setup.givens[keyOfPart(name, 'slant')];
  if (!speed && !angle && !slant)
    return parts
      ? [words.velocity(impact.names.size > 0 ? words.bare(parts) : `${symbol} = ${parts}`, when)]
      : [];
  const typedAngle = (given: Given, angles: ImpactScene['angles']) =>
    given.letter
      ? formulaText(formulaOfGiven(given), impact, locale, true)
      : angleText(given.text, angles, locale);
  // The components lend whichever of the speed and the angle is missing.
  const lent = parts && problem[name].vector;
  const size = speed || (lent && withUnit(locale.numbers.input(lent.length()), unit));
  const heading = angle
    ? words.heading[scene.angles](typedAngle(angle, scene.angles))
    : slant
      ? words.slant[problem.isWall ? 'wall' : 'line'](typedAngle(slant, 'axis'))
      : parts && words.along(parts);
  return [size ? words.speed(size, heading, when) : words.direction(heading, when)];
}

function lineSentence(impact: RevealedImpact, locale: Locale): string {
  const { problem, frame, scenario } = impact;
  const words = locale.text.impact.exercises;
  if (!problem.isOblique || problem.bursts || (problem.sticks && !problem.isWall)) return '';
  const group = problem.isWall ? 'wall' : 'line';
  const direction = scenario.given.line && typedText(impact, keysOf(group), '', locale);
  if (direction) return words[group](direction);
  return frame.source === 'assumed' ? words.assumed[group] : '';
}

/** As it was typed, with its unit; blank when it is not given. */
const givenIn = (impact: RevealedImpact, key: GivenKey, unit: string, locale: Locale) =>
  usedGivens(impact.setup, impact.index)[key] ? typedText(impact, [key], unit, locale) : '';

/** What each body has: before a burst the whole, and then each piece. */
function bodySentences(impact: RevealedImpact, locale: Locale): string[] {
  const { problem } = impact;
  const { exercises: words, quantities } = locale.text.impact;
  function sentence(who: string, key: 'mass' | (typeof MASSES)[number], velocities: readonly VelocityName[]) {
    const mass = givenIn(impact, key, unitFor('mass', impact), locale);
    // "m₁ = 3m" reads badly beside a name, and says nothing of a whole.
    const isBare = key === 'mass' || impact.names.size > 0;
    const resting = velocities.find(
      (name) =>
        name.startsWith('u') &&
        !impact.carried.includes(name) &&
        velocitiesOf(problem).includes(name) &&
        problem[name].vector?.isZero,
    );
    const facts = [
      ...(mass
        ? [words.mass(isBare ? words.bare(mass) : `${groupName(impact, key, locale)} = ${mass}`)]
        : []),
      ...velocities.flatMap((name) =>
        name !== resting && velocitiesOf(problem).includes(name) ? velocityFacts(impact, name, locale) : [],
      ),
    ];
    if (resting) return capitalised(words.rests(who, listed(facts, locale)));
    return facts.length > 0 ? capitalised(words.has(who, listed(facts, locale))) : '';
  }
  return [
    problem.bursts ? sentence(quantities.whole, 'mass', ['u1']) : '',
    ...placesOf(problem).map((place) =>
      sentence(bodyName(impact, numberAt(impact, place), locale), MASSES[place], [
        ...(problem.bursts ? [] : [VELOCITY_AT.before[place]]),
        VELOCITY_AT.after[place],
      ]),
    ),
  ];
}

/** The falls, climbs and slides around the impact. */
function legSentences(impact: RevealedImpact, locale: Locale): string[] {
  const { scenario, problem, scene, posed, index } = impact;
  const { exercises, quantities } = locale.text.impact;
  const [words, given] = [
    exercises.legs,
    (key: GivenKey, unit: string) => givenIn(impact, key, unit, locale),
  ];
  const legs = scenario.legs.map((id) => {
    const [{ kind, place }, length] = [LEGS[id], given(id, unitFor('length', impact))];
    const isPair = kind !== 'drop' && problem.sticks && !problem.isWall;
    const who = isPair ? quantities.pair : bodyName(impact, numberAt(impact, place), locale);
    const next = posed.scenarios[index + 1];
    const isStopped = next?.journey === 'slides' && (isPair || next.numbers[0] === scenario.numbers[place]);
    if (kind === 'slide') return words.slide(who, length, !isStopped || !!length);
    if (kind === 'rise') return words.rise(who, length, scenario.isUpright);
    return words.drop(
      who,
      length,
      given('thrown1', unitOf('speed', scene.units)?.symbol ?? ''),
      scenario.isUpright,
    );
  });
  const [mu, g = plainGiven(USUAL_G)] = [given('mu', ''), scene.setups[0].givens.g];
  const isFirst = posed.scenarios.findIndex((each) => each.legs.length > 0) === index;
  return [
    ...new Set(legs),
    mu && words.mu(mu),
    isFirst ? words.g(givenText([g.text], g.letter ? '' : 'm/s²', locale)) : '',
  ];
}

/** With no velocity given a sign, the statement must say which way is positive. */
function positiveSentence(impact: RevealedImpact, locale: Locale): string {
  const { problem, setup, scenario, index, numbers } = impact;
  const words = locale.text.impact.exercises.positive;
  if (index > 0 || problem.isOblique) return '';
  if (scenario.isUpright) return words.down;
  const isSigned = (name: VelocityName) =>
    setup.givens[keyOfPart(name, 'x')]?.value.sign || setup.givens[keyOfPart(name, 'angle')];
  if (velocitiesOf(problem).some(isSigned)) return '';
  return words[problem.u1.vector?.isZero ? 'after' : 'before'](bodyName(impact, numbers[0], locale));
}

function impactSentences(impact: RevealedImpact, locale: Locale): string[] {
  const { problem, numbers, setup, calledU, scenario } = impact;
  const { isWall } = problem;
  const words = locale.text.impact.exercises;
  const given = (key: GivenKey, unit: string) => givenIn(impact, key, unit, locale);
  const released = given('released', 'J');
  const [e, impulse, lasts] = [
    given('e', ''),
    given('impulse', unitFor('momentum', impact)),
    given('lasts', 's'),
  ];
  const [force, travel] = [given('force', 'N'), given('travel', unitFor('length', impact))];
  return [
    scenario.journey === 'swings' ? capitalised(words.comesBack(bodyName(impact, numbers[0], locale))) : '',
    describeKind(impact, locale),
    setup.side && !problem.isOblique && !scenario.isUpright
      ? words.side[isWall ? 'wall' : 'sphere'](words.sides[setup.side])
      : '',
    travel && capitalised(words.travel(bodyName(impact, numbers[0], locale), travel)),
    ...bodySentences(impact, locale),
    released && words.released(released),
    lineSentence(impact, locale),
    // "e = e" would say nothing, and e may be the letter of another impact.
    !e && impact.formulas.e?.op === 'letter' ? words.e(impact.formulas.e.name) : '',
    e && words.e(impact.posed.letters.has('e') || setup.givens.e?.letter ? e : `e = ${e}`),
    impulse && words.impulse(impulse),
    lasts && words.lasts(lasts),
    force && words.force(force),
    ...legSentences(impact, locale),
    positiveSentence(impact, locale),
    calledU
      ? locale.text.impact.verdict.calledU(groupName(impact, calledU, locale), impact.letters.u || 'u')
      : '',
  ];
}

/** What is known of a later impact can settle an earlier one, so a statement may need more than is asked about. */
export function lastPlaceTold(scene: ImpactScene, lastAsked: number): number {
  const impact = solveChain(scene)[lastAsked];
  const [solution] = impact?.solved.solutions ?? [];
  const lookBack = solution?.trace.filter(({ found }) =>
    found.some(([{ name }]) => (solution.posed.blanks.get(name)?.named.impact ?? 0) <= lastAsked),
  );
  const places = lookBack?.flatMap(({ from }) => from.map((held) => held.claim.source.impact)) ?? [];
  // Every impact that must happen may narrow a letter's range.
  const isWhole = scene.facts.length + scene.find.length + (impact?.posed.letters.size ?? 0) > 0;
  return isWhole ? scene.setups.length - 1 : Math.max(lastAsked, ...places);
}

/** A paragraph for each impact, and one for each fact. */
export function impactGivens(scene: ImpactScene, lastAsked: number, locale: Locale): string {
  const { fact } = locale.text.impact.exercises;
  const facts = scene.facts.map((each) => fact(describeFact(shownImpact(scene), each, locale)));
  return [impactParagraphs(scene, lastPlaceTold(scene, lastAsked), locale), ...facts].join('\n');
}

const impactParagraphs = (scene: ImpactScene, lastPlace: number, locale: Locale): string =>
  solvedImpacts(scene)
    .slice(0, lastPlace + 1)
    .map((impact, place) => {
      const { problem, numbers } = impact;
      const goesOnAsOne = place < lastPlace && problem.sticks && !problem.isWall;
      const { chain } = locale.text.impact;
      return [
        lastPlace > 0 && `${chain.impact(place + 1)}.`,
        ...impactSentences(impact, locale),
        goesOnAsOne && locale.text.impact.exercises.joined(bodyName(impact, numbers[0], locale)),
      ]
        .filter(Boolean)
        .join(' ');
    })
    .join('\n');
