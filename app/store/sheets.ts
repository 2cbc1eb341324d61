// The open worksheet, and a pupil's answers to it.
import { readAnswers, writeAnswers, type Answers, type Progress } from '../../src/formats/answers.ts';
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import type { Sheet } from '../../src/scene/route.ts';
import type { SheetPlan } from '../../src/teaching/sheet-plan.ts';
import { notify } from './layout.ts';
import { beginMove, enter } from './navigation.ts';
import { recall, remember } from './storage.ts';
import { getState, update } from './store.ts';

export const reviseSheet = (change: Partial<Sheet>): void =>
  enter({ page: 'worksheet', sheet: { ...getState().navigation.lastSheet, ...change } }, null);

/** Back returns to the sheet before, unless this only `continues` a slider's move. */
export function openSheet(plan: SheetPlan, continues = false): void {
  if (!continues) beginMove();
  reviseSheet({ number: writeSheetNumber(plan) });
}

const keep = (key: string, answers: Answers) =>
  update('sheets', { answers: { ...getState().sheets.answers, [key]: answers } });

/** Storage comes first, since another tab may have written to it. */
function currentAnswers(key: string): Answers {
  const { answers, isUnsaved } = getState().sheets;
  return isUnsaved ? (answers[key] ?? {}) : readAnswers(recall('localStorage', key));
}

export const loadAnswers = (key: string): void => keep(key, currentAnswers(key));

function saveAnswers(key: string, answers: Answers): void {
  const isSaved = remember(
    'localStorage',
    key,
    Object.keys(answers).length > 0 ? writeAnswers(answers) : null,
  );
  update('sheets', { isUnsaved: !isSaved });
  keep(key, answers);
}

export const setProgress = (key: string, problem: number, progress: Progress): void =>
  saveAnswers(key, { ...currentAnswers(key), [problem]: progress });

export function startAgain(key: string): void {
  const before = currentAnswers(key);
  if (Object.keys(before).length === 0) return;
  saveAnswers(key, {});
  notify({ words: ({ text }) => text.worksheet.cleared, undo: () => saveAnswers(key, before) });
}

export const keepScroll = (key: string, top: number): void =>
  void remember('sessionStorage', `scroll:${key}`, String(top));
export const keptScroll = (key: string): number => Number(recall('sessionStorage', `scroll:${key}`));
