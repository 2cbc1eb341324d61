import type { Messages } from '../../../src/language/locale.ts';
import { useText } from '../../store/hooks.ts';
import styles from './Sheet.module.css';

export const VARIANT_LETTERS = 'ABCD';

export interface SheetPart {
  /** A user's text; when blank, the usual title. */
  readonly title: string;
  /** A generated sheet has one. It opens the key, so no pupil's page carries it. */
  readonly number?: string;
  /** Its place from 0; null when the sheet has only one. */
  readonly variant: number | null;
  readonly isKey?: boolean;
}

function headWords({ title, number, variant, isKey }: SheetPart, { worksheet }: Messages) {
  const shown = title.trim() || worksheet.defaultTitle;
  return {
    heading: isKey ? `${worksheet.key} · ${shown}` : shown,
    variant: variant === null ? '' : worksheet.variant(VARIANT_LETTERS.charAt(variant)),
    number: number ? worksheet.sheet(number) : '',
  };
}

export function SheetHead(part: SheetPart) {
  const { heading, variant, number } = headWords(part, useText());
  return (
    <div className={styles.head}>
      <h2 dir="auto">{heading}</h2>
      <p>
        {variant && <b>{number ? `${variant} · ` : variant}</b>}
        <span>{number}</span>
      </p>
    </div>
  );
}
