import { useText, useView } from '../store/selectors.ts';

export const VARIANT_LETTERS = 'ABCD';

export interface SheetPart {
  readonly number: string;
  /** Its place from 0; null when the sheet has only one. */
  readonly variant: number | null;
}

export function SheetHead({ number, variant, isKey }: SheetPart & { readonly isKey?: boolean }) {
  const { worksheet } = useText();
  const title = useView('title').trim() || worksheet.defaultTitle;
  return (
    <div className="sheet-head">
      <h2>
        {isKey && `${worksheet.key} · `}
        {title}
      </h2>
      <p>
        {variant !== null && <b>{worksheet.variant(VARIANT_LETTERS.charAt(variant))} · </b>}
        {worksheet.sheet(number)}
      </p>
    </div>
  );
}
