import { CONVENTIONS, type Language } from '../languages.ts';
import { refuse } from './refuse.ts';

export const LONGEST_TEXT = 400;

/** Both runs of Arabic-Indic digits start at a multiple of 16. */
const westernDigit = (digit: string) => String(digit.charCodeAt(0) % 16);

/** One spelling for each character that keyboards and word processors have several for. */
export function cleaned(text: string): string {
  if (text.length > LONGEST_TEXT) refuse({ kind: 'numberTooLong' });
  return (
    text
      .replace(/\p{Cf}/gu, '')
      // Full-width forms and mathematical bold or italic. Normalising everything would turn 10² into 102.
      .replace(/[\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu, (character) => character.normalize('NFKC'))
      .replace(/[٠-٩۰-۹]/g, westernDigit)
      .replaceAll('٫', '.')
      .replaceAll('٬', "'")
      .replaceAll('٪', '%')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[⁄∕]/g, '/')
      .replace(/[º˚]/g, '°')
      .replaceAll('[', '(')
      .replaceAll(']', ')')
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** A tidied text as a field shows it. */
export const localiseText = (text: string, language: Language): string =>
  text.replaceAll('.', CONVENTIONS[language].decimalMark);
