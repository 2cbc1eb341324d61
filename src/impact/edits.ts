// Edits of an impact that have to write new givens.
import type { Letters } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { velocityAmong } from '../physics/impact/quantities.ts';
import { VELOCITIES, type VelocityName } from '../physics/impact/types.ts';
import { shownImpact } from './chain.ts';
import { givenAngle, readGiven, spellGiven } from './givens.ts';
import { pose } from './problem.ts';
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
  shownSetup,
  withGivens,
  withSetup,
  type GivenKey,
  type Givens,
  type GivensEdit,
  type ImpactScene,
  type Setup,
} from './scene.ts';

const letterOf = (givens: Givens, name: VelocityName): Letters =>
  keysOf(name).some((key) => givens[key]?.letter) ? 'u' : '';

/** A whole velocity, by its components or by its speed and angle. */
function givenVelocity(
  scene: ImpactScene,
  name: VelocityName,
  vector: ExactVec,
  isPolar: boolean,
  letter: Letters,
): GivensEdit {
  const { givens } = shownSetup(scene);
  if (isPolar)
    return {
      ...blanked(name),
      [keyOfPart(name, 'speed')]: spellGiven(vector.length(), letter),
      [keyOfPart(name, 'angle')]: givenAngle(vector, scene.angles),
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

/** Each velocity that is given whole, whatever kind of impact is chosen. */
function givenVectors(scene: ImpactScene): [VelocityName, ExactVec][] {
  const { problem, calledU } = pose({ ...shownSetup(scene), with: 'sphere' }, scene);
  return VELOCITIES.flatMap((name) => {
    const { vector } = problem[name];
    return vector && name !== calledU ? [[name, vector]] : [];
  });
}

export function withPolar(scene: ImpactScene, isPolar: boolean): ImpactScene {
  const { givens } = shownSetup(scene);
  const edits = givenVectors(scene)
    .filter(([name]) => Boolean(givens[keyOfPart(name, 'speed')]) !== isPolar)
    .map(([name, vector]) => givenVelocity(scene, name, vector, isPolar, letterOf(givens, name)));
  return withSetup(edits.reduce(withGivens, scene), { isPolar });
}

/** Keeps each velocity's x part alone. */
export function madeDirect(scene: ImpactScene): ImpactScene {
  const flat = withPolar(scene, false);
  const sideways = GIVEN_KEYS.filter((key) => /^[cw]|^[uv](y|angle)/.test(key));
  const zeros = givenVectors(flat).filter(([, { x }]) => x.sign === 0);
  const edit = Object.fromEntries([
    ...sideways.map((key) => [key, null]),
    ...zeros.map(([name]) => [keyOfPart(name, 'x'), plainGiven(0)]),
  ]) as GivensEdit;
  return withSetup(withGivens(flat, edit), { isOblique: false });
}

/** With what the direct form had no place for. `trail` is the scene at each of its earlier edits. */
export function madeOblique(scene: ImpactScene, trail: readonly ImpactScene[]): ImpactScene {
  const { shown } = scene;
  const removedAt = trail.findLastIndex(({ setups }) => setups.length <= shown);
  const earlier = trail
    .slice(removedAt + 1)
    .map((each) => ({ ...each, shown }))
    .findLast((each) => pose(shownSetup(each), each).problem.isOblique);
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
  const { solution, setup, problem, letters } = shownImpact(scene);
  const [group, part] = [groupOf(key), partOf(key)];
  if (!isVelocity(group) || !problem.isOblique || (part !== 'x' && part !== 'y') || !showsFound) return edit;
  const [otherPart, isBlank] = [
    part === 'x' ? 'y' : 'x',
    keysOf(group).every((each) => !setup.givens[each]),
  ] as const;
  const found = isBlank && solution?.quantities[`${group}.${otherPart}`];
  return found ? { [keyOfPart(group, otherPart)]: spellGiven(found, letters.u ? 'u' : ''), ...edit } : edit;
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
  const [first, ...rest] = scene.setups;
  return { ...scene, units, setups: [reread(first), ...rest.map(reread)] };
}

/** Adds an impact after the one on screen, with values to start from: the same e, and a like sphere at rest. */
export function withNextImpact(scene: ImpactScene, carries: 0 | 1, obstacle: Setup['with']): ImpactScene {
  const { solution, setup, letters, problem } = shownImpact(scene);
  const quantities = solution?.quantities ?? {};
  const mass = quantities[carries === 0 ? 'm1' : 'm2'];
  const velocity = velocityAmong(quantities, carries === 0 ? 'v1' : 'v2');
  // Off a straight line, the next wall stands square to the last, and the next sphere in the way.
  const isSteep = problem.isOblique && velocity?.x.sign === 0;
  const wall =
    problem.isOblique && problem.isWall ? solution?.frame.line : isSteep ? ExactVec.of({ x: 1, y: 0 }) : null;
  const givens: Givens = {
    e: setup.givens.e ?? plainGiven(0.5),
    ...(obstacle === 'sphere' && {
      m2: mass ? spellGiven(mass.abs(), letters.m ? 'm' : '') : undefined,
      ux2: plainGiven(0),
    }),
    ...(obstacle === 'wall' && wall && { wx: spellGiven(wall.x), wy: spellGiven(wall.y) }),
    ...(obstacle !== 'wall' && isSteep && { cy: plainGiven(1) }),
  };
  const kept = cutAfter(scene, scene.shown);
  const next = { ...BLANK_SETUP, with: obstacle, carries, givens, isPolar: setup.isPolar };
  return { ...kept, setups: [...kept.setups, next], shown: scene.shown + 1 };
}
