// From the boxes of a scene to the story that the solver takes.
import { evaluateFormula, isNumberTree, tree } from '../algebra/tree.ts';
import type { Given } from '../language/given.ts';
import { formulaOfGiven } from '../language/read-letters.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { atan2 } from '../math/trigonometry.ts';
import { unitOf } from '../math/units.ts';
import { LEGS, USUAL_G } from '../physics/impact/legs.ts';
import { MEASURES } from '../physics/impact/measures.ts';
import {
  LEG_IDS,
  MASSES,
  referencesIn,
  SCALARS,
  VELOCITIES,
  type Story,
  type StoryImpact,
  type StoryVelocity,
  type VelocityName,
} from '../physics/impact/story.ts';
import { directionOfAngle } from '../physics/impact/velocities.ts';
import {
  GIVEN_KEYS,
  givenDimension,
  groupOf,
  isUsed,
  keysOf,
  partOf,
  plainGiven,
  type Givens,
  type Group,
  type ImpactScene,
  type Setup,
} from './scene.ts';

type Angles = ImpactScene['angles'];

/** From 0 up to 360. */
export function angleOfVector({ x, y }: ExactVec, angles: Angles): Exact {
  const degrees = angles === 'bearing' ? atan2(x, y) : atan2(y, x);
  return degrees.sign < 0 ? degrees.plus(360) : degrees;
}

export const metresPerSecond = (units: ImpactScene['units']): Exact =>
  unitOf('speed', units)?.size ?? Exact.of(1);

const NOUGHT = tree.number(0);
const formulaIn = (given?: Given) => given && formulaOfGiven(given);

/** With one component, the other is 0. */
const pairOf = (x?: Given, y?: Given) =>
  (x ?? y) && ([formulaIn(x) ?? NOUGHT, formulaIn(y) ?? NOUGHT] as const);

function velocityIn(givens: Givens, name: VelocityName, angles: Angles): StoryVelocity {
  const [x, y, speed, angle, slant] = keysOf(name).map((key) => givens[key]);
  const parts = pairOf(x, y);
  if (!speed && !angle) return { x: parts?.[0], y: parts?.[1], slant: formulaIn(slant) };
  // As on Explore, the components lend whichever of the speed and the angle is missing.
  const lent = new ExactVec(x?.value ?? Exact.of(0), y?.value ?? Exact.of(0));
  const isAlike = !x?.value.sign || !y?.value.sign || x.letter === y.letter;
  const heading = lent.isZero || !isAlike ? undefined : tree.number(angleOfVector(lent, angles));
  const size =
    parts && !lent.isZero
      ? tree.apply('sqrt', tree.sum(tree.power(parts[0]), tree.power(parts[1])))
      : undefined;
  return { speed: formulaIn(speed) ?? size, angle: formulaIn(angle) ?? heading, slant: formulaIn(slant) };
}

/** Without what this kind of impact does not use, or takes from the one before. */
export function usedGivens(setup: Setup, index: number): Givens {
  const unused: Group[] =
    index === 0 ? ['travel'] : ['u1', 'mass', 'g', ...(setup.with === 'partner' ? (['u2'] as const) : [])];
  const keys = GIVEN_KEYS.filter(
    (key) =>
      setup.givens[key] &&
      isUsed(setup, groupOf(key)) &&
      !unused.includes(groupOf(key)) &&
      !(setup.bursts && partOf(key) === 'slant'),
  );
  return Object.fromEntries(keys.map((key) => [key, setup.givens[key]]));
}

function impactIn(setup: Setup, index: number, angles: Angles): StoryImpact {
  const givens = usedGivens(setup, index);
  const [wall, line] = [pairOf(givens.wx, givens.wy), pairOf(givens.cx, givens.cy)].map((pair) =>
    pair?.every((part) => isNumberTree(part, 0)) ? undefined : pair,
  );
  const velocity = (name: VelocityName) => velocityIn(givens, name, angles);
  const {
    with: obstacle,
    carries,
    sticks,
    isOblique,
    isLineUnknown,
    side,
    bursts = false,
    legs = [],
  } = setup;
  return {
    with: obstacle,
    carries,
    sticks,
    isOblique,
    bursts,
    legs,
    pieces: (bursts && setup.pieces) || 2,
    isLineUnknown: isLineUnknown && !bursts,
    u1: velocity('u1'),
    u2: velocity('u2'),
    v1: velocity('v1'),
    v2: velocity('v2'),
    v3: velocity('v3'),
    ...Object.fromEntries([...MASSES, ...SCALARS].map((key) => [key, formulaIn(givens[key])])),
    line: wall ? [wall[1], tree.negative(wall[0])] : line,
    side: side && (side === 'left' ? -1 : 1),
  };
}

/** Its own boxes make it oblique, whatever was chosen. */
export function hasSidewaysGiven(setup: Setup, angles: Angles): boolean {
  const { line, ...impact } = impactIn(setup, 0, angles);
  const parts = VELOCITIES.flatMap((name) => {
    const { y, angle, slant } = impact[name];
    return [y, angle && directionOfAngle(angle, angles === 'bearing')[1], slant && tree.number(1)];
  });
  return [line?.[1], ...parts].some((part) => part && evaluateFormula(part)?.sign !== 0);
}

/** A letter stands for a whole speed, in whatever unit, unless some number ties it to the scene's. */
function speedUnitIn({ setups, facts, find, units }: ImpactScene): Exact {
  const spoken = [...facts, ...find].flatMap(referencesIn);
  const hasGravity =
    spoken.some(({ id }) => id && id in LEGS) ||
    setups.some(
      ({ legs, givens }) => legs?.length || givens.mu || givens.thrown1 || LEG_IDS.some((id) => givens[id]),
    );
  if (hasGravity) return metresPerSecond(units);
  const measured = [
    ...setups.flatMap((setup, index) => {
      const givens = usedGivens(setup, index);
      return GIVEN_KEYS.map((key) => [givenDimension(key), givens[key]] as const);
    }),
    ...facts.flatMap((fact) =>
      'word' in fact || fact.times
        ? []
        : [[fact.quantity.id ? MEASURES[fact.quantity.id].dimension : 'number', fact.value] as const],
    ),
  ];
  const hasNumber = measured.some(
    ([dimension, given]) =>
      ['speed', 'momentum', 'force', 'energy'].includes(dimension) && given?.value.sign && !given.letter,
  );
  return hasNumber ? metresPerSecond(units) : Exact.of(1);
}

export const tellStory = (scene: ImpactScene): Story => ({
  impacts: scene.setups.map((setup, index) => impactIn(setup, index, scene.angles)),
  facts: scene.facts.map((fact) => ('word' in fact ? fact : { ...fact, value: formulaOfGiven(fact.value) })),
  asks: scene.find,
  speedUnit: speedUnitIn(scene),
  lengthUnit: unitOf('length', scene.units)?.size ?? Exact.of(1),
  hasBearings: scene.angles === 'bearing',
});

export interface NumberStyle {
  /** Decimals go beside decimals, and fractions beside fractions and letters. */
  readonly inDecimals: boolean;
  /** Some given has a decimal point, so a surd would only look exact. */
  readonly isMeasured: boolean;
}

export function chooseNumberStyle(
  { setups, facts }: ImpactScene,
  hasLetters: boolean,
  hasLegs = false,
): NumberStyle {
  const texts = [
    ...(hasLegs && !setups[0].givens.g ? [plainGiven(USUAL_G)] : []),
    ...setups.flatMap((setup, index) => Object.values(usedGivens(setup, index))),
    ...facts.flatMap((fact) => ('word' in fact ? [] : fact.value)),
  ].map(({ text }) => text);
  const isMeasured = texts.some((text) => /\.|\de/.test(text.replace(/(sin|cos|tan).*/, '')));
  const hasFraction = texts.some((text) => /\/[\d√]/.test(text));
  return {
    isMeasured: isMeasured && !hasFraction && !hasLetters,
    inDecimals: !hasFraction && (isMeasured || !hasLetters),
  };
}
