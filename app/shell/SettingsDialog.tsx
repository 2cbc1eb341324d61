import { CONVENTIONS, LANGUAGES } from '../../src/language/languages.ts';
import { BackupTools } from '../pages/worksheet/BackupTools.tsx';
import { useLocale, useStore } from '../store/hooks.ts';
import { chooseLanguage, chooseTheme } from '../store/preferences.ts';
import { THEMES } from '../store/state.ts';
import { Choice } from '../ui/Choice.tsx';
import common from '../ui/text.module.css';
import { AppDialog } from './AppDialog.tsx';

export function SettingsDialog() {
  const {
    text: { shell, backup },
    language,
  } = useLocale();
  const theme = useStore((state) => state.preferences.theme);
  return (
    <AppDialog title={shell.settings}>
      <Choice
        legend={shell.language}
        options={LANGUAGES}
        labelOf={(option) => CONVENTIONS[option].name}
        value={language}
        onChange={chooseLanguage}
      />
      <Choice
        legend={shell.theme}
        options={THEMES}
        labelOf={(option) => shell.themes[option]}
        value={theme}
        onChange={chooseTheme}
      />
      <div role="group" aria-label={backup.title}>
        <span className={common.caption}>{backup.title}</span>
        <BackupTools />
        <p className={common.note}>{backup.note}</p>
      </div>
    </AppDialog>
  );
}
