import { isWorkingPage, PAGES } from '../../src/route.ts';
import { STAGE_PAGES } from '../pages/stage-pages.ts';
import { useStore, useText } from '../store/hooks.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { KeyList } from '../ui/KeyList.tsx';
import common from '../ui/text.module.css';
import { AppDialog } from './AppDialog.tsx';
import styles from './HelpDialog.module.css';

export function HelpDialog() {
  const [text, route] = [useText(), useStore((state) => state.navigation.route)];
  const [{ help, shell }, { page }] = [text, route];
  const keys = [
    ...((isWorkingPage(route) && STAGE_PAGES[route.page].keys?.(text)) || []),
    ...help.keys[page],
    ...(page === 'worksheet' ? [] : [help.presenting]),
    ...help.everywhere,
  ];
  const notices = document.getElementById('notices')?.textContent;
  return (
    <AppDialog title={help.title}>
      <KeyList rows={PAGES.map((each) => [shell.pages[each], help.pages[each]])} />
      <h3 className={common.caption}>{`${help.keysTitle} · ${shell.pages[page]}`}</h3>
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
