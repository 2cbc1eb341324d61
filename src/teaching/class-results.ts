// A class's answers, marked again from what was typed. Nothing in a pupil's code says what is right.
import type { Language } from '../language/languages.ts';
import type { Question, Slip } from '../working/question.ts';
import { attemptsFrom, sourcesOf, type Assignment, type PupilWork } from './assignment.ts';
import { markAttempt, type Attempt } from './attempts.ts';
import { placeExercises, type Placed } from './exercise.ts';
import { countsAsAttempt, type Marking } from './marking/marking.ts';
import { questionsOf } from './questions.ts';

/** Right at the first attempt, right at a later one, still wrong, not answered. */
export const STANDINGS = ['first', 'later', 'wrong', 'blank'] as const;
export type Standing = (typeof STANDINGS)[number];

interface Mistake {
  readonly mark: Marking<Slip>;
  /** The first that made it. */
  readonly attempt: Attempt;
  readonly pupils: number;
}

export interface QuestionResult {
  readonly question: Question;
  /** By pupil, in the variant's order. */
  readonly standings: readonly Standing[];
  readonly lastAttempts: readonly (Attempt | undefined)[];
  /** The commonest first. */
  readonly mistakes: readonly Mistake[];
}

export interface VariantResults<Work> {
  readonly pupils: readonly Work[];
  readonly problems: readonly {
    readonly placed: Placed;
    readonly questions: readonly QuestionResult[];
  }[];
}

/** A mistake with no name is told from others by what was typed. */
function kindOf(mark: Marking<Slip>, { texts }: Attempt): string {
  if (mark.kind === 'slip') return `slip ${mark.slip}`;
  if (mark.kind !== 'wrong' && mark.kind !== 'unreadable') return JSON.stringify(mark);
  return `typed ${texts.join(';').replace(/\s/g, '').replaceAll(',', '.').replaceAll('−', '-')}`;
}

function markQuestion(question: Question, byPupil: readonly (readonly Attempt[])[]): QuestionResult {
  const marks = new Map<string, Marking<Slip>>();
  const mistakes = new Map<string, Mistake>();
  // Most of a class types the same few answers.
  function markOnce(attempt: Attempt): Marking<Slip> {
    const key = [attempt.language, ...attempt.texts].join('\n');
    const mark = marks.get(key) ?? markAttempt(question, attempt);
    marks.set(key, mark);
    return mark;
  }
  const standings = byPupil.map((attempts): Standing => {
    const marked = attempts.map((attempt) => ({ attempt, mark: markOnce(attempt) }));
    const wrong = marked.filter(({ mark }) => mark.kind !== 'right');
    for (const [kind, each] of new Map(wrong.map((each) => [kindOf(each.mark, each.attempt), each]))) {
      const known = mistakes.get(kind) ?? { ...each, pupils: 0 };
      mistakes.set(kind, { ...known, pupils: known.pupils + 1 });
    }
    const counted = marked.map(({ mark }) => mark).filter(countsAsAttempt);
    if (counted.length === 0) return 'blank';
    if (counted.at(-1)?.kind !== 'right') return 'wrong';
    return counted.every(({ kind }) => kind === 'right') ? 'first' : 'later';
  });
  return {
    question,
    standings,
    lastAttempts: byPupil.map((attempts) => attempts.at(-1)),
    mistakes: [...mistakes.values()].toSorted((one, other) => other.pupils - one.pupils),
  };
}

/** It pauses after each question, so that a large class can be marked without freezing the page. */
export function* markClass<Work extends PupilWork>(
  assignment: Assignment,
  everyone: readonly Work[],
): Generator<void, VariantResults<Work>[]> {
  const results: VariantResults<Work>[] = [];
  for (const [index, exercises] of assignment.variants.entries()) {
    const pupils = everyone.filter(({ variant }) => variant === index + 1);
    const sources = pupils.map(({ answers }) => sourcesOf(assignment, index + 1, answers));
    const problems = [];
    for (const [place, placed] of placeExercises(exercises).entries()) {
      const { exercise } = placed;
      const answers = pupils.map((pupil, row) =>
        attemptsFrom(exercise, sources[row]?.[place] ?? [], ({ key }) => pupil.answers.get(key)),
      );
      const questions = [];
      for (const [at, question] of questionsOf(exercise).entries()) {
        questions.push(
          markQuestion(
            question,
            answers.map((attempts) => attempts[at] ?? []),
          ),
        );
        yield;
      }
      problems.push({ placed, questions });
    }
    results.push({ pupils, problems });
  }
  return results;
}

export const isRight = (standing?: Standing): boolean => standing === 'first' || standing === 'later';

/** Each pupil's marks, with the pupil's place in the variant, in the order of their names. */
export function scorePupils<Work extends PupilWork>(
  variants: readonly VariantResults<Work>[],
  language: Language,
) {
  const collator = new Intl.Collator(language, { numeric: true });
  return variants
    .flatMap(scoreVariant)
    .toSorted((one, other) => collator.compare(one.pupil.name, other.pupil.name));
}

function scoreVariant<Work>(results: VariantResults<Work>) {
  const questions = results.problems.flatMap((problem) => problem.questions);
  return results.pupils.map((pupil, place) => ({
    pupil,
    place,
    right: questions.filter(({ standings }) => isRight(standings[place])).length,
    first: questions.filter(({ standings }) => standings[place] === 'first').length,
    outOf: questions.length,
  }));
}
