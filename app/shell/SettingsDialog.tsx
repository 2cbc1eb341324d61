import { CONVENTIONS, LANGUAGES } from '../../src/language/languages.ts';
import { AppDialog } from '../parts/AppDialog.tsx';
import { chooseLanguage, chooseTheme } from '../store/preferences.ts';
import { useLocale } from '../store/selectors.ts';
import { THEMES, useStore } from '../store/store.ts';
import { Choice } from '../ui/Choice.tsx';

export function SettingsDialog() {
  const {
    text: { shell },
    language,
  } = useLocale();
  const theme = useStore((state) => state.theme);
  return (
    <AppDialog title={shell.settings} className="settings">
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
    </AppDialog>
  );
}
