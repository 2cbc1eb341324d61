import { useLocale } from '../../store/hooks.ts';
import { Prose } from '../../ui/Formula.tsx';

/** One of the app's own messages, with its formulas typeset. */
export const Message = ({ text }: { readonly text: string }) => (
  <Prose text={text} language={useLocale().language} />
);
