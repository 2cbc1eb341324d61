// The open worksheet, and a pupil's answers to it.
import {
  answersKey,
  NO_ANSWERS,
  readAnswers,
  writeAnswers,
  type Answers,
} from '../../src/formats/answers.ts';
import { writeHandIn } from '../../src/formats/hand-in.ts';
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Refusal } from '../../src/scene/refusal.ts';
import type { Sheet } from '../../src/scene/route.ts';
import type { Assignment } from '../../src/teaching/assignment.ts';
import { attemptsWith, type Progress } from '../../src/teaching/attempts.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import type { SheetPlan } from '../../src/teaching/sheet-plan.ts';
import { notify } from './layout.ts';
import { beginMove, enter } from './navigation.ts';
import { selectLanguage } from './selectors.ts';
import type { Notice } from './state.ts';
import { newId, recall, remember } from './storage.ts';
import { getState, update } from './store.ts';

export const reportRefusal = (refusal: Refusal, lead?: Notice['words']): void =>
  notify({
    isProblem: true,
    words: (locale) => `${lead ? `${lead(locale)} ` : ''}${describeRefusal(refusal, locale)}`,
  });

export const reviseSheet = (change: Partial<Sheet>): void =>
  enter({ page: 'worksheet', sheet: { ...getState().navigation.lastSheet, ...change } }, null);

/** A change that Back takes back. */
export function showSheet(change: Partial<Sheet>): void {
  beginMove();
  reviseSheet(change);
}

/** Back returns to the sheet before, unless this only `continues` a slider's move. */
export function openSheet(plan: SheetPlan, continues = false): void {
  if (!continues) beginMove();
  reviseSheet({ number: writeSheetNumber(plan) });
}

const keep = (key: string, answers: Answers) =>
  update('sheets', { answers: { ...getState().sheets.answers, [key]: answers } });

/** Storage comes first, since another tab may have written to it. */
function currentAnswers(key: string): Answers {
  const { answers, unsaved } = getState().sheets;
  const [known, text] = [answers[key], recall('localStorage', key)];
  if (known && (unsaved.includes(key) || writeAnswers(known) === text)) return known;
  return readAnswers(text);
}

export const loadAnswers = (key: string): void => keep(key, currentAnswers(key));

const isBlank = ({ problems, name }: Answers) => Object.keys(problems).length === 0 && !name;

function saveAnswers(key: string, answers: Answers): void {
  const isSaved = remember(
    'localStorage',
    key,
    isBlank(answers) && !answers.pupil ? null : writeAnswers(answers),
  );
  const others = getState().sheets.unsaved.filter((other) => other !== key);
  update('sheets', { unsaved: isSaved ? others : [...others, key] });
  keep(key, answers);
}

export function setProgress(key: string, problem: string, progress: Progress): void {
  const answers = currentAnswers(key);
  saveAnswers(key, { ...answers, problems: { ...answers.problems, [problem]: progress } });
}

export const setPupilName = (key: string, name: string): void =>
  saveAnswers(key, { ...currentAnswers(key), name });

export function startAgain(key: string): void {
  const before = currentAnswers(key);
  if (isBlank(before)) return;
  saveAnswers(key, { ...NO_ANSWERS, pupil: before.pupil });
  notify({ words: ({ text }) => text.worksheet.cleared, undo: () => saveAnswers(key, before) });
}

/** The pupil's code. What stands in a box counts, even if it was never checked. */
export function handIn({ id, variants, keys }: Assignment, variant: number): string {
  const key = answersKey(id, variant);
  const { problems, name = '', pupil = newId().slice(-5) } = currentAnswers(key);
  saveAnswers(key, { problems, name, pupil });
  const language = selectLanguage(getState());
  const answers = keys.flatMap((problem, place) => {
    const [progress, exercise] = [problems[problem], variants[variant - 1]?.[place]];
    if (!progress || !exercise) return [];
    return [
      [problem, attemptsWith(progress, questionsOf(exercise), { texts: progress.typed, language })] as const,
    ];
  });
  return writeHandIn({
    sheet: id,
    variant,
    pupil,
    name,
    time: Math.floor(Date.now() / 1000),
    answers: new Map(answers),
  });
}

export const keepScroll = (key: string, top: number): void =>
  void remember('sessionStorage', `scroll:${key}`, String(top));
export const keptScroll = (key: string): number => Number(recall('sessionStorage', `scroll:${key}`));
