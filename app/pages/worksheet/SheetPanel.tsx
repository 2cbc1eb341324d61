import { OWN_SHEETS } from '../../../src/formats/own-sheet.ts';
import { readSheetNumber } from '../../../src/formats/sheet-number.ts';
import type { Sheet } from '../../../src/route.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { selectShelf, selectUnreadable } from '../../store/kept-selectors.ts';
import { openFiles } from '../../store/open-files.ts';
import { newOwnSheet, openOwnSheet } from '../../store/own-sheets.ts';
import { selectOwnSheet } from '../../store/sheet-selectors.ts';
import { reviseSheet, showSheet } from '../../store/sheets.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import common from '../../ui/text.module.css';
import { BackupTools } from './BackupTools.tsx';
import { CodesForm } from './class/CodesForm.tsx';
import { OwnSettings } from './own/OwnSettings.tsx';
import { SheetPicker } from './own/SheetPicker.tsx';
import { SheetSettings } from './SheetSettings.tsx';
import styles from './Worksheet.module.css';

const MODES = ['paper', 'screen', 'class'] as const;

function Settings({ sheet }: { readonly sheet: Sheet }) {
  const ownSheet = useStore(selectOwnSheet);
  const plan = readSheetNumber(sheet.number ?? '').value;
  if (sheet.own && !ownSheet) return null;
  if (sheet.showsClass) return <CodesForm />;
  if (sheet.own && ownSheet) return <OwnSettings sheetKey={sheet.own} sheet={ownSheet} />;
  return plan && <SheetSettings plan={plan} sheet={sheet} />;
}

/** The teacher's side panel: which sheet, how it is used, and its settings. */
export function SheetPanel({ sheet }: { readonly sheet: Sheet }) {
  const { worksheet, ownSheets, classResults, savedScenes, backup } = useText();
  const unreadable = useStore((state) => selectUnreadable(state, OWN_SHEETS));
  const hasNone = useStore((state) => selectShelf(state, OWN_SHEETS).size === 0);
  return (
    <aside className={styles.settings} aria-label={worksheet.setup}>
      <div className={styles.picker}>
        <SheetPicker none={ownSheets.generated} value={sheet.own} onChange={(own) => showSheet({ own })} />
        <Button look="outlined" onClick={({ detail }) => detail < 2 && openOwnSheet(newOwnSheet())}>
          {ownSheets.newSheet}
        </Button>
        <FileButton icon={undefined} onFiles={openFiles}>
          {ownSheets.openFile}
        </FileButton>
      </div>
      {hasNone && (
        <Disclosure summary={backup.whereAreSheets}>
          <p className={common.note}>{backup.howToBring}</p>
          <BackupTools isRestoreOnly />
        </Disclosure>
      )}
      {unreadable > 0 && <Callout tone="problem">{savedScenes.unreadable(unreadable)}</Callout>}
      <Choice<(typeof MODES)[number]>
        legend={worksheet.mode}
        options={MODES}
        labelOf={(mode) => (mode === 'class' ? classResults.mode : worksheet.modes[mode])}
        value={sheet.showsClass ? 'class' : sheet.onScreen ? 'screen' : 'paper'}
        onChange={(mode) =>
          reviseSheet(
            mode === 'class' ? { showsClass: true } : { onScreen: mode === 'screen', showsClass: undefined },
          )
        }
      />
      <Settings sheet={sheet} />
    </aside>
  );
}
