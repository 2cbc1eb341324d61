// The teacher's own sheets, one storage key each, so that two tabs never write over each other's.
import { CLASSES, type ClassList } from '../../src/formats/class-list.ts';
import { withFormerAsks } from '../../src/formats/own-assignment.ts';
import { withChangedProblem, type OwnProblem } from '../../src/formats/own-problem.ts';
import {
  classIdOf,
  contentOf,
  MOST_PROBLEMS,
  OWN_SHEETS,
  type OwnSheet,
} from '../../src/formats/own-sheet.ts';
import { selectIsUnsaved, selectKept, selectShelf } from './kept-selectors.ts';
import { bringIn, keep, refreshKept } from './kept.ts';
import { dismissNotice, notify, reportRefusal } from './layout.ts';
import { selectSheet } from './sheet-selectors.ts';
import { showSheet } from './sheets.ts';
import type { SheetHistory, State } from './state.ts';
import { askToPersist, newId, newTimedId, recall, remember } from './storage.ts';
import { getState, update } from './store.ts';

const HISTORY_KEY = 'sheet-history';
const UNDO_STEPS = 50;
/** Those that outlive a reload. */
const KEPT_STEPS = 10;

const sheetAt = (key: string) => selectKept(refreshKept(), OWN_SHEETS, key);

function addSheet(sheet: OwnSheet, key = newTimedId()): string {
  askToPersist();
  keep(OWN_SHEETS, key, () => sheet);
  return key;
}

export const newOwnSheet = (title = ''): string => addSheet({ id: newId().slice(-8), title, problems: [] });

export function openOwnSheet(own: string): void {
  update('ownSheets', { lastAddedTo: own });
  showSheet({ own, onScreen: false, showsClass: undefined });
}

/**
 * A sheet from elsewhere never replaces one of hers: unless it is already there, it is added, with results of its
 * own. It is not taken for the sheets at `otherKeys`, which came with it.
 */
export function adoptSheet(sheet: OwnSheet, wantedKey = newTimedId(), otherKeys: readonly string[] = []) {
  const sheets = [...selectShelf(getState(), OWN_SHEETS)];
  const twins = sheets.filter(
    ([key, other]) => contentOf(other) === contentOf(sheet) && !otherKeys.includes(key),
  );
  const [knownKey, known] = twins.find(([key]) => key === wantedKey) ?? twins[0] ?? [];
  if (knownKey !== undefined && known) {
    keep(OWN_SHEETS, knownKey, (present = known) => withFormerAsks(present, sheet));
    return { key: knownKey, classId: classIdOf(known), isNew: false };
  }
  const key = getState().kept.texts.has(OWN_SHEETS.prefix + wantedKey) ? newTimedId() : wantedKey;
  const isCopy = sheets.some(([, other]) => classIdOf(other) === classIdOf(sheet));
  const added = isCopy ? { ...sheet, classId: newTimedId() } : sheet;
  return { key: addSheet(added, key), classId: classIdOf(added), isNew: true };
}

export function openSheetFromFile(sheet: OwnSheet, results?: ClassList): void {
  refreshKept();
  const { key, classId, isNew } = adoptSheet(sheet);
  if (results) bringIn(CLASSES, classId, results);
  openOwnSheet(key);
  notify({
    words: ({ text: { ownSheets: words } }) =>
      (isNew ? words.adopted : words.alreadyThere) +
      (results ? ` ${words.withResults(results.handIns.length)}` : ''),
  });
}

/** Its results go with it, and come back with it. */
export function deleteOwnSheet(key: string): void {
  const sheet = sheetAt(key);
  if (!sheet) return;
  showSheet({ own: undefined });
  keep(OWN_SHEETS, key, () => undefined);
  const classId = classIdOf(sheet);
  const isShared = [...selectShelf(getState(), OWN_SHEETS).values()].some(
    (other) => classIdOf(other) === classId,
  );
  const results = isShared ? undefined : selectKept(getState(), CLASSES, classId);
  if (results) keep(CLASSES, classId, () => undefined);
  notify({
    words: ({ text }) =>
      text.ownSheets.deleted(sheet.title.trim() || text.worksheet.defaultTitle) +
      (results ? ` ${text.classResults.removed(results.handIns.length)}` : ''),
    undo() {
      const back = adoptSheet(sheet, key, [...selectShelf(refreshKept(), OWN_SHEETS).keys()]);
      if (results) bringIn(CLASSES, back.classId, results);
      openOwnSheet(back.key);
    },
  });
}

const NO_HISTORY: SheetHistory = { past: [], future: [] };

/** Steps that led to another state of the sheet would undo what another tab has done, so they are dropped. */
export function selectSheetHistory(state: State, key: string): SheetHistory {
  const [sheet, history] = [selectKept(state, OWN_SHEETS, key), state.ownSheets.histories[key]];
  return sheet && history?.present && contentOf(history.present) === contentOf(sheet) ? history : NO_HISTORY;
}

/** The open sheet, else the one last added to or looked at, else the newest. */
export function selectLikeliestSheet(state: State): string | undefined {
  const [keys, { lastAddedTo }] = [[...selectShelf(state, OWN_SHEETS).keys()], state.ownSheets];
  const likely = [selectSheet(state)?.own, lastAddedTo, state.navigation.lastSheet.own];
  return likely.find((key) => key && keys.includes(key)) ?? keys.at(-1);
}

function step(key: string, next: (sheet: OwnSheet, history: SheetHistory) => SheetHistory | undefined): void {
  const sheet = sheetAt(key);
  const { histories } = getState().ownSheets;
  const history = sheet && next(sheet, selectSheetHistory(getState(), key));
  if (!sheet || !history?.present) return;
  const present = withFormerAsks({ ...history.present, classId: sheet.classId }, sheet);
  update('ownSheets', { histories: { ...histories, [key]: { ...history, present } } });
  keep(OWN_SHEETS, key, () => present);
}

/** Changes in a row to the same text box, which `typingIn` names, are undone together. */
function edit(key: string, change: (sheet: OwnSheet) => Partial<OwnSheet>, typingIn?: string): void {
  step(key, (sheet, history) => ({
    past:
      typingIn && typingIn === history.typingIn ? history.past : [...history.past, sheet].slice(-UNDO_STEPS),
    present: { ...sheet, ...change(sheet) },
    future: [],
    typingIn,
  }));
}

export function undoSheetEdit(key: string): void {
  dismissNotice();
  step(key, (sheet, { past, future }) => ({
    past: past.slice(0, -1),
    present: past.at(-1),
    future: [...future, sheet],
  }));
}

export const redoSheetEdit = (key: string): void =>
  step(key, (sheet, { past, future }) => ({
    past: [...past, sheet],
    present: future.at(-1),
    future: future.slice(0, -1),
  }));

export const retitleSheet = (key: string, title: string): void => edit(key, () => ({ title }), 'title');

export const changeProblem = (key: string, place: number, change: Partial<OwnProblem>): void =>
  edit(
    key,
    ({ problems }) => ({ problems: withChangedProblem(problems, place, change) }),
    'wording' in change ? `wording ${place}` : undefined,
  );

export const moveProblem = (key: string, from: number, to: number): void =>
  edit(key, ({ problems }) => ({
    problems: problems.toSpliced(from, 1).toSpliced(to, 0, ...problems.slice(from, from + 1)),
  }));

export function removeProblem(key: string, place: number, number: string): void {
  // Its later parts must not join the problem before it.
  const without = (problems: readonly OwnProblem[]) =>
    problems.flatMap((problem, at) =>
      at === place
        ? []
        : at === place + 1 && problem.continues && !problems[place]?.continues
          ? { ...problem, continues: undefined }
          : problem,
    );
  edit(key, ({ problems }) => ({ problems: without(problems) }));
  notify({ words: ({ text }) => text.ownSheets.removed(number) });
}

/** With no key, to a new sheet. Returns the sheet's key, or null when they do not fit. */
export function addProblems(
  wanted: string | undefined,
  added: readonly OwnProblem[],
  title = '',
): string | null {
  const sheet = wanted ? sheetAt(wanted) : undefined;
  if ((sheet?.problems.length ?? 0) + added.length > MOST_PROBLEMS) {
    reportRefusal(
      { kind: 'tooManyProblems', limit: MOST_PROBLEMS },
      { lead: ({ text }) => text.ownSheets.notAdded },
    );
    return null;
  }
  const key = wanted && sheet ? wanted : newOwnSheet(title);
  edit(key, ({ problems }) => ({ problems: [...problems, ...added] }));
  update('ownSheets', { lastAddedTo: key });
  const isUnsaved = selectIsUnsaved(getState(), OWN_SHEETS, key);
  notify({
    isProblem: isUnsaved,
    words: ({ text: { ownSheets, worksheet } }) =>
      ownSheets.added(added.length, (sheet?.title ?? title).trim() || worksheet.defaultTitle) +
      (isUnsaved ? ` ${ownSheets.unsaved}` : ''),
  });
  return key;
}

/** Of the sheet last opened or added to alone, or it would crowd the visit out of the tab's storage. */
function rememberHistory(): void {
  const state = getState();
  const key = selectLikeliestSheet(state) ?? '';
  const { past, present } = selectSheetHistory(state, key);
  if (present)
    remember(
      'sessionStorage',
      HISTORY_KEY,
      [key, ...[...past.slice(-KEPT_STEPS), present].map((sheet) => OWN_SHEETS.write(sheet))].join('\n'),
    );
}

export function followSheetHistory(): void {
  const [key = '', ...lines] = recall('sessionStorage', HISTORY_KEY)?.split('\n') ?? [];
  const states = lines.flatMap((line) => OWN_SHEETS.read(line, key) ?? []);
  update('ownSheets', {
    histories: { [key]: { past: states.slice(0, -1), present: states.at(-1), future: [] } },
  });
  addEventListener('pagehide', rememberHistory);
}
