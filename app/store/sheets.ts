// The open worksheet.
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import type { Sheet } from '../../src/route.ts';
import type { SheetPlan } from '../../src/teaching/sheet-plan.ts';
import { notify } from './layout.ts';
import { beginMove, enter } from './navigation.ts';
import type { Notice } from './state.ts';
import { recall, remember } from './storage.ts';
import { getState } from './store.ts';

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

export const keepScroll = (key: string, top: number): void =>
  void remember('sessionStorage', `scroll:${key}`, String(top));
export const keptScroll = (key: string): number => Number(recall('sessionStorage', `scroll:${key}`));
