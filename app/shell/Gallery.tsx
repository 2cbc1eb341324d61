import { LayoutGrid } from 'lucide-react';
import { useId, useRef, useState } from 'react';
import { respaced } from '../../src/language/spacing.ts';
import { SUBJECTS } from '../../src/subjects.ts';
import type { GalleryEntry, GalleryGroup } from '../../src/teaching/gallery/entry.ts';
import { searchGallery } from '../../src/teaching/gallery/index.ts';
import { Thumbnail } from '../pages/common/Thumbnail.tsx';
import { STAGE_PAGES } from '../pages/stage-pages.ts';
import { useLocale, useText } from '../store/hooks.ts';
import { openExample } from '../store/navigation.ts';
import { Button } from '../ui/Button.tsx';
import { Popover } from '../ui/Popover.tsx';
import common from '../ui/text.module.css';
import { useSeenOnce } from '../ui/use-seen-once.ts';
import styles from './Gallery.module.css';
function Entry({ entry }: { readonly entry: GalleryEntry }) {
  const { language } = useLocale();
  const [title, question] = entry[language];
  const [ref, isSeen] = useSeenOnce<HTMLSpanElement>();
  // Drawing a picture solves its problem, which waits until it is scrolled to.
  const view = isSeen && SUBJECTS[entry.page].examples[entry.name]?.view;
  const id = useId();
  return (
    <div className={styles.entry}>
      <span ref={ref} className={styles.picture}>
        {view && <Thumbnail page={STAGE_PAGES[entry.page]} view={view} />}
      </span>
      <button
        type="button"
        data-closes
        aria-describedby={id}
        onClick={() => openExample(entry.page, entry.name)}
      >
        {respaced(title, language)}
      </button>
      <span id={id}>{respaced(question, language)}</span>
    </div>
  );
}

function Groups() {
  const { language, text } = useLocale();
  const [query, setQuery] = useState('');
  const list = useRef<HTMLDivElement>(null);
  const groups = searchGallery(query);
  const titleOf = (group: GalleryGroup) => respaced(group[language][0], language);
  return (
    <>
      <div className={styles.tools}>
        <input
          type="search"
          aria-label={text.shell.searchExamples}
          placeholder={text.shell.searchHint}
          autoFocus={matchMedia('(pointer: fine)').matches}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || query === '') return;
            event.preventDefault();
            list.current?.querySelector('button')?.click();
          }}
        />
        {groups.length > 1 &&
          groups.map((group, place) => (
            <Button
              key={titleOf(group)}
              onClick={() =>
                list.current?.scrollTo(0, (list.current.children[place] as HTMLElement).offsetTop)
              }
            >
              {titleOf(group)}
            </Button>
          ))}
      </div>
      <div ref={list} className={styles.groups}>
        {groups.map((group) => (
          <div key={titleOf(group)} className={styles.group}>
            <h2>{titleOf(group)}</h2>
            {group.entries.map((entry) => (
              <Entry key={entry.page + entry.name} entry={entry} />
            ))}
          </div>
        ))}
        <p className={common.note} role="status">
          {groups.length === 0 && text.shell.noExample}
        </p>
      </div>
    </>
  );
}

/** The examples of every page. */
export function Gallery() {
  const { examples } = useText().shell;
  return (
    <Popover
      button={{ icon: LayoutGrid, label: examples, children: examples }}
      label={examples}
      className={styles.gallery}
    >
      <Groups />
    </Popover>
  );
}
