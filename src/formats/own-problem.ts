// One problem of a teacher's own sheet. Its scene is kept as the keys of its link, so its values stay exact.
import * as v from 'valibot';
import type { Reading, Refusal } from '../language/refusal.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { hasStage } from '../route.ts';
import type { LinkValues } from '../scene/keys.ts';
import { askingFor, ASKINGS, type Exercise, type ExerciseScene } from '../teaching/exercise.ts';
import { stageOf } from '../teaching/lessons/index.ts';
import { knownAsks, questionFor, usualAsks } from '../teaching/questions.ts';
import { questionIdOf } from '../working/question.ts';
import { tooLong } from './app-file.ts';
import { openSettings, Settings } from './scene-file.ts';

export const LONGEST_WORDING = 1000;
export const MOST_FORMER_ASKS = 100;

export interface OwnProblem {
  readonly settings: LinkValues;
  readonly asks: readonly string[];
  /** Plain text, in place of the generated statement. */
  readonly wording?: string;
  /** It holds the next parts of the problem before it. */
  readonly continues?: boolean;
  /** What it has asked at other times. Pupils may hold links to any of them. */
  readonly formerAsks?: readonly (readonly string[])[];
}

export const ProblemEntry = v.object({
  settings: Settings,
  asks: v.pipe(
    v.array(v.string()),
    v.nonEmpty(),
    v.transform((asks) => [...new Set(asks)]),
  ),
  wording: v.optional(v.string()),
  continues: v.optional(v.boolean()),
  formerAsks: v.optional(v.pipe(v.array(v.array(v.string())), v.maxLength(MOST_FORMER_ASKS))),
});

const sceneIn = memoiseByIdentity((settings: LinkValues): Reading<ExerciseScene> => {
  const { value, refusal } = openSettings(settings, true);
  if (refusal) return { refusal };
  const asking = hasStage(value.route) && ASKINGS[stageOf(value.route)];
  return asking ? { value: asking.pose(value.view) } : { refusal: { kind: 'nothingToAsk' } };
});

export const problemOf = (exercise: Exercise): OwnProblem => ({
  settings: askingFor(exercise).settings(exercise),
  asks: exercise.asks,
});

/** A saved or open scene as a problem that asks what is usual. Null when it has nothing to ask. */
export function problemFromScene(settings: LinkValues): OwnProblem | null {
  const scene = sceneIn(settings).value;
  const asks = scene ? usualAsks(scene) : [];
  return scene && asks.length > 0 ? problemOf({ ...scene, asks }) : null;
}

/** For a problem with no fault in it. */
export const exerciseOf = memoiseByIdentity(
  ({ settings, asks, wording, continues }: OwnProblem): Exercise => {
    const scene = sceneIn(settings).value;
    if (!scene) throw new SyntaxError('A problem’s scene cannot be read.');
    return { ...scene, asks, wording, continues };
  },
);

/** Why a problem cannot be set, if it cannot. */
export const faultIn = memoiseByIdentity((problem: OwnProblem): Refusal | undefined => {
  const { settings, asks, wording = '' } = problem;
  if (wording.length > LONGEST_WORDING) return tooLong('wording', wording, LONGEST_WORDING);
  const { value: scene, refusal } = sceneIn(settings);
  if (refusal) return refusal;
  // A key that is passed over would change the answers unseen.
  const keys = openSettings(settings, true).value?.unknownKeys ?? [];
  if (keys.length > 0) return { kind: 'unknownKeys', keys };
  const unanswered = asks.filter((ask) => !questionFor(scene, ask));
  const words = unanswered.length > 0 ? knownAsks(scene) : [];
  const text = unanswered.find((ask) => !words.includes(questionIdOf(ask)));
  if (text !== undefined && words.length > 0)
    return { kind: 'badValue', key: 'asks', text, cause: { kind: 'unknownWord', words } };
  return unanswered.length < asks.length ? undefined : { kind: 'nothingToAsk' };
});

/** A corrected number also changes in the problem's other parts, where they have it too and can still be asked. */
export function withChangedProblem(
  problems: readonly OwnProblem[],
  place: number,
  change: Partial<OwnProblem>,
): OwnProblem[] {
  const [before = {}, after = before] = [problems[place]?.settings, change.settings];
  const corrected = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const firstPartOf = (at: number) =>
    problems.findLastIndex(({ continues }, other) => other === 0 || (other <= at && !continues));
  return problems.map((problem, at) => {
    if (at === place) return { ...problem, ...change };
    const shared = corrected.filter((key) => problem.settings[key] === before[key]);
    if (shared.length === 0 || firstPartOf(at) !== firstPartOf(place)) return problem;
    const entries = Object.entries({
      ...problem.settings,
      ...Object.fromEntries(shared.map((key) => [key, after[key]])),
    });
    const settings = Object.fromEntries(
      entries.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])),
    );
    const changed = { ...problem, settings, formerAsks: undefined };
    return faultIn(changed) ? problem : changed;
  });
}
