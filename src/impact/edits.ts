// Edits of an impact that have to write new givens.
import type { Given } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { unitVectorAt } from '../math/trigonometry.ts';
import { isAtCeiling } from '../physics/impact/journey.ts';
import { LEGS } from '../physics/impact/legs.ts';
import { hasQuantity, MEASURES } from '../physics/impact/measures.ts';
import type { Scenario } from '../physics/impact/pose.ts';
import {
  LEG_IDS,
  referencesIn,
  VELOCITIES,
  VELOCITY_AT,
  type LegId,
  type Place,
  type ScalarName,
  type StoryAsk,
  type VelocityName,
} from '../physics/impact/story.ts';
import { NOTHING_HIDDEN } from '../working/hiding.ts';
import { mapSetups, shownImpact, solveChain } from './chain.ts';
import { studyImpact } from './findings.ts';
import { givenAngle, readGiven, spellGiven } from './givens.ts';
import { factText, readFact } from './ids.ts';
import { hasSidewaysGiven } from './problem.ts';
import { velocityAmong } from './readings.ts';
import { revealImpact } from './revealed.ts';
import {
  BLANK_SETUP,
  blanked,
  cutAfter,
  GIVEN_KEYS,
  groupOf,
  GROUPS,
  isVelocity,
  keyOfPart,
  keysOf,
  partOf,
  plainGiven,
  quantityOfKey,
  shownSetup,
  withGivens,
  withSetup,
  type GivenKey,
  type Givens,
  type GivensEdit,
  type ImpactFact,
  type ImpactScene,
  type Setup,
} from './scene.ts';

const revealed = (scene: ImpactScene) => revealImpact(shownImpact(scene), NOTHING_HIDDEN);

/** A whole velocity, by its components or by its speed and angle. */
function givenVelocity(
  scene: ImpactScene,
  name: VelocityName,
  vector: ExactVec,
  isPolar: boolean,
  letter: string,
): GivensEdit {
  const { givens } = shownSetup(scene);
  if (isPolar)
    return {
      ...blanked(name),
      [keyOfPart(name, 'speed')]: spellGiven(vector.length(), letter),
      // What is at rest has no direction, and one that was lent would stay when its speed is changed.
      [keyOfPart(name, 'angle')]: vector.isZero ? null : givenAngle(vector, scene.angles),
    };
  const [speed, angle] = [givens[keyOfPart(name, 'speed')], givens[keyOfPart(name, 'angle')]];
  // 5cos40° stays as that, where it is still the value.
  const part = (axis: 'x' | 'y') => {
    const ratio = (axis === 'x') === (scene.angles === 'axis') ? 'cos' : 'sin';
    return spellGiven(
      vector[axis],
      letter,
      speed && angle && `${spellGiven(speed.value).text}${ratio}(${angle.text})`,
    );
  };
  return { ...blanked(name), [keyOfPart(name, 'x')]: part('x'), [keyOfPart(name, 'y')]: part('y') };
}

/** Each velocity that is given whole and as a multiple of one letter at most, whatever kind of impact is chosen. */
function givenVectors(scene: ImpactScene): [VelocityName, ExactVec, letter: string][] {
  const { givens } = shownSetup(scene);
  return VELOCITIES.flatMap((name) => {
    const [x, y, speed, angle, slant] = keysOf(name).map((key) => givens[key]);
    const [letter = '', other] = new Set(
      [x, y, speed].flatMap((given) => (given?.value.sign ? (given.letter ?? '') : [])),
    );
    if (other !== undefined || angle?.letter || slant) return [];
    const unit = angle && unitVectorAt(angle.value);
    const direction = unit && scene.angles === 'bearing' ? new ExactVec(unit.y, unit.x) : unit;
    const parts = (x ?? y) && new ExactVec(x?.value ?? Exact.of(0), y?.value ?? Exact.of(0));
    const vector =
      speed?.value.sign === 0
        ? new ExactVec(speed.value, speed.value)
        : speed || angle
          ? speed && direction?.times(speed.value)
          : parts;
    return vector ? [[name, vector, letter]] : [];
  });
}

export function withPolar(scene: ImpactScene, isPolar: boolean): ImpactScene {
  const { givens } = shownSetup(scene);
  const edits = givenVectors(scene)
    .filter(([name]) => Boolean(givens[keyOfPart(name, 'speed')]) !== isPolar)
    .map(([name, vector, letter]) => givenVelocity(scene, name, vector, isPolar, letter));
  return withSetup(edits.reduce(withGivens, scene), { isPolar });
}

/** Keeps each velocity's x part alone. */
export function madeDirect(scene: ImpactScene): ImpactScene {
  const flat = withPolar(scene, false);
  const sideways = GIVEN_KEYS.filter((key) => MEASURES[quantityOfKey(key) ?? 'line.angle'].isSideways);
  const zeros = givenVectors(flat).filter(([, { x }]) => x.sign === 0);
  const edit = Object.fromEntries([
    ...sideways.map((key) => [key, null]),
    ...zeros.map(([name]) => [keyOfPart(name, 'x'), plainGiven(0)]),
  ]) as GivensEdit;
  return withSetup(withGivens(flat, edit), { isOblique: false, isLineUnknown: undefined });
}

/** With what the direct form had no place for. `trail` is the scene at each of its earlier edits. */
export function madeOblique(scene: ImpactScene, trail: readonly ImpactScene[]): ImpactScene {
  const { shown } = scene;
  const removedAt = trail.findLastIndex(({ setups }) => setups.length <= shown);
  const earlier = trail
    .slice(removedAt + 1)
    .map((each) => ({ ...each, shown }))
    .findLast((each) => shownSetup(each).isOblique || hasSidewaysGiven(shownSetup(each), each.angles));
  if (!earlier) return withSetup(scene, { isOblique: true });
  const givensIn = (some: ImpactScene) => shownSetup(some).givens;
  const [now, left, flat] = [
    givensIn(scene),
    givensIn(madeDirect(earlier)),
    givensIn(withPolar(earlier, false)),
  ];
  const edits = GROUPS.map((group): GivensEdit => {
    const [keys, [x, y]] = [keysOf(group), keysOf(group)];
    if (keys.every((key) => now[key]?.text === left[key]?.text))
      return Object.fromEntries(keys.map((key) => [key, givensIn(earlier)[key] ?? null]));
    return x && y && now[x] ? { [y]: flat[y] ?? null } : {};
  });
  return withSetup(edits.reduce(withGivens, scene), {
    isOblique: true,
    isPolar: shownSetup(earlier).isPolar,
  });
}

/** A component typed over a found one takes the other as it was found, rather than as 0. */
export function completed(
  scene: ImpactScene,
  key: GivenKey,
  edit: GivensEdit,
  showsFound: boolean,
): GivensEdit {
  const { readings, setup, problem, letters } = revealed(scene);
  const [group, part] = [groupOf(key), partOf(key)];
  if (!isVelocity(group) || !problem.isOblique || (part !== 'x' && part !== 'y') || !showsFound) return edit;
  const [otherPart, isBlank] = [
    part === 'x' ? 'y' : 'x',
    keysOf(group).every((each) => !setup.givens[each]),
  ] as const;
  const found = isBlank && readings[`${group}.${otherPart}`];
  return found ? { [keyOfPart(group, otherPart)]: spellGiven(found, letters.u), ...edit } : edit;
}

/** The numbers stay, and a given that was typed with a unit of its own is converted again. */
export function withUnits(scene: ImpactScene, units: ImpactScene['units']): ImpactScene {
  const reread = (setup: Setup): Setup => {
    const givens = GIVEN_KEYS.flatMap((key) => {
      const given = setup.givens[key];
      return given ? [[key, readGiven(key, given.text, { language: 'en', units }).value ?? given]] : [];
    });
    return { ...setup, givens: Object.fromEntries(givens) as Givens };
  };
  const facts = scene.facts.map((fact) => readFact(factText(fact), { language: 'en', units }).value ?? fact);
  return { ...scene, units, facts, setups: mapSetups(scene, reread) };
}

/** What the pair's last impact had for e: as it was typed, or as it was found. */
function ownRestitution(scene: ImpactScene, isOfPair: (scenario: Scenario) => boolean): Given | undefined {
  const last = solveChain(scene)
    .slice(0, scene.shown + 1)
    .findLast(({ scenario }) => hasQuantity(scenario, 'e') && isOfPair(scenario));
  const found = last && studyImpact(last).found('e').value;
  return last?.setup.givens.e ?? (found && found.compare(1) <= 0 ? spellGiven(found) : undefined);
}

/** Adds an impact after the one on screen. A new sphere starts at rest; only a pair that meets again, such as a ball and its floor, has an e. */
export function withNextImpact(
  scene: ImpactScene,
  carries: Place,
  obstacle: Setup['with'] | 'burst',
): ImpactScene {
  const { readings, frame, setup, problem, scenario, numbers, partners } = revealed(scene);
  const velocity = velocityAmong(readings, VELOCITY_AT.after[carries]);
  // Off a straight line, the next wall stands square to the last, and the next sphere in the way.
  const isSteep = problem.isOblique && velocity?.x.sign === 0;
  const wall =
    problem.isOblique && problem.isWall && frame.isKnown
      ? frame.line
      : isSteep
        ? ExactVec.of({ x: 1, y: 0 })
        : null;
  const pair = [numbers[carries], partners[carries === 1 ? 1 : 0]];
  const e = ownRestitution(scene, (earlier) =>
    earlier.isWall
      ? obstacle === 'wall' && scenario.isUpright && !isAtCeiling(earlier)
      : obstacle === 'partner' && earlier.numbers.every((number) => pair.includes(number)),
  );
  const givens: Givens = {
    ...(e && { e }),
    ...(obstacle === 'sphere' && { ux2: plainGiven(0) }),
    ...(obstacle === 'wall' && wall && { wx: spellGiven(wall.x), wy: spellGiven(wall.y) }),
    ...(obstacle !== 'wall' && obstacle !== 'burst' && isSteep && { cy: plainGiven(1) }),
  };
  const kept = cutAfter(scene, scene.shown);
  const kind = obstacle === 'burst' ? { bursts: true } : { with: obstacle };
  const next = { ...BLANK_SETUP, ...kind, carries, givens, isPolar: setup.isPolar };
  return { ...kept, setups: [...kept.setups, next], shown: scene.shown + 1 };
}

/** A leg that is taken away takes with it all that is given, said or asked of it. */
export function withLeg(scene: ImpactScene, id: LegId, isUsed: boolean): ImpactScene {
  const legs = shownImpact(scene).scenario.legs.filter((each) => each !== id);
  if (isUsed) return withSetup(scene, { legs: LEG_IDS.filter((each) => each === id || legs.includes(each)) });
  const gone: ScalarName[] = [
    id,
    ...(id === 'drop1' ? (['thrown1'] as const) : []),
    ...(legs.some((each) => LEGS[each].kind === 'slide') ? [] : (['mu'] as const)),
  ];
  const isKept = (item: ImpactFact | StoryAsk) =>
    !referencesIn(item).some((each) => each.impact === scene.shown && gone.some((key) => key === each.id));
  return {
    ...withSetup(withGivens(scene, Object.fromEntries(gone.map((key) => [key, null]))), { legs }),
    facts: scene.facts.filter(isKept),
    find: scene.find.filter(isKept),
  };
}
