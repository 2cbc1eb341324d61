import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { TABS } from '../../src/explore/display.ts';
import { EXAMPLES } from '../../src/explore/examples.ts';
import { IMPACT_EXAMPLES, impactExample } from '../../src/impact/examples.ts';
import { impactThumbnail } from '../../src/impact/figure/thumbnail.ts';
import type { Locale } from '../../src/language/locale.ts';
import type { WorkingPage } from '../../src/route.ts';
import { TABLE_EXAMPLES } from '../../src/table/examples.ts';
import { tableThumbnail } from '../../src/table/figure/thumbnail.ts';
import { Thumbnail } from '../pages/common/Thumbnail.tsx';
import { tabNamed } from '../pages/explore/tabs/index.ts';
import { exploreThumbnail } from '../pages/explore/thumbnail.ts';
import { useLocale, useStore } from '../store/hooks.ts';
import { openExample, openImpactExample, openStage } from '../store/navigation.ts';
import { selectStage } from '../store/selectors.ts';
import { classes } from '../ui/classes.ts';
import { Popover } from '../ui/Popover.tsx';
import common from '../ui/text.module.css';
import styles from './ExamplesMenu.module.css';

interface Group {
  readonly title?: string;
  readonly examples: readonly { name: string; title: string; picture: ReactNode; open: () => void }[];
}

const namesOf = <Name extends string>(examples: Record<Name, unknown>) => Object.keys(examples) as Name[];

const GROUPS: Record<WorkingPage, (locale: Locale) => Group[]> = {
  explore: ({ text, language }) =>
    TABS.map((tab) => ({
      title: tabNamed(tab).title[language],
      examples: namesOf(EXAMPLES)
        .filter((name) => EXAMPLES[name].view.display.tab === tab)
        .map((name) => ({
          name,
          title: text.examples[name],
          picture: <Thumbnail draw={exploreThumbnail} of={EXAMPLES[name].view} />,
          open: () => openExample(name),
        })),
    })),
  impact: ({ text }) => [
    {
      examples: IMPACT_EXAMPLES.map((name) => ({
        name,
        title: text.impact.examples[name],
        picture: <Thumbnail draw={impactThumbnail} of={impactExample(name)} />,
        open: () => openImpactExample(name),
      })),
    },
  ],
  table: ({ text }) => [
    {
      examples: namesOf(TABLE_EXAMPLES).map((name) => ({
        name,
        title: text.table.examples[name],
        picture: <Thumbnail draw={tableThumbnail} of={TABLE_EXAMPLES[name].scene} />,
        open: () => openStage({ page: 'table', view: TABLE_EXAMPLES[name] }, { example: name }),
      })),
    },
  ],
};

/** Those of the open page. */
export function ExamplesMenu() {
  const locale = useLocale();
  const { shell } = locale.text;
  const page = useStore(selectStage);
  return (
    <Popover
      key={page}
      button={{ icon: LayoutGrid, label: shell.examples, children: shell.examples }}
      label={shell.examples}
      className={classes(styles.menu, page !== 'explore' && styles.short)}
    >
      {GROUPS[page](locale).map(({ title, examples }, place) => (
        <div key={place} className={styles.group}>
          {title && <h2 className={common.caption}>{title}</h2>}
          {examples.map((example) => (
            <button key={example.name} type="button" data-closes onClick={example.open}>
              {example.picture}
              <span>{example.title}</span>
            </button>
          ))}
        </div>
      ))}
    </Popover>
  );
}
