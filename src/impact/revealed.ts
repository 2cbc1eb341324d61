// What may be seen of an impact's answer. Views and exports are handed only this.
import { evaluateFormula } from '../algebra/tree.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { unitVectorAt } from '../math/trigonometry.ts';
import type { AskOutcome } from '../physics/impact/answers.ts';
import type { QuantityId } from '../physics/impact/measures.ts';
import type { Reunion } from '../physics/impact/meetings.ts';
import { velocitiesOf, type Scenario } from '../physics/impact/pose.ts';
import { referencesIn, type StoryAsk, type VelocityName } from '../physics/impact/story.ts';
import { isRevealed, REVEAL, type Hiding, type Withheld } from '../working/hiding.ts';
import type { PosedImpact, SolvedImpact } from './chain.ts';
import { studyImpact, type Fate, type ImpactStatus } from './findings.ts';
import { IMPACT_QUANTITIES } from './quantities.ts';
import {
  findAxes,
  onDemand,
  velocityAmong,
  type Formulas,
  type ImpactAxes,
  type KnownValues,
  type QuantityValue,
  type ScaleLetters,
} from './readings.ts';
import type { Group } from './scene.ts';
import { makeTeller, MEETING_TOLD } from './told.ts';

/** All of a velocity, or only its size, or only its direction as a unit vector. */
interface GivenVelocity {
  readonly vector?: ExactVec;
  readonly speed?: Exact;
  readonly direction?: ExactVec;
}

/** The givens that are numbers, or multiples of the scales' letters, with what earlier impacts hand on. */
export interface Problem
  extends
    Readonly<Record<VelocityName, GivenVelocity>>,
    Readonly<Partial<Record<'m1' | 'm2' | 'e' | 'impulse' | 'lasts', Exact>>>,
    Pick<Scenario, 'isWall' | 'sticks' | 'bursts' | 'pieces' | 'isOblique'> {
  /** The unit of speed, in m/s. */
  readonly speedUnit: Exact;
}

interface AskAnswer {
  readonly ask: StoryAsk;
  /** Which solution it belongs to, from 0. */
  readonly solution: number;
  /** That solution holds only for a special value of a letter. */
  readonly isSpecial: boolean;
  readonly outcome: AskOutcome;
}

export interface RevealedImpact extends PosedImpact {
  readonly problem: Problem;
  readonly letters: ScaleLetters;
  /** What comes from earlier impacts, and cannot be edited here. */
  readonly carried: readonly Group[];
  /** Only angles are given, so this velocity's speed has a letter lent to it. */
  readonly calledU: VelocityName | undefined;
  readonly status: ImpactStatus;
  readonly frame: ImpactAxes;
  /** The givens, and what has been revealed: as a number where there is one, and otherwise as a formula. */
  readonly readings: KnownValues;
  readonly formulas: Formulas;
  /** The scene's `find`, or with none what the blanks suggest. */
  readonly asks: readonly StoryAsk[];
  /** For each solution, the asks that are revealed. */
  readonly answers: readonly AskAnswer[];
  /** For the working alone, which hides its own lines by `hiding`. Null when it is withheld. */
  readonly working: { readonly impact: SolvedImpact; readonly hiding: Hiding } | null;
  /** A blank restitution has been found to be over 1. */
  readonly gainsEnergy: boolean;
  readonly meetings: readonly Reunion[];
  /** Null while hidden. Each is undefined where it is not known. */
  readonly fates: readonly (Fate | undefined)[] | null;
  /** Sphere 1 turns back along the line of centres but not as a whole, or the other way round. */
  readonly turnsBackInPart: boolean;
  readonly showsUnknowns: boolean;
  /** The impulse, the force and the energy come last. */
  readonly showsAll: boolean;
}

function problemOf({ scenario, posed, scene }: SolvedImpact, given: KnownValues): Problem {
  const velocity = (name: VelocityName): GivenVelocity => {
    const { speed, angle } = scenario.given[name];
    const degrees = angle && evaluateFormula(angle);
    const unit = degrees && unitVectorAt(degrees);
    const direction = unit && scene.angles === 'bearing' ? new ExactVec(unit.y, unit.x) : unit;
    return { vector: velocityAmong(given, name), speed: speed && given[`${name}.speed`], direction };
  };
  const { isWall, sticks, bursts, pieces, isOblique } = scenario;
  return {
    bursts,
    pieces,
    isWall,
    sticks,
    isOblique,
    m1: given.m1,
    m2: given.m2,
    e: given.e,
    lasts: given.lasts,
    u1: velocity('u1'),
    u2: velocity('u2'),
    v1: velocity('v1'),
    v2: velocity('v2'),
    v3: velocity('v3'),
    impulse: scenario.given.impulse && given.impulse,
    speedUnit: posed.story.speedUnit,
  };
}

/** A mass that no earlier impact gives or finds may still be given here. */
function carriedGroups({ scenario, setup }: SolvedImpact, isFound: (id: QuantityId) => boolean): Group[] {
  if (scenario.bursts) return scenario.carried[0] ? ['mass', 'u1'] : [];
  return (
    [
      ['m1', 'u1'],
      ['m2', 'u2'],
    ] as const
  ).flatMap(([mass, velocity], place) => {
    const body = scenario.carried[place];
    const isBlank = body?.mass.op === 'leaf' && !body.mass.leaf.given;
    return !body ? [] : isBlank && (setup.givens[mass] || !isFound(mass)) ? [velocity] : [mass, velocity];
  });
}

/** The level at which an answer may show. */
export const revealOfAsk = (ask: StoryAsk): number =>
  Math.max(
    REVEAL.when,
    ...referencesIn(ask).map(({ id }) => (id ? IMPACT_QUANTITIES[id].reveal : REVEAL.when)),
  );

/** The levels of REVEAL stand here for: nothing, who turns back, the unknowns, and the impulse and energy. */
export function revealImpact(whole: SolvedImpact, hiding: Hiding): RevealedImpact {
  const { solved: _solved, obstruction: _obstruction, earlier: _earlier, ...impact } = whole;
  const study = studyImpact(whole);
  const { general, unsolved, letters, asks, answers, status, found, fates, meetings } = study;
  const { index, scenario, lent } = impact;
  const shows = (reveal: number, withheldAs?: Withheld) => isRevealed({ reveal, withheldAs }, hiding);
  const [showsUnknowns, showsAll] = [shows(REVEAL.when), shows(REVEAL.where)];
  // With something to find, the whole story is one question, and no impact's result is another's given.
  const given = showsUnknowns || impact.scene.find.length === 0 ? study.given : study.typed;
  const teller = makeTeller(whole.solved.solutions, hiding);
  const showsFates = shows(REVEAL.whether) && teller.hasVelocities(index);
  const measure = (id: QuantityId): QuantityValue => {
    const { reveal, withheldAs, box } = IMPACT_QUANTITIES[id];
    if (!shows(REVEAL.nothing, withheldAs)) return {};
    // A box in letters shows as it was typed until those letters are found.
    if (!teller.tells({ id, impact: index })) return box?.(scenario.given) ? given(id) : {};
    if (shows(reveal) && general.length > 0) return found(id);
    return reveal < REVEAL.where || box?.(scenario.given) ? given(id) : {};
  };
  const [u, v] = (['u1', 'v1'] as const).map((name) =>
    velocityAmong(
      onDemand((id) => found(id).value),
      name,
    ),
  );
  const [only = unsolved, other] = general;
  const isLineOpen = !scenario.frame.units && (!showsUnknowns || !showsFates || other);
  const e = showsUnknowns ? measure('e').value : undefined;
  return {
    ...impact,
    letters,
    status,
    asks,
    showsUnknowns,
    showsAll,
    problem: problemOf(
      whole,
      onDemand((id) => given(id).value),
    ),
    carried: carriedGroups(whole, (id) => Boolean(found(id).value ?? found(id).formula)),
    calledU: velocitiesOf(scenario).find((name) => {
      const { speed, name: own } = scenario.velocities[name];
      return own.impact === index && speed?.op === 'leaf' && lent.has(speed.leaf.value.variable?.name ?? '');
    }),
    frame: findAxes(isLineOpen ? unsolved : only, index),
    readings: onDemand((id) => measure(id).value),
    formulas: onDemand((id) => measure(id).formula),
    answers: answers.flatMap(({ solutions, outcomes }, solution) =>
      asks.flatMap((ask, place) => {
        const [outcome, isSpecial] = [outcomes[place], solutions.every((each) => each.isSpecial)];
        const isWithheld = referencesIn(ask).some(
          ({ id }) => id && !shows(REVEAL.nothing, IMPACT_QUANTITIES[id].withheldAs),
        );
        return outcome && shows(revealOfAsk(ask)) && !isWithheld && teller.answers(ask, outcome)
          ? { ask, solution, isSpecial, outcome }
          : [];
      }),
    ),
    // The working would state e too.
    working: shows(REVEAL.nothing, 'restitution') ? { impact: whole, hiding } : null,
    gainsEnergy: !!e && e.compare(1) > 0,
    meetings: showsUnknowns && teller.has(MEETING_TOLD) ? meetings : [],
    fates: showsFates ? fates : null,
    turnsBackInPart:
      showsFates && !!u && !!v && !!fates[0] && u.dot(v).sign < 0 !== (fates[0] === 'reverses'),
  };
}

export const hasSolution = ({ status }: Pick<RevealedImpact, 'status'>): boolean =>
  ['solved', 'inTermsOfE', 'tooFew', 'twoAnswers'].includes(status.kind);
