// The frame of an impact, and each velocity in it: from its givens, or as unknowns.
import type { Domain } from '../../algebra/polynomial.ts';
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import {
  asLeaf,
  dotOf,
  sizeOfVector,
  unnamed,
  withSense,
  type Named,
  type PartName,
  type Symbolic,
  type SymbolicVector,
} from './claim.ts';
import type { Axis, StoryVelocity, VelocityName } from './story.ts';

export interface ImpactFrame {
  /** 'unknown' is found with the rest. Spheres that stick need 'none'. */
  readonly source: 'given' | 'assumed' | 'unknown' | 'none';
  /** Unit vectors along the line of centres and across it: the axes, wherever they will do. */
  readonly units?: readonly [SymbolicVector, SymbolicVector];
  readonly parts: readonly [along: PartName, across: PartName];
  /** −1 when the line, as it is given, points against the first unit vector. */
  readonly sense: number;
}

export interface NamedVelocity {
  readonly xy: SymbolicVector;
  /** Its components in the frame that it was first written in. */
  readonly own: SymbolicVector;
  /** When that is given, or is an unknown of its own. */
  readonly speed?: Symbolic;
  readonly name: Pick<Named, 'role' | 'impact' | 'bodies'>;
}

/** A velocity in one impact. */
export interface Resolved extends NamedVelocity {
  /** Along the line of centres and across it; in x and y where there is no line. */
  readonly parts: SymbolicVector;
}

/** Makes the named values of a story, and keeps count of its unknowns. */
export interface Namer {
  readonly scope: Scope;
  readonly given: (name: Omit<Named, 'value'>, formula: LetterFormula) => Symbolic;
  readonly unknown: (name: Omit<Named, 'value'>, domain: Domain) => Symbolic;
}

const [NOUGHT, ONE] = [tree.number(0), tree.number(1)];
const [X_UNIT, Y_UNIT] = [
  [ONE, NOUGHT],
  [NOUGHT, ONE],
] as const;

export const X_FRAME: ImpactFrame = {
  source: 'assumed',
  units: [X_UNIT, Y_UNIT],
  parts: ['x', 'y'],
  sense: 1,
};

export function frameAlong(line: readonly [LetterFormula, LetterFormula], scope: Scope): ImpactFrame {
  const [x, y] = [workOut(line[0], scope), workOut(line[1], scope)];
  if (y.isZero) return { ...X_FRAME, source: 'given', sense: x.sign?.sign || 1 };
  if (x.isZero)
    return { source: 'given', units: [Y_UNIT, X_UNIT], parts: ['y', 'x'], sense: y.sign?.sign || 1 };
  const length = workOut(sizeOfVector(line), scope);
  const [p, q] = [x.over(length), y.over(length)];
  const units = [
    [unnamed(p), unnamed(q)],
    [unnamed(q.scaled(-1)), unnamed(p)],
  ] as const;
  return { source: 'given', units, parts: ['n', 't'], sense: 1 };
}

/** The cosine and the sine, or for a bearing the sine and the cosine. */
export function directionOfAngle(
  angle: LetterFormula,
  isBearing: boolean,
): readonly [LetterFormula, LetterFormula] {
  const [cosine, sine] = [tree.apply('cos', angle), tree.apply('sin', angle)];
  return isBearing ? [sine, cosine] : [cosine, sine];
}

const derive = (
  { name }: Pick<NamedVelocity, 'name'>,
  part: PartName | undefined,
  spelling: Symbolic,
  scope: Scope,
) => asLeaf({ ...name, part, spelling, value: workOut(spelling, scope) });

export function resolveMotion(
  motion: NamedVelocity,
  { units, parts }: ImpactFrame,
  scope: Scope,
  impact: number,
): Resolved {
  if (!units || parts[0] === 'x') return { ...motion, parts: motion.xy };
  if (parts[0] === 'y') return { ...motion, parts: [motion.xy[1], motion.xy[0]] };
  const isOwn = motion.name.impact === impact;
  if (isOwn && motion.own !== motion.xy) return { ...motion, parts: motion.own };
  const name = isOwn ? motion.name : { ...motion.name, role: 'u' as const, impact };
  const part = (place: Axis) => derive({ name }, parts[place], dotOf(motion.xy, units[place]), scope);
  return { ...motion, parts: [part(0), part(1)] };
}

export interface MotionSetting {
  readonly frame: ImpactFrame;
  readonly isOblique: boolean;
  readonly isWall: boolean;
  readonly sticks: boolean;
  readonly hasBearings: boolean;
}

/** Before the impact, a slant is on the way towards the other body. Afterwards the laws say which way it is. */
export const isSlantDirected = (id: VelocityName, { units }: ImpactFrame): boolean =>
  !!units && id.startsWith('u');

export function poseMotion(
  id: VelocityName,
  name: NamedVelocity['name'],
  given: StoryVelocity,
  { frame, isOblique, isWall, sticks, hasBearings }: MotionSetting,
  namer: Namer,
  domain: Domain = 'any',
): NamedVelocity {
  const { scope } = namer;
  const inXY = (
    make: (part: 'x' | 'y' | undefined, place: Axis) => Symbolic,
    speed?: Symbolic,
  ): NamedVelocity => {
    const xy = [make(isOblique ? 'x' : undefined, 0), isOblique ? make('y', 1) : NOUGHT] as const;
    return { name, xy, own: xy, speed };
  };
  const inFrame = (make: (part: PartName, place: Axis) => Symbolic, speed?: Symbolic): NamedVelocity => {
    const { units = [X_UNIT, Y_UNIT], parts } = frame;
    if (parts[0] !== 'n')
      return inXY((part, place) => make(part ?? 'x', parts[0] === 'x' ? place : place ? 0 : 1), speed);
    const own = [make('n', 0), make('t', 1)] as const;
    const back = (part: 'x' | 'y', axis: Axis) =>
      derive({ name }, part, dotOf(own, [units[0][axis], units[1][axis]]), scope);
    return { name, own, speed, xy: [back('x', 0), back('y', 1)] };
  };
  const { x, y, angle, slant } = given;
  if (x && y) return inXY((part, place) => namer.given({ ...name, part }, place ? y : x));
  if (given.speed && workOut(given.speed, scope).isZero)
    return inXY(
      (part) => namer.given({ ...name, part }, NOUGHT),
      isOblique ? namer.given({ ...name, part: 'speed' }, NOUGHT) : undefined,
    );
  const typed = given.speed && namer.given({ ...name, part: 'speed' }, given.speed);
  const size = () => typed ?? namer.unknown({ ...name, part: 'speed' }, 'positive');
  if (angle) {
    const [speed, direction] = [size(), directionOfAngle(angle, hasBearings)];
    return inXY((part, place) => derive({ name }, part, tree.product(speed, direction[place]), scope), speed);
  }
  if (slant && isSlantDirected(id, frame)) {
    const [speed, direction] = [size(), directionOfAngle(slant, isWall)];
    const share = (place: Axis) =>
      withSense(tree.product(speed, direction[place]), place ? 1 : id === 'u1' ? frame.sense : -frame.sense);
    return inFrame((part, place) => derive({ name }, part, share(place), scope), speed);
  }
  const blank = (part?: PartName) => namer.unknown({ ...name, part }, domain);
  return sticks || !isOblique ? inXY(blank, typed) : inFrame(blank, typed);
}
