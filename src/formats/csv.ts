// Tables for spreadsheets.
import Papa from 'papaparse';
import { CONVENTIONS, type Language } from '../language/languages.ts';

/** What a spreadsheet would run, which a negative number is not. */
const FORMULA = /^(?!-[\d.,]+(e-?\d+)?$)[=+\-@\t\r]/;

/** What a spreadsheet might take for a number, a date or a truth value. A vector is safe. */
const VALUE =
  /^(?!\(.+[,;] )\P{L}|^(true|false|vrai|faux)$|^(jan|f[eé][bv]|ma[riy]|a[pv]r|jui?[nl]|aug|aoû|sep|oct|nov|d[eé]c)\p{L}*\P{L}*\d/iu;

/** A cell that stays text, whatever it holds. */
export const asText = (text: string): string => (VALUE.test(text) ? `'${text}` : text);

/** French spreadsheets expect semicolons. Excel needs the byte-order mark to read UTF-8. */
export function writeCsv(fields: string[], data: string[][], language: Language): string {
  const delimiter = CONVENTIONS[language].separator;
  return `\ufeff${Papa.unparse({ fields, data }, { delimiter, escapeFormulae: FORMULA })}\r\n`;
}
