// What becomes of an impact, or why it has no answer, in words.
import type { Locale } from '../language/locale.ts';
import type { Slot } from '../physics/impact/types.ts';
import type { Meeting } from './chain.ts';
import type { RevealedImpact } from './revealed.ts';
import type { Group } from './scene.ts';
import { lawWords } from './steps/solving-steps.ts';
import { between, placeOf, sphereSymbol, statement, symbolText } from './steps/symbols.ts';

/** "m₁", "v₂" or "the impulse". */
export function groupName(impact: RevealedImpact, group: Group, { text }: Locale): string {
  if (group === 'e') return group;
  const words: Partial<Record<Group, string>> = text.impact.groups;
  return words[group] ?? symbolText(sphereSymbol(impact, group.charAt(0), placeOf(group)));
}

export function fateSentences({ fates, numbers, problem }: RevealedImpact, { text }: Locale): string {
  const words = text.impact.fates;
  return (
    (fates ?? []).flatMap((fate, place) => (fate ? words[fate](numbers[place] ?? 1) : [])).join(' ') +
    (problem.sticks && !problem.isWall && fates?.some(Boolean) ? ` ${text.impact.verdict.asOne}` : '')
  );
}

export function meetingSentence(
  impact: RevealedImpact,
  meeting: Meeting,
  locale: Locale,
  withReason = false,
): string {
  const { spheres, velocities, verdict } = meeting;
  const words = locale.text.impact.meeting;
  const sentence = words[verdict](...spheres);
  if (!withReason) return sentence;
  const isStraight = velocities.every(({ y }) => y.sign === 0);
  const [first = '', second = ''] = velocities.map((velocity) =>
    statement(
      '',
      isStraight ? [velocity.x] : velocity.parts,
      'speed',
      impact,
      locale,
      between(velocities[0].x, velocities[1].x),
    ),
  );
  return `${words.velocities(spheres[0], first, spheres[1], second)} ${words.gap[verdict]} ${sentence}`;
}

/** A short lead, and its reason. */
export function impactVerdict(impact: RevealedImpact, locale: Locale): [lead: string, reason: string] {
  const { status, problem, oddities, numbers, readings, fates } = impact;
  const words = locale.text.impact.verdict;
  if (impact.mixed) return [words.mixed, words.mixedKinds[impact.mixed]];
  if (!status) return [words.waiting, words.waitingBecause];
  const listed = (slots: readonly Slot[], type: 'conjunction' | 'disjunction') =>
    new Intl.ListFormat(locale.language === 'en' ? 'en-GB' : locale.language, { type }).format(
      slots.map((slot) => groupName(impact, slot, locale)),
    );
  switch (status.kind) {
    case 'apart':
      return problem.isWall ? [words.missesWall, words.missesWallBecause] : [words.apart, words.apartBecause];
    case 'conflict': {
      const laws = status.by.map((law) => lawWords({ impact, text: locale.text.impact.steps }, law).title);
      return [words.conflict, words.fails(laws.join(' + '))];
    }
    case 'twoAnswers':
      return [
        words.twoAnswers,
        words.giveDirection(groupName(impact, status.size.slice('size.'.length) as Slot, locale)),
      ];
    case 'tooFew': {
      const { needed, slots } = status;
      if (oddities.length > 0) break;
      return [
        words.tooFew,
        needed === 1
          ? words.giveOne(listed(slots, 'disjunction'))
          : words.giveSeveral(needed, listed(slots, 'conjunction')),
      ];
    }
  }
  if (!fates) return [words.predict, ''];

  const [oddity] = oddities;
  if (oddity === 'm1' || oddity === 'm2') {
    const mass = statement(
      groupName(impact, oddity, locale),
      [readings[oddity] ?? problem.speedUnit],
      'mass',
      impact,
      locale,
    );
    return [`${mass}.`, words.massNotPositive(numbers[placeOf(oddity)] ?? 1)];
  }
  if (oddity === 'pulls') return [words.impossible, words.pulls];
  if (oddity && readings.e)
    return [`${locale.numbers.named('e', readings.e, { apartFrom: [1] })}.`, words[oddity]];

  const meetings = impact.meetings.map((meeting) => meetingSentence(impact, meeting, locale)).join(' ');
  if (status.kind === 'inTermsOfE') return [words.inTermsOfE, words.giveE];
  const turns = ([1, 2] as const).flatMap((place) => {
    const angle = readings[`deflection${place}`];
    return angle?.sign
      ? words.turns(numbers[place - 1] ?? 1, statement('', [angle], 'angle', impact, locale))
      : [];
  });
  const lead =
    problem.isOblique && turns.length > 0
      ? [...(problem.sticks && !problem.isWall ? [words.asOne] : []), ...turns].join(' ')
      : fateSentences(impact, locale);
  return [lead, meetings || (impact.calledU ? words.calledU(groupName(impact, impact.calledU, locale)) : '')];
}
