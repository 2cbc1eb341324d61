// Why a story has no solution, in its own terms.
import { leavesOf } from '../algebra/tree.ts';
import type { Locale } from '../language/locale.ts';
import type { Named, Symbolic } from '../physics/impact/claim.ts';
import { findNeeds } from '../physics/impact/needs.ts';
import type { DeadEnd } from '../physics/impact/progress.ts';
import type { Obstruction } from '../physics/impact/solve-story.ts';
import { SCALARS } from '../physics/impact/story.ts';
import type { PosedImpact } from './chain.ts';
import type { RevealedImpact } from './revealed.ts';
import { describeFailure } from './steps/law-words.ts';
import { namedSymbol } from './steps/named.ts';
import { makePen } from './steps/pen.ts';
import { plainRow } from './steps/symbols.ts';
import { capitalised, describeFact, impactAt, quantityLabel } from './wording.ts';

export type Verdict = [lead: string, reason: string];

/** The symbol of the whole velocity, or other given, that a named value is part of. */
export function wholeName(named: Named, impact: PosedImpact, locale: Locale): string {
  // The speed at which a carried sphere arrives has no box: it is the distance that settles it.
  const { journey = 'steady', velocities } = impact.posed.scenarios[named.impact] ?? {};
  const isArrival =
    journey !== 'steady' &&
    journey !== 'drops' &&
    named.role === 'u' &&
    named.bodies === velocities?.u1.name.bodies;
  const id = isArrival ? 'travel' : SCALARS.find((each) => each === named.role && each !== 'e');
  return id
    ? quantityLabel(impactAt(impact, named.impact) ?? impact, id, locale)
    : plainRow(namedSymbol({ ...named, part: undefined }, impact), locale);
}

/** The givens and the facts that a failure rests on. */
function nameCulprits(impact: PosedImpact, { attack, failed }: DeadEnd, locale: Locale): string[] {
  if (failed === 'mirror') return [];
  const { moves } = findNeeds(attack, [failed.claim.left, failed.claim.right]);
  const claims = [...moves.flatMap(({ from }) => from), failed].map((held) => held.claim);
  const givensIn = (formula: Symbolic): Named[] =>
    leavesOf(formula).flatMap((named) =>
      named.role === 'g' && !impact.scene.setups[0].givens.g
        ? []
        : named.given || (named.spelling && leavesOf(named.spelling).some(({ part }) => part === 'speed'))
          ? named
          : named.spelling
            ? givensIn(named.spelling)
            : [],
    );
  const facts = claims.flatMap(({ source }) => impact.scene.facts[source.fact ?? -1] ?? []);
  return [
    ...new Set([
      ...claims
        .flatMap(({ left, right }) => [left, right].flatMap(givensIn))
        .map((named) => wholeName(named, impact, locale))
        .toSorted(),
      ...facts.map((fact) => locale.text.impact.verdict.theFact(describeFact(impact, fact, locale))),
    ]),
  ];
}

export function obstructionVerdict(
  impact: RevealedImpact,
  obstruction: Obstruction,
  locale: Locale,
): Verdict {
  const words = locale.text.impact.verdict;
  if (obstruction.kind === 'beyond') return [words.beyond, words.beyondBecause[obstruction.cause]];
  const { scene, index, posed } = impact;
  const where = obstruction.impact === index ? '' : `${words.atImpact(obstruction.impact + 1)} `;
  if (obstruction.kind === 'unposed') {
    const fact = scene.facts[obstruction.fact ?? -1];
    if (fact) return [words.strayFact, words.strayFactBecause(describeFact(impact, fact, locale))];
    return obstruction.impact < index && scene.find.length === 0
      ? [words.waiting, words.waitingBecause]
      : [words.noPartner, where + words.noPartnerBecause];
  }
  if (obstruction.kind === 'apart')
    return posed.scenarios[obstruction.impact]?.isWall
      ? [words.missesWall, where + words.missesWallBecause]
      : [words.apart, where + words.apartBecause];
  const { deadEnd } = obstruction;
  if (!deadEnd) return [words.conflict, ''];
  const culprits = nameCulprits(impact, deadEnd, locale);
  const cause = capitalised(describeFailure(makePen(impact, locale), deadEnd));
  return [
    words.conflict,
    `${where}${cause}. ${culprits.length > 0 ? words.correct(eitherIn(culprits, locale)) : ''}`.trim(),
  ];
}

export const eitherIn = (items: readonly string[], { language }: Locale) =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' }).format(items);
