// The headline: what was asked, or what becomes of the impact, or why it has no answer.
import { lettersIn } from '../algebra/tree.ts';
import type { Locale } from '../language/locale.ts';
import { isAtCeiling } from '../physics/impact/journey.ts';
import { hasQuantity, type QuantityId } from '../physics/impact/measures.ts';
import type { Reunion } from '../physics/impact/meetings.ts';
import { MASSES, VELOCITIES } from '../physics/impact/story.ts';
import { listed } from '../working/given-text.ts';
import { impactAnswers, plainAnswer } from './answers.ts';
import { shownImpact, type PosedImpact } from './chain.ts';
import { findBlanks, studyImpact } from './findings.ts';
import { eitherIn, obstructionVerdict, wholeName, type Verdict } from './obstruction.ts';
import { isByMomentum, ownerOf } from './readings.ts';
import type { RevealedImpact } from './revealed.ts';
import { isVelocity, type Group } from './scene.ts';
import { wordAsk } from './statement.ts';
import { letterName } from './steps/rows.ts';
import { spellConditions } from './steps/solve-inequality.ts';
import {
  isPiece,
  numberAt,
  placeOf,
  plainRow,
  statement,
  symbolText,
  velocitySymbol,
} from './steps/symbols.ts';
import { bodyName, capitalised, inImpact, quantityLabel, referenceSymbol } from './wording.ts';

/** "m₁", "v₂" or "the impulse". */
export function groupName(impact: PosedImpact, group: Group, locale: Locale): string {
  if (isVelocity(group)) return symbolText(velocitySymbol(impact, group));
  if (group === 'line' || group === 'wall' || group === 'travel') return locale.text.impact.groups[group];
  if (group !== 'e' && !MASSES.some((id) => id === group)) return quantityLabel(impact, group, locale);
  return plainRow(referenceSymbol(impact, { id: group, impact: impact.index }, locale), locale) || group;
}

export function fateSentences(impact: RevealedImpact, locale: Locale): string {
  const [{ fates, numbers, problem }, { fates: words, verdict }] = [impact, locale.text.impact];
  const sentences = (fates ?? []).flatMap((fate, place) =>
    fate ? capitalised(words[fate](bodyName(impact, numbers[place] ?? 1, locale))) : [],
  );
  return [
    ...sentences,
    ...(problem.sticks && !problem.isWall && sentences.length > 0 ? [verdict.asOne] : []),
  ].join(' ');
}

/** "spheres 1 and 2", or "P and Q". */
export function pairName(
  impact: PosedImpact,
  [one, other]: readonly [number, number, ...number[]],
  locale: Locale,
): string {
  const isNamed = [one, other].some((number) => impact.names.has(number) || isPiece(impact, number));
  return isNamed
    ? listed([bodyName(impact, one, locale), bodyName(impact, other, locale)], locale)
    : locale.text.impact.meeting.pair(one, other);
}

export function meetingSentence(
  impact: PosedImpact,
  { spheres, verdict, closing }: Reunion,
  locale: Locale,
): string {
  const [words, pair] = [locale.text.impact.meeting, pairName(impact, spheres, locale)];
  const condition = closing && spellConditions(impact, [closing], locale);
  return capitalised(
    condition ? words.when(pair, condition) : words[verdict === 'later' ? 'yes' : verdict](pair),
  );
}

function tooFewVerdict(impact: RevealedImpact, locale: Locale): Verdict {
  const words = locale.text.impact.verdict;
  const whole = shownImpact({ ...impact.scene, shown: impact.index });
  const { answers, found, general } = studyImpact(impact.working?.impact ?? whole);
  const open = answers.flatMap(({ outcomes }) =>
    outcomes.flatMap((each) => (each.kind === 'open' ? each.blanks : [])),
  );
  const isOpen = (id: QuantityId) =>
    hasQuantity(impact.scenario, id) && !found(id).value && !found(id).formula;
  const freeE =
    impact.scene.find.length === 0 && found('e').formula && !impact.scenario.given.e && general[0]?.lent.size;
  const names = [
    ...new Set([
      ...open.map(({ named }) => wholeName(named, impact, locale)),
      ...(freeE ? [groupName(impact, 'e', locale)] : []),
    ]),
  ];
  if (impact.scenario.frame.source === 'unknown' && isOpen('line.angle') && names.length === 1)
    return [words.tooFew, words.giveOne(groupName(impact, impact.problem.isWall ? 'wall' : 'line', locale))];
  if (names.length > 1) return [words.tooFew, words.giveSeveral(names.length, listed(names, locale))];
  const groups = (
    [...MASSES, ...VELOCITIES, 'e', 'impulse', 'released', 'mu', ...impact.scenario.legs] as const
  ).filter(
    (group) =>
      !impact.carried.includes(group) &&
      (isVelocity(group)
        ? ownerOf(impact.problem, group) === group && (isOpen(`${group}.x`) || isOpen(`${group}.y`))
        : isOpen(group)),
  );
  const choices = impact.scene.find.length > 0 ? [] : groups.map((group) => groupName(impact, group, locale));
  return [
    words.tooFew,
    words.giveOne(eitherIn(choices.some((each) => names.includes(each)) ? choices : names, locale)),
  ];
}

/** Longer formulas are read in the panel, where they are typeset. */
const LONGEST_HEADLINE = 200;

/** Each solution's answers as one sentence. */
function answerSentences(impact: RevealedImpact, locale: Locale): string[] {
  const answers = impactAnswers(impact, locale).filter(({ isSpecial }) => !isSpecial);
  return [...new Set(answers.map(({ solution }) => solution))].map((place) =>
    answers
      .filter(({ solution }) => solution === place)
      .map((each, at) => {
        const text = plainAnswer(each, locale);
        return at === 0 && text.startsWith(each.words) && each.words.includes(' ') ? capitalised(text) : text;
      })
      .join(locale.text.impact.answers.between),
  );
}

export function impactVerdict(impact: RevealedImpact, locale: Locale): Verdict {
  const { status, problem, readings, fates, scene, asks } = impact;
  const words = locale.text.impact.verdict;
  if ('impact' in status || status.kind === 'beyond') return obstructionVerdict(impact, status, locale);
  if (status.kind === 'tooFew') return tooFewVerdict(impact, locale);
  const sentences = answerSentences(impact, locale);
  if (status.kind === 'twoAnswers') {
    const all = sentences.length > 1 ? `${sentences.join(words.orElse)}.` : '';
    const hint = impact.lent.size > 0 && scene.find.length === 0 ? words.giveOneMore : '';
    return [words.severalAnswers(Math.max(2, sentences.length)), all.length > LONGEST_HEADLINE ? hint : all];
  }
  const [answers] = sentences;
  if (scene.find.length > 0 && !answers)
    return [
      words.find(
        listed(
          asks.map((ask) => wordAsk(impact, ask, locale)),
          locale,
        ),
      ),
      '',
    ];
  const hidesE = isByMomentum(impact) && !findBlanks(impact).includes('e');
  const gain = !impact.gainsEnergy ? '' : hidesE ? words.gainsEnergy : words.eOverOne;
  const aboutLetters =
    asks.some((ask) => 'quantity' in ask && ask.quantity.letter) ||
    impact.answers.some(({ outcome }) => outcome.kind === 'range');
  if (answers && scene.find.length > 0) return [`${answers}.`, gain];
  if (!fates) return [words.predict, ''];
  if (gain && readings.e && !hidesE)
    return [`${locale.numbers.named('e', readings.e, { apartFrom: [1] })}.`, gain];
  // Who turns back is not what these questions ask.
  const isFinding =
    problem.bursts ||
    impact.scenario.legs.length > 0 ||
    impact.scenario.journey !== 'steady' ||
    (hidesE && !problem.sticks);
  if (answers && (aboutLetters || isFinding)) return [`${answers}.`, gain];
  const meetings = impact.meetings.map((meeting) => meetingSentence(impact, meeting, locale)).join(' ');
  const letters = [
    ...new Set(
      impact.answers
        .flatMap(({ outcome }) => (outcome.kind === 'formula' ? lettersIn(outcome.formula) : []))
        .map(({ name }) => name),
    ),
  ];
  const inTerms = (names: readonly string[]) =>
    words.inTermsOf(
      listed(
        names.map((name) => symbolText(letterName(name))),
        locale,
      ),
    );
  const free = letters.filter((name) => name !== impact.letters.m && name !== impact.letters.u);
  if (status.kind === 'inTermsOfE') return [inTerms(free), meetings || words.giveE];
  const turns = (['deflection1', 'deflection2'] as const).flatMap((id) => {
    const angle = problem.isOblique && readings[id];
    const who = bodyName(impact, numberAt(impact, placeOf(id)), locale);
    return angle && angle.sign
      ? capitalised(
          words.turns(
            who,
            inImpact(statement('', [angle], 'angle', impact, locale), impact, impact.index, locale),
          ),
        )
      : [];
  });
  const told =
    turns.length > 0
      ? [...(problem.sticks && !problem.isWall ? [words.asOne] : []), ...turns].join(' ')
      : fateSentences(impact, locale);
  const lent = impact.calledU
    ? words.calledU(groupName(impact, impact.calledU, locale), impact.letters.u || 'u')
    : '';
  return [free.length > 0 && impact.showsUnknowns ? inTerms(free) : told || words.happens, meetings || lent];
}

/** "P and Q collide directly." */
export function describeKind(impact: PosedImpact, locale: Locale): string {
  const [{ isWall, isOblique, isUpright, sticks }, { kinds, floor, ceiling }] = [
    impact.scenario,
    locale.text.impact.exercises,
  ];
  if (impact.scenario.bursts) {
    const pieces = listed(
      impact.numbers.map((number) => bodyName(impact, number, locale)),
      locale,
    );
    return locale.text.impact.verdict.bursts(pieces);
  }
  const who = isWall ? bodyName(impact, impact.numbers[0], locale) : pairName(impact, impact.numbers, locale);
  if (isUpright && !sticks) return capitalised((isAtCeiling(impact.scenario) ? ceiling : floor)(who));
  return capitalised(kinds[isWall ? 'wall' : 'sphere'](who, isOblique, sticks));
}
