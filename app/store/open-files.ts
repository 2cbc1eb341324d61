// A file that is chosen or dropped may hold scenes, a sheet or pupils' codes.
import { decode, LARGEST_FILE, readAppFile } from '../../src/formats/app-file.ts';
import { findCodes } from '../../src/formats/hand-in.ts';
import { checkSheetFile, pupilsSheet } from '../../src/formats/sheet-file.ts';
import type { Refusal } from '../../src/scene/refusal.ts';
import { NEW_SHEET } from '../../src/scene/route.ts';
import { takeCodes, type CodeSource } from './classes.ts';
import { closeDialog, dismissNotice } from './layout.ts';
import { navigate } from './navigation.ts';
import { adoptOwnSheet } from './own-sheets.ts';
import { importScenes } from './saved-scenes.ts';
import { selectSheet } from './sheet-selectors.ts';
import { reportRefusal } from './sheets.ts';
import { getState } from './store.ts';

const refuse = (file: File, refusal: Refusal) =>
  reportRefusal(refusal.kind === 'fileForeign' ? { kind: 'notASheet' } : refusal, ({ text }) =>
    text.ownSheets.notOpened(file.name),
  );

function openSheetFile(file: File, data: unknown): void {
  const { value, refusal } = checkSheetFile(data);
  if (refusal) return refuse(file, refusal);
  const { sheet } = value;
  closeDialog();
  if (value.for === 'pupils') navigate({ page: 'worksheet', sheet: pupilsSheet(sheet) }, null);
  else if ('number' in sheet) navigate({ page: 'worksheet', sheet: { ...NEW_SHEET, ...sheet } }, null);
  else adoptOwnSheet(sheet);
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
    const isTooLarge = refusal?.kind === 'fileTooLarge';
    const codes = data || isTooLarge ? [] : findCodes(decode(bytes));
    const { layout } = getState();
    const sheet = layout.dialog === 'savedScenes' ? undefined : selectSheet(getState());
    if (codes.length > 0 || (sheet?.showsClass && !data && !isTooLarge))
      sources.push({ file: file.name, codes });
    // The first refusal's message stays on screen.
    else if (layout.notice?.isProblem) continue;
    else if (data && 'sheet' in data) openSheetFile(file, data);
    else if (sheet && refusal) refuse(file, refusal);
    else importScenes(bytes);
  }
  if (sources.length === 0) return;
  if (getState().layout.dialog) closeDialog();
  takeCodes(sources);
}
