// One file, because each `load` has its own copy of every class.
export { problemOf } from '../../src/formats/own-problem.ts';
export { OWN_SHEETS } from '../../src/formats/own-sheet.ts';
export { generateSheet, writeSheetNumber } from '../../src/formats/sheet-number.ts';
export { FIRST_TOPICS, SHEET_TOPICS } from '../../src/teaching/sheet-plan.ts';
