// The open worksheet.
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import type { Sheet } from '../../src/route.ts';
import type { SheetPlan } from '../../src/teaching/sheet-plan.ts';
import { beginMove, enter } from './navigation.ts';
import { recall, remember } from './storage.ts';
import { getState } from './store.ts';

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
