// A pupil's work as a school's platform keeps it. Where it does not fit, what matters least gives way first.

import * as v from 'valibot';
import { LANGUAGES } from '../language/languages.ts';
import type { Desk, Problems } from '../teaching/assignment.ts';
import { isAnswered, rightAttempt, type Attempt, type Progress } from '../teaching/attempts.ts';
import { questionsOf } from '../teaching/questions.ts';
import type { Question } from '../working/question.ts';
import { deskOf } from './answers.ts';
import { pack, unpack } from './packed.ts';
import { parseStored } from './shelf.ts';

const FORMAT = 1;
/** SCORM 1.2's limit on cmi.suspend_data. */
const LONGEST = 4096;
/** In place of a right answer's own spelling. */
const RIGHT = 1;

const Kept = v.union([v.literal(RIGHT), v.tupleWithRest([v.picklist(LANGUAGES)], v.string())]);
const Stored = v.tuple([
  v.literal(FORMAT),
  v.string(),
  v.array(
    v.tuple([
      v.string(),
      v.pipe(v.number(), v.integer(), v.minValue(0)),
      v.array(v.string()),
      v.array(v.array(Kept)),
    ]),
  ),
]);

const nameOf = ({ assignment, variant }: Desk) => deskOf(assignment.id, variant);

function questionsAt(
  { assignment: { editions, variants, keys }, variant }: Desk,
  key: string,
): readonly Question[] {
  const exercise =
    variants[variant - 1]?.[keys.indexOf(key)] ??
    editions?.flat().find((each) => each.keys.includes(key))?.exercise;
  return exercise ? questionsOf(exercise) : [];
}

/** All of it; then without the spelling of right answers; then without earlier attempts; then the marks alone. */
const DETAILS = ['all', 'attempts', 'answers', 'marks'] as const;

function written(desk: Desk, problems: Problems, detail: (typeof DETAILS)[number]): string {
  const entries = Object.entries(problems).map(([key, { done, typed, attempts = [] }]) => {
    const questions = questionsAt(desk, key);
    const kept = attempts.map((all, place) =>
      (detail === 'all' || detail === 'attempts' ? all : all.slice(-1)).flatMap(
        (attempt): v.InferOutput<typeof Kept>[] => {
          if (detail !== 'all' && questions[place] && isAnswered(questions[place], [attempt])) return [RIGHT];
          return detail === 'marks' ? [] : [[attempt.language, ...attempt.texts]];
        },
      ),
    );
    return [key, done, detail === 'marks' ? [] : typed, kept];
  });
  return pack(JSON.stringify([FORMAT, nameOf(desk), entries]));
}

/** `isWhole` is false when answers that are not yet right had to be left out. Null when not even the marks fit. */
export function writeSuspendData(desk: Desk, problems: Problems): { data: string; isWhole: boolean } | null {
  for (const detail of DETAILS) {
    const data = written(desk, problems, detail);
    if (data.length <= LONGEST) return { data, isWhole: detail !== 'marks' };
  }
  return null;
}

export function readSuspendData(desk: Desk, data: string): Problems | 'otherSheet' | 'damaged' {
  if (data === '') return {};
  const stored = parseStored(Stored, unpack(data) ?? '');
  if (!stored) return 'damaged';
  const [, name, entries] = stored;
  if (name !== nameOf(desk)) return 'otherSheet';
  const problems = entries.map(([key, done, typed, kept]): [string, Progress] => {
    const questions = questionsAt(desk, key);
    const attempts = kept.map((all, place) =>
      all.flatMap((each): Attempt[] => {
        if (each === RIGHT) return questions[place] ? [rightAttempt(questions[place])] : [];
        const [language, ...texts] = each;
        return [{ language, texts }];
      }),
    );
    return [key, { done, typed, attempts }];
  });
  return Object.fromEntries(problems);
}
