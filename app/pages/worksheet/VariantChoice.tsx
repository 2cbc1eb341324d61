import { useText } from '../../store/hooks.ts';
import { reviseSheet } from '../../store/sheets.ts';
import { Choice } from '../../ui/Choice.tsx';
import { VARIANT_LETTERS } from './SheetHead.tsx';

export function VariantChoice({ count, variant }: { readonly count: number; readonly variant: number }) {
  const { worksheet } = useText();
  if (count < 2) return null;
  return (
    <Choice
      isInline
      legend={worksheet.variantLabel}
      options={Array.from({ length: count }, (_, index) => index + 1)}
      labelOf={(option) => VARIANT_LETTERS.charAt(option - 1)}
      value={Math.min(variant, count)}
      onChange={(option) => reviseSheet({ variant: option })}
    />
  );
}
