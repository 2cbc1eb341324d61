import { LayoutGrid } from 'lucide-react';
import { TABS } from '../../src/scene/display.ts';
import { EXAMPLES, type ExampleName } from '../../src/scene/examples.ts';
import { tabNamed } from '../pages/explore/tabs/index.ts';
import { Thumbnail } from '../pages/explore/Thumbnail.tsx';
import { useLocale } from '../store/hooks.ts';
import { openExample } from '../store/navigation.ts';
import { Popover } from '../ui/Popover.tsx';
import common from '../ui/text.module.css';
import styles from './ExamplesMenu.module.css';

const NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function ExamplesMenu() {
  const {
    text: { shell, examples },
    language,
  } = useLocale();
  const groups = TABS.map((tab) => ({
    tab,
    names: NAMES.filter((name) => EXAMPLES[name].view.display.tab === tab),
  }));
  return (
    <Popover
      button={{ icon: LayoutGrid, label: shell.examples, children: shell.examples }}
      label={shell.examples}
      className={styles.menu}
    >
      {groups
        .filter(({ names }) => names.length > 0)
        .map(({ tab, names }) => (
          <div key={tab} className={styles.group}>
            <h2 className={common.caption}>{tabNamed(tab).title[language]}</h2>
            {names.map((name) => (
              <button key={name} type="button" data-closes onClick={() => openExample(name)}>
                <Thumbnail view={EXAMPLES[name].view} />
                <span>{examples[name]}</span>
              </button>
            ))}
          </div>
        ))}
    </Popover>
  );
}
