// A case is named by what sets it apart from those beside it.
import { group } from 'd3-array';
import type { Locale } from '../../language/locale.ts';
import type { PosedImpact } from '../chain.ts';
import { pairName } from '../verdict.ts';
import { bodyName, capitalised } from '../wording.ts';
import { keyOfHappening, type Case, type Cases, type Happening } from './cases.ts';

function describeHappening(
  happening: Happening,
  impact: PosedImpact,
  locale: Locale,
): [who: string, what: string] {
  const words = locale.text.impact.story.cases;
  const name = (number: number) => bodyName(impact, number, locale);
  if ('fate' in happening) {
    const { sphere, impact: index, fate } = happening;
    return [name(sphere), index > 0 ? words.atImpact(words.fates[fate], index + 1) : words.fates[fate]];
  }
  const {
    pair: [one, other],
    closes,
    front,
  } = happening;
  if (!one || !other) return [name(one ?? other ?? 1), closes ? words.returns : words.leavesWall];
  if (front) return [name(front), closes ? words.caught : words.getsAway];
  return [pairName(impact, [one, other], locale), closes ? words.meet : words.part];
}

export function describeCase(
  own: Case,
  rivals: readonly (Case | undefined)[],
  impact: PosedImpact,
  locale: Locale,
): string {
  const words = locale.text.impact.story.cases;
  if (!own.version) return words.impossible;
  const possible = rivals.flatMap((rival) => (rival?.version ? rival : []));
  const differing = own.happenings.filter((each) =>
    possible.some(({ happenings }) => !happenings.map(keyOfHappening).includes(keyOfHappening(each))),
  );
  const bySubject = group(
    differing.map((each) => describeHappening(each, impact, locale)),
    ([who]) => who,
  );
  const clauses = [...bySubject].map(
    ([who, said]) => `${who} ${said.map(([, what]) => what).join(words.and)}`,
  );
  if (clauses.length > 0) return capitalised(clauses.join(words.between));
  if (possible.some(({ fits }) => fits !== own.fits)) return own.fits ? words.fits : words.misfits;
  return rivals.some((rival) => rival && !rival.version) ? words.possible : '';
}

/** Each stretch, in order. */
export const describeStretches = ({ afterCut }: Cases, impact: PosedImpact, locale: Locale): string[] =>
  afterCut.map((own, place) => describeCase(own, [afterCut[place - 1], afterCut[place + 1]], impact, locale));
