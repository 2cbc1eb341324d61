// The teacher's own sheets, one storage key each, so that two tabs never write over each other's.
import { problemFromScene, type OwnProblem } from '../../src/formats/own-problem.ts';
import { MOST_PROBLEMS, readOwnSheet, writeOwnSheet, type OwnSheet } from '../../src/formats/own-sheet.ts';
import type { LinkValues } from '../../src/formats/keys.ts';
import { dismissNotice, notify, openDialog } from './layout.ts';
import { selectSheet } from './sheet-selectors.ts';
import { reportRefusal, showSheet } from './sheets.ts';
import type { SheetHistory, State } from './state.ts';
import { newId, recall, remember, storedKeys } from './storage.ts';
import { getState, update } from './store.ts';

const PREFIX = 'sheet:';
const HISTORY_KEY = 'sheet-history';
const UNDO_STEPS = 50;
/** Those that outlive a reload. */
const KEPT_STEPS = 10;

/** Reads storage again, since another tab may have changed it. What storage refused stays as it is here. */
export function refreshOwnSheets(): Readonly<Record<string, OwnSheet>> {
  const { sheets: known, unsaved } = getState().ownSheets;
  const keys = [...new Set([...storedKeys(PREFIX), ...unsaved])].toSorted();
  const entries = keys.flatMap((key) => {
    const [sheet, text] = [known[key], recall('localStorage', PREFIX + key)];
    const fresh =
      sheet && (unsaved.includes(key) || writeOwnSheet(sheet) === text) ? sheet : readOwnSheet(text);
    return fresh ? [[key, fresh] as const] : [];
  });
  const sheets = Object.fromEntries(entries);
  update('ownSheets', { sheets, unreadable: keys.length - entries.length });
  return sheets;
}

/** Null deletes it. */
function save(key: string, sheet: OwnSheet | null): void {
  const isSaved = remember('localStorage', PREFIX + key, sheet && writeOwnSheet(sheet));
  const { sheets, unsaved } = getState().ownSheets;
  const others = unsaved.filter((other) => other !== key);
  update('ownSheets', {
    sheets: sheet ? { ...sheets, [key]: sheet } : sheets,
    unsaved: sheet && !isSaved ? [...others, key] : others,
  });
  refreshOwnSheets();
}

/** Returns its key. Keys sort in the order of making. */
function keep(sheet: OwnSheet): string {
  const key = Date.now().toString(36) + newId().slice(-4);
  // Asks the browser not to clear the site's storage by itself. Plain http has no such call.
  navigator.storage?.persist().catch(() => {});
  save(key, sheet);
  return key;
}

export const newOwnSheet = (title = ''): string => keep({ id: newId().slice(-8), title, problems: [] });

export function openOwnSheet(own: string): void {
  update('ownSheets', { lastAddedTo: own });
  showSheet({ own, onScreen: false, showsClass: undefined });
}

/** A sheet from a file never replaces one of hers: unless it is already there, it is added. */
export function adoptOwnSheet(sheet: OwnSheet): void {
  const [known] =
    Object.entries(refreshOwnSheets()).find(([, other]) => writeOwnSheet(other) === writeOwnSheet(sheet)) ??
    [];
  openOwnSheet(known ?? keep(sheet));
  notify({ words: ({ text }) => (known ? text.ownSheets.alreadyThere : text.ownSheets.adopted) });
}

export function deleteOwnSheet(key: string): void {
  const sheet = refreshOwnSheets()[key];
  if (!sheet) return;
  showSheet({ own: undefined });
  save(key, null);
  notify({
    words: ({ text }) => text.ownSheets.deleted(sheet.title.trim() || text.worksheet.defaultTitle),
    undo() {
      save(key, sheet);
      openOwnSheet(key);
    },
  });
}

const NO_HISTORY: SheetHistory = { past: [], future: [] };

/** Steps that led to another state of the sheet would undo what another tab has done, so they are dropped. */
export function selectSheetHistory({ ownSheets: { sheets, histories } }: State, key: string): SheetHistory {
  const [sheet, history] = [sheets[key], histories[key]];
  return sheet && history?.present && writeOwnSheet(history.present) === writeOwnSheet(sheet)
    ? history
    : NO_HISTORY;
}

/** The open sheet, else the one last added to or looked at, else the newest. */
export function selectLikeliestSheet(state: State): string | undefined {
  const [keys, { lastAddedTo }] = [Object.keys(state.ownSheets.sheets), state.ownSheets];
  const likely = [selectSheet(state)?.own, lastAddedTo, state.navigation.lastSheet.own];
  return likely.find((key) => key && keys.includes(key)) ?? keys.at(-1);
}

function step(key: string, next: (sheet: OwnSheet, history: SheetHistory) => SheetHistory | undefined): void {
  const sheet = refreshOwnSheets()[key];
  const { histories } = getState().ownSheets;
  const history = sheet && next(sheet, selectSheetHistory(getState(), key));
  if (!history?.present) return;
  update('ownSheets', { histories: { ...histories, [key]: history } });
  save(key, history.present);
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
    ({ problems }) => ({
      problems: problems.map((problem, at) => (at === place ? { ...problem, ...change } : problem)),
    }),
    'wording' in change ? `wording ${place}` : undefined,
  );

export const moveProblem = (key: string, from: number, to: number): void =>
  edit(key, ({ problems }) => ({
    problems: problems.toSpliced(from, 1).toSpliced(to, 0, ...problems.slice(from, from + 1)),
  }));

export function removeProblem(key: string, place: number): void {
  edit(key, ({ problems }) => ({ problems: problems.toSpliced(place, 1) }));
  notify({ words: ({ text }) => text.ownSheets.removed(place + 1) });
}

/** With no key, to a new sheet. Returns the sheet's key, or null when they do not fit. */
export function addProblems(
  wanted: string | undefined,
  added: readonly OwnProblem[],
  title = '',
): string | null {
  const sheet = wanted ? refreshOwnSheets()[wanted] : undefined;
  if ((sheet?.problems.length ?? 0) + added.length > MOST_PROBLEMS) {
    reportRefusal({ kind: 'tooManyProblems', limit: MOST_PROBLEMS }, ({ text }) => text.ownSheets.notAdded);
    return null;
  }
  const key = wanted && sheet ? wanted : newOwnSheet(title);
  edit(key, ({ problems }) => ({ problems: [...problems, ...added] }));
  update('ownSheets', { lastAddedTo: key });
  const isUnsaved = getState().ownSheets.unsaved.includes(key);
  notify({
    isProblem: isUnsaved,
    words: ({ text: { ownSheets, worksheet } }) =>
      ownSheets.added(added.length, (sheet?.title ?? title).trim() || worksheet.defaultTitle) +
      (isUnsaved ? ` ${ownSheets.unsaved}` : ''),
  });
  return key;
}

/** Opens "Add to a sheet" with these scenes, leaving out any that has nothing to ask. */
export function offerScenes(scenes: readonly LinkValues[]): void {
  if (scenes.length > MOST_PROBLEMS) return reportRefusal({ kind: 'tooManyProblems', limit: MOST_PROBLEMS });
  const offered = scenes.flatMap((settings) => problemFromScene(settings) ?? []);
  if (offered.length === 0) return reportRefusal({ kind: 'nothingToAsk' });
  refreshOwnSheets();
  update('ownSheets', { offered });
  openDialog('addToSheet');
  const leftOut = scenes.length - offered.length;
  if (leftOut > 0) notify({ isProblem: true, words: ({ text }) => text.ownSheets.leftOut(leftOut) });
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
      [key, ...[...past.slice(-KEPT_STEPS), present].map(writeOwnSheet)].join('\n'),
    );
}

export function followOwnSheets(): void {
  refreshOwnSheets();
  const [key = '', ...lines] = recall('sessionStorage', HISTORY_KEY)?.split('\n') ?? [];
  const states = lines.flatMap((line) => readOwnSheet(line) ?? []);
  update('ownSheets', {
    histories: { [key]: { past: states.slice(0, -1), present: states.at(-1), future: [] } },
  });
  addEventListener('pagehide', rememberHistory);
  addEventListener('storage', (event) => (event.key ?? PREFIX).includes(PREFIX) && refreshOwnSheets());
}
