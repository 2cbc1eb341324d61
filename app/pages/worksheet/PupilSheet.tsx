// What a pupil's link or an embed shows. Even the sheet's number is left out, since it opens the key.
import { CONVENTIONS, LANGUAGES } from '../../../src/language/languages.ts';
import { PROBLEMS_IN_FILE } from '../../../src/route.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { openFiles } from '../../store/open-files.ts';
import { isOnPlatform } from '../../store/platform.ts';
import { chooseLanguage } from '../../store/preferences.ts';
import { selectSheet } from '../../store/sheet-selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { useIsPrinting } from '../../ui/use-media.ts';
import { ProblemPages } from './Paper.tsx';
import { PlatformSheet } from './PlatformSheet.tsx';
import { ScreenSheet } from './ScreenSheet.tsx';
import { shownPart, type ShownSheet } from './shown-sheet.ts';
import styles from './Worksheet.module.css';

/** In place of the header. */
export function PupilTools() {
  const { language, text } = useLocale();
  const needsFile = useStore((state) => selectSheet(state)?.problems === PROBLEMS_IN_FILE);
  return (
    <div className={styles.tools} data-for-pupils>
      {needsFile && <FileButton onFiles={openFiles}>{text.ownSheets.openFile}</FileButton>}
      {LANGUAGES.filter((other) => other !== language).map((other, place) => (
        <Button key={place} lang={other} onClick={() => chooseLanguage(other)}>
          {CONVENTIONS[other].name}
        </Button>
      ))}
    </div>
  );
}

export function PupilSheet(shown: ShownSheet) {
  const platform = useStore((state) => (isOnPlatform(shown) ? state.sheets.platform : undefined));
  if (useIsPrinting() || !shown.sheet.onScreen) return <ProblemPages {...shownPart(shown)} />;
  return platform ? <PlatformSheet {...shown} platform={platform} /> : <ScreenSheet {...shown} />;
}
