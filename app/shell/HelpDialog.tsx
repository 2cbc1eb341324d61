import { PAGES } from '../../src/route.ts';
import { useStore, useText } from '../store/hooks.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { KeyList } from '../ui/KeyList.tsx';
import common from '../ui/text.module.css';
import { AppDialog } from './AppDialog.tsx';
import styles from './HelpDialog.module.css';

export function HelpDialog() {
  const { help, shell, controls, table } = useText();
  const page = useStore((state) => state.navigation.route.page);
  const keys = [
    ...(page === 'explore' ? controls.keys : page === 'table' ? table.controls.keys : []),
    ...help.keys[page],
    ...(page === 'worksheet' ? [] : [help.presenting]),
    ...help.everywhere,
  ];
  const notices = document.getElementById('notices')?.textContent;
  return (
    <AppDialog title={help.title}>
      <KeyList rows={PAGES.map((each) => [shell.pages[each], help.pages[each]])} />
      <h3 className={common.caption}>{`${controls.keysTitle} · ${shell.pages[page]}`}</h3>
      <KeyList rows={keys} />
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
