import { AppDialog } from './AppDialog.tsx';
import { useText } from '../store/hooks.ts';
import { KeyList } from '../ui/KeyList.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import common from '../ui/text.module.css';
import styles from './HelpDialog.module.css';

export function HelpDialog() {
  const { help, controls } = useText();
  const notices = document.getElementById('notices')?.textContent;
  return (
    <AppDialog title={help.title}>
      <p>{help.intro}</p>
      <KeyList rows={[...controls.keys, ...help.more]} />
      <p className={common.note}>{help.credit}</p>
      {notices && (
        <Disclosure summary={help.notices}>
          <pre className={styles.notices} lang="en">
            {notices}
          </pre>
        </Disclosure>
      )}
    </AppDialog>
  );
}
