// What a fact or a word says, as claims. Null where the story has no such thing.
import { giveUp } from '../../algebra/budget.ts';
import type { Bindings } from '../../algebra/ratio.ts';
import { evaluateFormula, isNumberTree, tree } from '../../algebra/tree.ts';
import { multiplyAngle, workOut, type Scope } from '../../algebra/work-out.ts';
import {
  claim,
  sizeOfVector,
  unnamed,
  type Claim,
  type Source,
  type Symbolic,
  type SymbolicVector,
} from './claim.ts';
import { compareAngles, compareDirections } from './compare-angles.ts';
import { partAlong } from './line.ts';
import type { AngleMeasure } from './measure-row.ts';
import { hasQuantity, MEASURES } from './measures.ts';
import { isLinedUp, lineUp, occupantVelocity, wayBetween } from './order.ts';
import { partnerAfter, type PosedStory, type Scenario } from './pose.ts';
import {
  FACT_RELATIONS,
  referencesIn,
  type Measurement,
  type Place,
  type Reference,
  type StoryFact,
  type Word,
  type WordId,
} from './story.ts';

/** A story, as far as it has been solved. */
export interface Telling {
  readonly posed: PosedStory;
  readonly senses: readonly number[];
  readonly known: Bindings;
}

export const scopeOf = ({ posed, known }: Pick<Telling, 'posed' | 'known'>): Scope => ({
  letters: posed.letters,
  known,
});

export function measureAt(
  { posed, senses }: Telling,
  { id, impact, letter, ratio }: Reference,
): Symbolic | AngleMeasure | null {
  if (letter !== undefined) {
    const [variable, written] = [posed.letters.get(letter), tree.letter(letter)];
    if (!variable?.isAngle) return variable && !ratio ? written : null;
    return ratio
      ? tree.apply(ratio, written)
      : { vector: [tree.number(1), tree.apply('tan', written)], span: 90 };
  }
  const scenario = posed.scenarios[impact];
  if (!scenario || !hasQuantity(scenario, id)) return null;
  const value = MEASURES[id].of({ posed, scenario, sense: senses[impact] ?? 1 });
  if (!ratio) return value;
  if (!('span' in value)) return null;
  const [x, y] = value.vector;
  if (ratio === 'tan') return tree.quotient(y, x);
  const sine = value.span === 'axis' ? tree.apply('abs', y) : y;
  const cosine = value.span === 'axis' ? tree.quotient(tree.product(x, sine), y) : x;
  return tree.quotient(ratio === 'cos' ? cosine : sine, sizeOfVector(value.vector));
}

function meetingClaims(
  source: Source,
  { word, impact }: Word,
  { posed, senses }: Telling,
  scenario: Scenario,
): Claim[] | null {
  const [sofar, { bodies, numbers }] = [senses.slice(0, impact + 1), scenario];
  if (scenario.bursts || !isLinedUp(posed.scenarios, impact)) return null;
  if (word === 'done')
    return lineUp(posed.scenarios, sofar).flatMap((left, place, order) => {
      const right = order[place + 1];
      return right ? claim(source, occupantVelocity(left, bodies), '≤', occupantVelocity(right, bodies)) : [];
    });
  const partner = partnerAfter(scenario, 0) ?? (scenario.carried[1] && numbers[1]);
  if (!partner) return null;
  const pair =
    wayBetween(posed.scenarios, sofar, numbers[0], partner) > 0
      ? [numbers[0], partner]
      : [partner, numbers[0]];
  const [left, right] = pair.map((number) => occupantVelocity({ number }, bodies));
  return left && right ? [claim(source, left, word === 'again' ? '>' : '≤', right)] : null;
}

export const BODY_WORDS: Partial<Record<WordId, readonly ['turns' | 'keeps' | 'stops', Place]>> = {
  turns1: ['turns', 0],
  turns2: ['turns', 1],
  keeps1: ['keeps', 0],
  keeps2: ['keeps', 1],
  stops1: ['stops', 0],
  stops2: ['stops', 1],
};

export function stateWord(source: Source, word: Word, telling: Telling): Claim[] | null {
  const [scenario, [verb, place] = []] = [telling.posed.scenarios[word.impact], BODY_WORDS[word.word]];
  if (!scenario || (scenario.isWall && place === 1)) return null;
  if (!verb) return meetingClaims(source, word, telling, scenario);
  const [u, v] = place ? (['u2', 'v2'] as const) : (['u1', 'v1'] as const);
  if (verb === 'stops')
    return scenario.velocities[v].own
      .filter((part) => !isNumberTree(part, 0))
      .map((part) => claim(source, part, '=', 0));
  const [before, after] = [partAlong(scenario, u), partAlong(scenario, v)];
  const [wanted, way] = [verb === 'keeps' ? 1 : -1, workOut(before, scopeOf(telling)).sign];
  if (way?.isStrict) return [claim(source, after, wanted * way.sign > 0 ? '>' : '<', 0)];
  return [claim(source, tree.product(before, after), wanted > 0 ? '>' : '<', 0)];
}

/** p times one angle is compared with q times another, as whole turns of their vectors. */
function angleMultiples(
  source: Source,
  first: AngleMeasure,
  fact: Measurement,
  second: AngleMeasure,
  scope: Scope,
): Claim[] {
  const { numerator = 0n, denominator = 0n } = evaluateFormula(fact.value)?.toFraction() ?? {};
  const relation = FACT_RELATIONS[fact.relation];
  const reach = ({ span }: AngleMeasure, times: bigint) => (span === 'axis' ? 180 : span) * Number(times);
  const most = Math.max(reach(first, denominator), reach(second, numerator));
  if (numerator <= 0n || most > 360 || (most === 360 && relation !== '=')) giveUp('angleForm');
  const turned = ({ vector }: AngleMeasure, times: bigint): SymbolicVector => {
    if (times === 1n) return vector;
    const [x, y] = multiplyAngle(
      [
        workOut(vector[0], { ...scope, known: new Map() }),
        workOut(vector[1], { ...scope, known: new Map() }),
      ],
      Number(times),
    );
    return [unnamed(x), unnamed(y)];
  };
  const span = first.span === 'axis' ? 'axis' : most > 180 ? 360 : most > 90 ? 180 : 90;
  return compareDirections(
    source,
    { vector: turned(first, denominator), span },
    relation,
    turned(second, numerator),
  );
}

export function stateFact(fact: StoryFact, place: number, telling: Telling): Claim[] | null {
  const source = { kind: 'fact', impact: impactOfFact(fact, telling.posed), fact: place } as const;
  if ('word' in fact) return stateWord(source, fact, telling);
  const [relation, scope] = [FACT_RELATIONS[fact.relation], scopeOf(telling)];
  const [first, second] = [measureAt(telling, fact.quantity), fact.times && measureAt(telling, fact.times)];
  if (!first || second === null) return null;
  if ('span' in first && !second) return compareAngles(source, first, relation, fact.value, scope);
  if ('span' in first)
    return second && 'span' in second ? angleMultiples(source, first, fact, second, scope) : null;
  if (second && 'span' in second) return null;
  const right = second ? tree.product(fact.value, second) : fact.value;
  // Multiplied out, so that nothing is divided by what may be 0.
  if (first.op === 'quotient' && relation === '=' && fact.quantity.ratio)
    return [
      claim(source, first.parts[0], '=', tree.product(right, first.parts[1])),
      claim(source, first.parts[1], '≠', 0),
    ];
  return [claim(source, first, relation, right)];
}

/** The first impact after which all that it speaks of has come into the story. */
export function impactOfFact(fact: StoryFact, { scenarios }: PosedStory): number {
  const lastArrival = scenarios.findLastIndex(({ carried, isWall }) => !isWall && !carried[1]);
  const impacts = referencesIn(fact).map(({ id, impact = 0 }) =>
    id && MEASURES[id].isOfWholeStory ? Math.max(impact, lastArrival) : impact,
  );
  return Math.max('word' in fact ? fact.impact : 0, ...impacts);
}
