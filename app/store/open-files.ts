// A file that is chosen or dropped may hold scenes, a sheet, a backup or pupils' codes.
import { decode, LARGEST_FILE, namesApp, readAppFile } from '../../src/formats/app-file.ts';
import { checkBackup } from '../../src/formats/backup.ts';
import { CLASSES } from '../../src/formats/class-list.ts';
import { findCodesInMail } from '../../src/formats/mail.ts';
import { checkSheetFile, pupilsSheet } from '../../src/formats/sheet-file.ts';
import { familyOf } from '../../src/formats/sheet-number.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import { NEW_SHEET } from '../../src/route.ts';
import { restoreBackup } from './backup.ts';
import { takeCodes, type CodeSource } from './classes.ts';
import { bringIn } from './kept.ts';
import { closeDialog, dismissNotice, notify, reportRefusal } from './layout.ts';
import { navigate } from './navigation.ts';
import { openSheetFromFile } from './own-sheets.ts';
import { importScenes } from './saved-scenes.ts';
import { selectSheet } from './sheet-selectors.ts';
import { getState, update } from './store.ts';

const refuse = (file: File, refusal: Refusal) =>
  reportRefusal(refusal.kind === 'fileForeign' ? { kind: 'notASheet' } : refusal, {
    lead: ({ text }) => text.ownSheets.notOpened(file.name),
  });

function openSheetFile(file: File, data: unknown): void {
  const { value, refusal } = checkSheetFile(data);
  if (refusal) return refuse(file, refusal);
  const { sheet } = value;
  const results = value.results?.handIns.length ? { ...value.results, isInFile: true } : undefined;
  closeDialog();
  if (value.for === 'pupils') {
    update('sheets', { turns: {} });
    navigate({ page: 'worksheet', sheet: pupilsSheet(sheet) }, null);
  } else if ('number' in sheet) {
    navigate({ page: 'worksheet', sheet: { ...NEW_SHEET, ...sheet } }, null);
    if (!results) return;
    bringIn(CLASSES, familyOf(sheet.number), results);
    notify({ words: ({ text }) => text.ownSheets.withResults(results.handIns.length) });
  } else openSheetFromFile(sheet, results);
}

function openBackup(file: File, data: unknown): void {
  const backup = checkBackup(data);
  const refusal = backup.value ? restoreBackup(backup.value) : backup.refusal;
  if (refusal) refuse(file, refusal);
}

/** One byte past the limit is enough to refuse a huge file without reading it. A folder reads as a foreign file. */
const bytesOf = (file: File) =>
  file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => new TextEncoder().encode('?'),
    );

export async function openFiles(files: readonly File[]): Promise<void> {
  dismissNotice();
  const sources: CodeSource[] = [];
  for (const file of files) {
    const bytes = await bytesOf(file);
    const { value: data, refusal } = readAppFile(bytes);
    const text = data || refusal.kind === 'fileTooLarge' ? null : decode(bytes);
    // A damaged backup holds codes too, and must be reported as what it is.
    const mayHoldCodes = text !== null && !namesApp(text);
    const codes = mayHoldCodes ? await findCodesInMail(text) : [];
    const { layout } = getState();
    const sheet = layout.dialog === 'savedScenes' ? undefined : selectSheet(getState());
    if (codes.length > 0 || (sheet?.showsClass && mayHoldCodes)) sources.push({ file: file.name, codes });
    // The first refusal's message stays on screen.
    else if (layout.notice?.isProblem) continue;
    else if (data && 'sheet' in data) openSheetFile(file, data);
    else if (data && 'backup' in data) openBackup(file, data);
    else if ((sheet || layout.dialog === 'settings') && refusal) refuse(file, refusal);
    else importScenes(bytes);
  }
  if (sources.length === 0) return;
  if (getState().layout.dialog) closeDialog();
  takeCodes(sources);
}
