import { Download } from 'lucide-react';
import { useState } from 'react';
import { CLASSES } from '../../../src/formats/class-list.ts';
import { LONGEST_LINK } from '../../../src/formats/keys.ts';
import {
  pupilsSheet,
  READERS_OF_SHEET,
  writeSheetFile,
  type SheetReader,
} from '../../../src/formats/sheet-file.ts';
import { fitsInLink } from '../../../src/formats/sheet-keys.ts';
import type { Sheet } from '../../../src/route.ts';
import { addressOf } from '../../pages/common/addresses.ts';
import { VARIANT_LETTERS } from '../../pages/worksheet/SheetHead.tsx';
import { VariantChoice } from '../../pages/worksheet/VariantChoice.tsx';
import { markInFile } from '../../store/classes.ts';
import { getState, useLocale, useStore } from '../../store/hooks.ts';
import { selectKept } from '../../store/kept-selectors.ts';
import { selectClassId, selectOpenAssignment, selectOwnSheet } from '../../store/sheet-selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { download } from '../../ui/download.ts';
import common from '../../ui/text.module.css';
import { Toggle } from '../../ui/Toggle.tsx';
import { isOnlyHere, writeEmbedCode } from './addresses.ts';
import { canDownloadApp, downloadPackage } from './offline-copy.ts';
import styles from './ShareDialog.module.css';
import { ShareFrame } from './ShareFrame.tsx';
import { WaysToShare } from './WaysToShare.tsx';

export function SheetShareDialog({ sheet }: { readonly sheet: Sheet }) {
  const { text, numbers, language } = useLocale();
  const { ownSheets: words, worksheet } = text;
  const [reader, setReader] = useState<SheetReader>('pupils');
  const [wantsResults, setWantsResults] = useState(false);
  const classId = useStore(selectClassId);
  const list = useStore((state) => selectKept(state, CLASSES, classId));
  const ownSheet = useStore(selectOwnSheet);
  const assignment = useStore(selectOpenAssignment);
  if (!assignment) return <ShareFrame address={null} />;
  const count = assignment.variants.length;

  const content = ownSheet ?? { number: sheet.number ?? '', title: sheet.title, variant: sheet.variant };
  const forPupils = reader === 'pupils';
  const route = {
    page: 'worksheet',
    sheet: forPupils ? pupilsSheet(content) : { ...sheet, showsClass: false },
  } as const;
  const hasLink = forPupils ? fitsInLink(route.sheet) : !ownSheet;
  const address = hasLink ? addressOf(getState(), false, route) : null;
  const isLocal = isOnlyHere(location);
  const name = [content.title.trim() || worksheet.defaultTitle, words.readers[reader]].join(' - ');
  const results = wantsResults && !forPupils ? list : undefined;

  function savePackage() {
    const variant = Math.min(sheet.variant, count);
    const letter = count > 1 ? ` - ${worksheet.variant(VARIANT_LETTERS.charAt(variant - 1))}` : '';
    if (assignment)
      downloadPackage(
        { assignment, variant },
        route.sheet,
        (content.title.trim() || worksheet.defaultTitle) + letter,
        language,
      );
  }

  function save() {
    const file = writeSheetFile({ for: reader, sheet: content, results });
    download(`${name}.json`, new Blob([file], { type: 'application/json' }));
    if (results) markInFile([classId]);
  }

  return (
    <ShareFrame address={address}>
      <div>
        <Choice
          isInline
          legend={words.reader}
          options={READERS_OF_SHEET}
          labelOf={(option) => words.readers[option]}
          value={reader}
          onChange={setReader}
        />
        {forPupils && <VariantChoice count={count} variant={sheet.variant} />}
        <p className={common.note}>{words.readerNotes[reader]}</p>
        {!forPupils && list && (
          <Toggle
            role="checkbox"
            label={words.includeResults(list.handIns.length)}
            isOn={wantsResults}
            onChange={setWantsResults}
          />
        )}
        {!address && (
          <Callout>{forPupils ? words.tooLong(numbers.input(LONGEST_LINK)) : words.onlyAsFile}</Callout>
        )}
        {address && isLocal && <Callout>{words.localOnly}</Callout>}
        <WaysToShare
          address={address}
          embedCode={forPupils ? () => writeEmbedCode(getState(), route) : undefined}
          fileLabel={words.sheetFile}
          onDownload={save}
        />
        <p className={common.note}>{words.fileNote}</p>
      </div>
      {forPupils && canDownloadApp && (
        <div>
          <h3>{text.platform.title}</h3>
          <div className={styles.offline}>
            <p className={common.note}>{text.platform.note}</p>
            <Button icon={Download} look="outlined" onClick={({ detail }) => detail < 2 && savePackage()}>
              {text.platform.download}
            </Button>
          </div>
        </div>
      )}
    </ShareFrame>
  );
}
