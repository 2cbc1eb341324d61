import type { Language } from '../language/languages.ts';
import {
  attemptsIn,
  attemptsWith,
  isAnswered,
  progressFrom,
  type Attempts,
  type Progress,
} from './attempts.ts';
import type { Exercise } from './exercise.ts';
import { questionsOf } from './questions.ts';

/** A problem as it is, or as it was before a part was ticked or unticked. */
interface Edition {
  readonly exercise: Exercise;
  /** Those that its answers may be under, the likeliest first. */
  readonly keys: readonly string[];
}

/** A sheet ready to be done and marked, whether it was generated or is a teacher's own. */
export interface Assignment {
  /** What its pupils' answers and codes name it by. */
  readonly id: string;
  readonly variants: readonly (readonly Exercise[])[];
  /** One for each problem. Answers go by it, so that they follow a problem that is moved. */
  readonly keys: readonly string[];
  /** For each problem of a teacher's own sheet, the present one first. */
  readonly editions?: readonly (readonly Edition[])[];
}

export interface PupilWork {
  readonly name: string;
  /** From 1. */
  readonly variant: number;
  /** By problem's key. */
  readonly answers: ReadonlyMap<string, Attempts>;
}

/** Where a pupil has answered a problem, and what it asked there. */
interface Source {
  readonly key: string;
  readonly exercise: Exercise;
}

/** For each problem. No key serves two of them. */
export function sourcesOf(
  { variants, keys, editions }: Assignment,
  variant: number,
  answered: { has(key: string): boolean },
): Source[][] {
  const taken = new Set<string>();
  const all =
    editions ?? variants[variant - 1]?.map((exercise, place) => [{ exercise, keys: [keys[place]] }]);
  // From the last, since of two equal problems the second takes the first's key when that one changes.
  const sources = (all ?? []).toReversed().map((ofProblem) =>
    ofProblem.flatMap(({ exercise, keys: possible }) => {
      const key = possible.find((each) => each !== undefined && answered.has(each) && !taken.has(each));
      if (key === undefined) return [];
      taken.add(key);
      return { key, exercise };
    }),
  );
  return sources.toReversed();
}

/** Each question's attempts, from the first source that has any. */
export function attemptsFrom(
  exercise: Exercise,
  sources: readonly Source[],
  attemptsAt: (source: Source) => Attempts | undefined,
): Attempts {
  return questionsOf(exercise).map(({ id }) => {
    const found = sources.map(
      (source) => attemptsAt(source)?.[questionsOf(source.exercise).findIndex((asked) => asked.id === id)],
    );
    return found.find((attempts) => attempts?.length) ?? [];
  });
}

/** By problem's key. */
export type Problems = Readonly<Record<string, Progress>>;

/** One variant of a sheet. */
export interface Desk {
  readonly assignment: Assignment;
  readonly variant: number;
}

/** How many of her answers are right, as her teacher's page would mark them. */
export function scoreProgress(
  { assignment, variant }: Desk,
  problems: Problems,
): { right: number; outOf: number } {
  const marks = (assignment.variants[variant - 1] ?? []).flatMap((exercise, place) => {
    const attempts = problems[assignment.keys[place] ?? '']?.attempts;
    return questionsOf(exercise).map((question, at) => isAnswered(question, attempts?.[at]));
  });
  return { right: marks.filter(Boolean).length, outOf: marks.length };
}

/** With what stands in each box as an attempt, even if it was never checked. */
export const withBoxesChecked = (
  { assignment, variant }: Desk,
  problems: Problems,
  language: Language,
): Problems =>
  Object.fromEntries(
    Object.entries(problems).map(([key, progress]) => {
      const exercise = assignment.variants[variant - 1]?.[assignment.keys.indexOf(key)];
      if (!exercise) return [key, progress];
      const questions = questionsOf(exercise);
      return [
        key,
        progressFrom(
          progress.done,
          questions,
          attemptsWith(progress, questions, { texts: progress.typed, language }),
        ),
      ];
    }),
  );

/** A pupil's progress, with what she did on a problem's earlier editions carried to its present key. */
export function carriedOver(assignment: Assignment, variant: number, problems: Problems): Problems {
  const carried = new Map(Object.entries(problems));
  const sources = sourcesOf(assignment, variant, carried);
  for (const [place, exercise] of assignment.variants[variant - 1]?.entries() ?? []) {
    const [key = '', found = []] = [assignment.keys[place], sources[place]];
    const [first] = found;
    const latest = first && problems[first.key];
    if (!latest || (found.length === 1 && first.key === key)) continue;
    const questions = questionsOf(exercise);
    const attempts = attemptsFrom(exercise, found, (source) => {
      const progress = problems[source.key];
      return progress && attemptsIn(progress, questionsOf(source.exercise));
    });
    const openId = questionsOf(first.exercise)[latest.done]?.id;
    const open = questions.findIndex(({ id }) => id === openId);
    const isPresent = first.exercise === exercise;
    const progress = progressFrom(
      open < 0 && isPresent ? latest.done : Math.max(0, open),
      questions,
      attempts,
    );
    // An earlier edition keeps its entry, which holds the parts that are no longer asked.
    if (isPresent && !assignment.keys.includes(first.key)) carried.delete(first.key);
    carried.set(key, progress.done === open ? { ...progress, typed: latest.typed } : progress);
  }
  return Object.fromEntries(carried);
}
