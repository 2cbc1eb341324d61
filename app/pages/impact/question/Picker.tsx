import { group } from 'd3-array';
import { Square, SquareCheck } from 'lucide-react';
import { useState } from 'react';
import { capitalised } from '../../../../src/impact/wording.ts';
import { matchesQuery } from '../../../../src/language/search.ts';
import { useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import common from '../../../ui/text.module.css';
import styles from './Question.module.css';

export interface Pickable {
  readonly id: string;
  readonly label: string;
  /** The heading that it stands under. */
  readonly group: string;
  /** For a list in which several may be ticked, and which therefore stays open. */
  readonly isTicked?: boolean;
  readonly pick: () => void;
}

/** Fewer are taken in at a glance. */
const FEWEST_TO_SEARCH = 12;

/** A list in plain words, for a popover. */
export function Picker({ items }: { readonly items: readonly Pickable[] }) {
  const words = useText().impact.question;
  const [query, setQuery] = useState('');
  const found = items.filter(({ label, group: heading }) => matchesQuery(`${label} ${heading}`, query));
  return (
    <div className={styles.picker}>
      {items.length >= FEWEST_TO_SEARCH && (
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          autoFocus={matchMedia('(pointer: fine)').matches}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || query === '') return;
            event.preventDefault();
            event.currentTarget.parentElement?.querySelector('button')?.click();
            setQuery('');
          }}
        />
      )}
      {[...group(found, (item) => item.group)].map(([heading, members]) => (
        <div key={heading} role="group" aria-label={heading}>
          <p className={common.caption} aria-hidden>
            {heading}
          </p>
          {members.map(({ id, label, isTicked, pick }) => (
            <Button
              key={id}
              look="item"
              icon={isTicked === undefined ? undefined : isTicked ? SquareCheck : Square}
              aria-pressed={isTicked}
              data-closes={isTicked === undefined || undefined}
              onClick={({ detail }) => detail < 2 && pick()}
            >
              {capitalised(label)}
            </Button>
          ))}
        </div>
      ))}
      {found.length === 0 && <p className={common.note}>{words.nothing}</p>}
    </div>
  );
}
