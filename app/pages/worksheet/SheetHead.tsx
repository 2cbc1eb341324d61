import { useStore, useText } from '../../store/hooks.ts';
import styles from './Sheet.module.css';

export const VARIANT_LETTERS = 'ABCD';

export interface SheetPart {
  readonly number: string;
  /** Its place from 0; null when the sheet has only one. */
  readonly variant: number | null;
}

export function SheetHead({ number, variant, isKey }: SheetPart & { readonly isKey?: boolean }) {
  const { worksheet } = useText();
  const title = useStore((state) => state.navigation.lastSheet.title).trim() || worksheet.defaultTitle;
  return (
    <div className={styles.head}>
      <h2>{isKey ? `${worksheet.key} · ${title}` : title}</h2>
      <p>
        {variant !== null && <b>{`${worksheet.variant(VARIANT_LETTERS.charAt(variant))} · `}</b>}
        <span>{worksheet.sheet(number)}</span>
      </p>
    </div>
  );
}
