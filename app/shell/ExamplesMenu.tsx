import { group } from 'd3-array';
import { LayoutGrid } from 'lucide-react';
import { Thumbnail } from '../pages/common/Thumbnail.tsx';
import { selectStagePage } from '../pages/stage-pages.ts';
import { selectStage, selectSubject } from '../store/base-selectors.ts';
import { useLocale, useStore } from '../store/hooks.ts';
import { openExample } from '../store/navigation.ts';
import { classes } from '../ui/classes.ts';
import { Popover } from '../ui/Popover.tsx';
import common from '../ui/text.module.css';
import styles from './ExamplesMenu.module.css';

/** Those of the open page. */
export function ExamplesMenu() {
  const locale = useLocale();
  const { shell } = locale.text;
  const [name, subject, page] = [useStore(selectStage), useStore(selectSubject), useStore(selectStagePage)];
  const titles = subject.exampleTitles(locale.text);
  const groups = [
    ...group(Object.entries(subject.examples), ([, { view }]) => page.exampleGroup?.(view, locale)),
  ];
  return (
    <Popover
      key={name}
      button={{ icon: LayoutGrid, label: shell.examples, children: shell.examples }}
      label={shell.examples}
      className={classes(styles.menu, groups.length === 1 && styles.short)}
    >
      {groups.map(([title, examples], place) => (
        <div key={place} className={styles.group}>
          {title && <h2 className={common.caption}>{title}</h2>}
          {examples.map(([example, { view }]) => (
            <button key={example} type="button" data-closes onClick={() => openExample(example)}>
              <Thumbnail {...{ page, view }} />
              <span>{titles[example]}</span>
            </button>
          ))}
        </div>
      ))}
    </Popover>
  );
}
