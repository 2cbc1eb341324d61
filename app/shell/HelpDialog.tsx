import { AppDialog } from '../parts/AppDialog.tsx';
import { useText } from '../store/selectors.ts';
import { KeyList } from '../ui/KeyList.tsx';

export function HelpDialog() {
  const { help, controls } = useText();
  const notices = document.getElementById('notices')?.textContent;
  return (
    <AppDialog title={help.title} className="help">
      <p>{help.intro}</p>
      <KeyList rows={[...controls.keys, ...help.more]} />
      <p className="note">{help.credit}</p>
      {notices && (
        <details>
          <summary>{help.notices}</summary>
          <pre lang="en">{notices}</pre>
        </details>
      )}
    </AppDialog>
  );
}
