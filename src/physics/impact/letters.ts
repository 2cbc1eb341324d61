// The letters of a story, what each can be, and the order in which spare equations are solved for them.

import type { Variable } from '../../algebra/polynomial.ts';
import { lettersIn, type LetterFormula } from '../../algebra/tree.ts';
import { MEASURES } from './measures.ts';
import { referencesIn, SCALARS, VELOCITIES, type Reference, type Story } from './story.ts';

/** Every formula that is given, and whether it is an angle, in the order in which a question tells them. */
function formulasIn({ impacts, facts }: Story): (readonly [LetterFormula | undefined, boolean])[] {
  return [
    ...impacts.flatMap((impact) => [
      ...[impact.m1, impact.m2, impact.m3, ...(impact.line ?? [])].map((each) => [each, false] as const),
      ...VELOCITIES.flatMap((name) => {
        const { x, y, speed, angle, slant } = impact[name];
        return [x, y, speed, angle, slant].map((each, place) => [each, place > 2] as const);
      }),
      ...SCALARS.filter((key) => key !== 'e').map((key) => [impact[key], false] as const),
      [impact.e, false] as const,
    ]),
    ...facts.flatMap((fact) => {
      if ('word' in fact) return [];
      const { id, ratio } = fact.quantity;
      return [[fact.value, !fact.times && !ratio && !!id && MEASURES[id].dimension === 'angle'] as const];
    }),
  ];
}

export function collectLetters(story: Story): Map<string, Variable> {
  const uses = formulasIn(story).flatMap(([formula, isAngle]) =>
    formula ? lettersIn(formula, isAngle) : [],
  );
  // In "β is 90 − α", α is an angle because β is.
  const isAngle = (name?: string): boolean => uses.some((use) => use.name === name && use.isAngle);
  for (const fact of story.facts)
    if (!('word' in fact) && !fact.times && !fact.quantity.ratio && isAngle(fact.quantity.letter))
      uses.push(...lettersIn(fact.value, true));
  const isRestitution = (name: string) =>
    story.impacts.some(({ e }) => e?.op === 'letter' && e.name === name);
  return new Map(
    uses.map(({ name }) => [
      name,
      { name, domain: isRestitution(name) && !isAngle(name) ? 'unit' : 'positive', isAngle: isAngle(name) },
    ]),
  );
}

/** The letter that a reference is, or that its box holds alone. */
export function letterAt({ impacts }: Story, { id, impact, letter }: Reference): string | undefined {
  const given = id && impacts[impact];
  const formula = given && MEASURES[id].box?.(given);
  return formula?.op === 'letter' ? formula.name : letter;
}

/** Those asked for come first. A question brings in what it wants found after what it is to be found from. */
export function rankLetters(story: Story, letters: ReadonlyMap<string, Variable>): string[] {
  const asked = story.asks.flatMap(referencesIn).flatMap((reference) => letterAt(story, reference) ?? []);
  const isAlone = (name: string) =>
    story.impacts.some(({ m1, m2, u1 }) =>
      [m1, m2, u1.x, u1.speed].some((each) => each && lettersIn(each).every((use) => use.name === name)),
    );
  const isGravity = (name: string) => story.impacts.some(({ g }) => g?.op === 'letter' && g.name === name);
  const weight = ({ name, domain }: Variable) =>
    domain === 'unit' ? 0 : isGravity(name) ? 3 : isAlone(name) ? 2 : 1;
  const rest = [...letters.values()].toReversed().toSorted((one, other) => weight(one) - weight(other));
  return [...new Set([...asked, ...rest.map(({ name }) => name)])];
}

/** For a restitution that stays free, and for a speed when only angles are given. */
export function spareLetter(wanted: 'e' | 'u', taken: readonly string[]): string {
  const usual = wanted === 'e' ? ['e', 'f'] : ['u', 'U', 'V'];
  const numbered = Array.from({ length: taken.length + 1 }, (_, place) => `${wanted}${place + 1}`);
  return [...usual, ...numbered].find((name) => !taken.includes(name)) ?? wanted;
}
