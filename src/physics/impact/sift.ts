// Which solutions are one and the same, which are mirror images, and which are special cases of another.
import { Ratio } from '../../algebra/ratio.ts';
import { findSample, followsFrom } from '../../algebra/regions.ts';
import { workOut, type RatioVector } from '../../algebra/work-out.ts';
import type { Symbolic } from './claim.ts';
import { TIERS, type Ranking } from './eliminate.ts';
import { scopeOf } from './facts.ts';
import type { Scenario } from './pose.ts';
import type { Attack, DeadEnd } from './progress.ts';
import { referencesIn, type Reference } from './story.ts';
import type { NamedVelocity } from './velocities.ts';

const valueIn = (attack: Attack, written: Symbolic) => workOut(written, scopeOf(attack));

const vectorsOf = (attack: Attack, keep: (motion: NamedVelocity) => boolean = () => true): RatioVector[] =>
  [
    ...new Set(
      attack.posed.scenarios.flatMap(({ velocities: { u1, v1, u2, v2, v3 } }) =>
        [u1, v1, u2, v2, v3].filter(keep).map(({ xy }) => xy),
      ),
    ),
  ].map(([x, y]) => [valueIn(attack, x), valueIn(attack, y)]);

const areEqual = (one: readonly Ratio[], other: readonly Ratio[]) =>
  one.every((value, place) => other[place]?.equals(value));

function scalarsOf({ posed: { letters, blanks }, known }: Attack): Ratio[] {
  const others = [...blanks.values()].filter(({ named: { role } }) => role !== 'u' && role !== 'v');
  return [...letters.values(), ...others.map(({ variable }) => variable)].map(
    (each) => known.get(each.name) ?? Ratio.of(each),
  );
}

const isSameSolution = (one: Attack, other: Attack) =>
  areEqual(scalarsOf(one), scalarsOf(other)) && areEqual(vectorsOf(one).flat(), vectorsOf(other).flat());

/** A line is turned round only to make the bodies approach, and not to give an impulse a second answer. */
export function isNeedlessTurn(
  turned: Attack,
  straight: readonly Attack[],
  { given, index }: Scenario,
): boolean {
  const isPush = ({ id, impact }: Reference) =>
    impact === index && (id === 'impulse' || id === 'force' || id === 'approach' || id === 'separation');
  if (!given.impulse && !given.force && !turned.posed.story.facts.flatMap(referencesIn).some(isPush))
    return straight.some((other) => isSameSolution(turned, other));
  const bySpeed = (attack: Attack) =>
    vectorsOf(attack, ({ speed, name }) => !!speed && name.impact === index).flat();
  return straight.some((other) => areEqual(bySpeed(turned), bySpeed(other)));
}

/** A reflection keeps every dot product. */
function areMirrored(one: Attack, other: Attack): boolean {
  if (!areEqual(scalarsOf(one), scalarsOf(other))) return false;
  const [first, second] = [vectorsOf(one), vectorsOf(other)];
  const products = (vectors: readonly RatioVector[], place: number) => {
    const [x = Ratio.of(0), y = x] = vectors[place] ?? [];
    return vectors.slice(0, place + 1).map(([p, q]) => x.times(p).plus(y.times(q)));
  };
  return first.every((_, place) => areEqual(products(first, place), products(second, place)));
}

/** Sphere 1 moves towards +x, then +y, before the impact or else after it. */
function isPreferred(one: Attack, other: Attack): boolean {
  const [own, rival] = [vectorsOf(one).flat(), vectorsOf(other).flat()];
  const point = findSample(one.conditions) ?? [];
  const values = new Map([...point].map(([name, value]) => [name, Ratio.of(value)]));
  const signOf = (value: Ratio) => value.substitute(values)?.sign?.sign ?? 0;
  const bySign = own.map((value, place) => signOf(value) - signOf(rival[place] ?? value));
  const bySize = own.map((value, place) => signOf(value.minus(rival[place] ?? value)));
  return ([...bySign, ...bySize].find((lead) => lead !== 0) ?? 0) > 0;
}

/** The root that it took holds only where it is also the other root. */
const isDoubleRoot = ({ trace, known, conditions }: Attack) =>
  trace.some(({ roots: [one, other] = [] }) => {
    const value = one && other && one.minus(other).substitute(known);
    return value && followsFrom({ value, relation: '=' }, conditions);
  });

/** The two cases of a size give one solution twice, each under its own conditions; neither is lost. */
export function withoutRepeats(attacks: readonly Attack[], deadEnds: DeadEnd[]): Attack[] {
  const kept: Attack[] = [];
  const single = attacks.length > 1 ? attacks.filter((each) => !isDoubleRoot(each)) : attacks;
  for (const attack of single.length > 0 ? single : attacks.slice(0, 1)) {
    const twin = kept.find((other) => areMirrored(attack, other));
    const isCovered = twin && twin.conditions.every((each) => followsFrom(each, attack.conditions));
    if (!twin || !isCovered) kept.push(attack);
    else if (!isSameSolution(attack, twin)) {
      const wins = isPreferred(attack, twin);
      deadEnds.push({ attack: wins ? twin : attack, failed: 'mirror' });
      if (wins) kept[kept.indexOf(twin)] = attack;
    }
  }
  return kept;
}

/** A special case fixes a letter that the general solution leaves free. */
export function findSpecialCases(attacks: readonly Attack[], rank: Ranking): Attack[] {
  const tiersOf = ({ known, posed }: Attack) =>
    [...known.keys()].map((name) => rank(posed.letters.get(name) ?? { name, domain: 'any' })[0]);
  const score = (attack: Attack) => {
    const [tiers, letters] = [tiersOf(attack), tiersOf(attack).filter((tier) => tier > TIERS.blank)];
    return [letters.length - tiers.length, letters.length, letters.reduce((sum, tier) => sum + tier, 0)];
  };
  const [general] = attacks.toSorted(
    (one, other) =>
      score(one)
        .map((part, place) => part - (score(other)[place] ?? 0))
        .find(Boolean) ?? 0,
  );
  const isLetter = (name: string) => rank({ name, domain: 'any' })[0] > TIERS.blank;
  return attacks.filter(({ known }) =>
    [...known.keys()].some((name) => isLetter(name) && !general?.known.has(name)),
  );
}
