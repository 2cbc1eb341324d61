import { useId } from 'react';
import { boxName, boxRefusal, describeBox } from '../../../../src/impact/boxes.ts';
import { readBox } from '../../../../src/impact/givens.ts';
import type { GivenKey } from '../../../../src/impact/scene.ts';
import { useLocale } from '../../../store/hooks.ts';
import { previewBox, slideGiven } from '../../../store/impact/edits.ts';
import common from '../../../ui/text.module.css';
import { NumberBox } from '../../common/NumberBox.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './GivenBox.module.css';

interface Props {
  readonly name: GivenKey;
  readonly id?: string;
  /** Its column in the table, and the first of its rows. */
  readonly cell?: readonly [column: number, row: number];
}

/** A blank one shows what is found for it. */
export function GivenBox({ name, id, cell }: Props) {
  const noteId = useId();
  const [impact, locale] = [useImpact(), useLocale()];

  const [label, { kind, text, given, quantity }] = [
    boxName(impact, name, locale),
    describeBox(impact, name, locale),
  ];
  const words = locale.text.impact.givens;
  function preview(typed: string) {
    const { value = null, refusal } = readBox(name, typed, {
      language: locale.language,
      units: impact.scene.units,
      angles: impact.scene.angles,
    });
    if (refusal && refusal.kind !== 'empty' && typed.trim() !== '?') return refusal;
    previewBox(name, value);
    return undefined;
  }

  return (
    <div
      onFocus={() => slideGiven(name)}
      className={styles.box}
      data-kind={kind}
      data-small={text.length > 6 || undefined}
      data-in-table={cell ? '' : undefined}
      style={cell && ({ '--column': cell[0], '--row': cell[1] } as object)}
      translate="no"
    >
      {kind === 'carried' ? (
        <input id={id} type="text" readOnly aria-label={label} aria-describedby={noteId} value={text} />
      ) : (
        <NumberBox
          {...{ id, label, preview }}
          text={given ? text : ''}
          placeholder={given ? '?' : text}
          describedBy={kind === 'found' ? noteId : undefined}
          describe={(refusal) => boxRefusal(name, refusal, locale)}
        />
      )}
      <span id={noteId} className={styles.note} data-quantity={quantity?.[0]} data-value={quantity?.[1]}>
        {(kind === 'found' || kind === 'carried') && (
          <span className={common.unseen}>{`${words[kind]} ${text}`}</span>
        )}
      </span>
    </div>
  );
}
