import { pairs } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import { describeStretches } from '../../../../src/impact/cases/case-words.ts';
import type { Case, Cases } from '../../../../src/impact/cases/cases.ts';
import { placeOnTrack, type Track } from '../../../../src/impact/cases/track.ts';
import { spellCut } from '../../../../src/impact/cases/tried-values.ts';
import { useLocale } from '../../../store/hooks.ts';
import { useImpact } from '../use-impact.ts';
import common from '../../../ui/text.module.css';
import styles from './Letters.module.css';

const percent = (share = 0) => `${100 * share}%`;

interface Props {
  readonly track: Track;
  /** Missing on a track that must give nothing away. */
  readonly cases?: Cases;
  /** The stretches on which the givens hold are lit. */
  readonly isLit?: boolean;
  readonly now?: Case;
  /** Where the class thought that the change comes. */
  readonly guess?: number;
  /** The slider. */
  readonly children: ReactNode;
}

/** A slider's track, cut where the story changes, with each stretch named. */
export function LetterTrack({ track, cases, isLit, now, guess, children }: Props) {
  const [impact, locale] = [useImpact(), useLocale()];
  const { letter, knots, places } = track;
  const names = useMemo(
    () => (cases ? describeStretches(cases, impact, locale) : []),
    [cases, impact, locale],
  );
  return (
    <div className={styles.track}>
      <ol className={styles.stretches}>
        {pairs(places).map(([from, to], place) => {
          const own = cases?.afterCut[place];
          const isAsked = isLit && own?.fits;
          return (
            <li
              key={place}
              style={{ width: percent(to - from) }}
              aria-current={own && own === now ? 'true' : undefined}
              data-case={own && !own.version ? 'impossible' : isAsked ? 'asked' : undefined}
            >
              {names[place]}
              {isAsked && <span className={common.unseen}>{` (${locale.text.impact.story.asked})`}</span>}
            </li>
          );
        })}
      </ol>
      {children}
      <div className={styles.cuts} translate="no">
        {knots.map((knot, place) => (
          <span
            key={place}
            style={{ left: percent(places[place]) }}
            data-cut={place > 0 && place < knots.length - 1 ? knot.toNumber() : undefined}
          >
            {spellCut(letter, knot, locale)}
          </span>
        ))}
        {guess !== undefined && (
          <i
            style={{ left: percent(placeOnTrack(track, guess)) }}
            title={locale.text.impact.story.puzzle.guess}
            aria-hidden
          >
            ▼
          </i>
        )}
      </div>
    </div>
  );
}
