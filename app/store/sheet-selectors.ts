// The worksheet page's part of the selectors.
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { classIdOf, OWN_SHEETS, unpackProblems, type OwnSheet } from '../../src/formats/own-sheet.ts';
import { familyOf, generateSheet, readSheetNumber } from '../../src/formats/sheet-number.ts';
import type { Reading } from '../../src/language/refusal.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import { PROBLEMS_IN_FILE, type Sheet } from '../../src/route.ts';
import type { Assignment } from '../../src/teaching/assignment.ts';
import { selectKept } from './kept-selectors.ts';
import type { State } from './state.ts';

export const selectSheet = ({ navigation: { route } }: State): Sheet | undefined =>
  route.page === 'worksheet' ? route.sheet : undefined;

/** An embedded sheet is a pupil's too. */
export function selectIsForPupils(state: State): boolean {
  const sheet = selectSheet(state);
  return sheet !== undefined && (Boolean(sheet.isForPupils) || state.layout.embedded);
}

export function selectOwnSheet(state: State): OwnSheet | undefined {
  const own = selectSheet(state)?.own;
  return own ? selectKept(state, OWN_SHEETS, own) : undefined;
}

/** Where the open sheet's results are kept. */
export function selectClassId(state: State): string {
  const ownSheet = selectOwnSheet(state);
  return ownSheet ? classIdOf(ownSheet) : familyOf(selectSheet(state)?.number ?? '');
}

const generatedAssignment = memoiseLast((number: string): Reading<Assignment> => {
  const { value: plan, refusal } = readSheetNumber(number);
  if (refusal) return { refusal };
  const keys = Array.from({ length: plan.count }, (_, place) => String(place));
  return { value: { id: number, variants: generateSheet(plan), keys } };
});

const receivedAssignment = memoiseLast((problems: string): Reading<Assignment> => {
  if (problems === PROBLEMS_IN_FILE) return { refusal: { kind: 'sheetInFile' } };
  const { value, refusal } = unpackProblems(problems);
  return refusal ? { refusal } : prepareAssignment(value);
});

export function assignmentIn({ own, problems, number }: Sheet, ownSheet?: OwnSheet): Reading<Assignment> {
  if (problems) return receivedAssignment(problems);
  if (!own) return generatedAssignment(number ?? '');
  return ownSheet ? prepareAssignment(ownSheet) : { refusal: { kind: 'sheetNotHere' } };
}

/** The sheet that the teacher has open. */
export function selectOpenAssignment(state: State): Assignment | undefined {
  const sheet = selectSheet(state);
  return sheet && !selectIsForPupils(state) ? assignmentIn(sheet, selectOwnSheet(state)).value : undefined;
}
