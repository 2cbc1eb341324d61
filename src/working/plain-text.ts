import { CONVENTIONS, type Language } from '../language/languages.ts';
import { superscript, writeShown } from '../language/write-number.ts';
import { primeMarks, type Row, type Token } from './tokens.ts';

/** A row on one line of text, for a picture that has no typesetter. */
export function textOfRow(row: Row, language: Language): string {
  const inner = (body: Row) => textOfRow(body, language);
  const grouped = (body: Row) => (body.length > 1 ? `(${inner(body)})` : inner(body));

  function of(token: Token): string {
    switch (token.kind) {
      case 'name':
        return token.letter + primeMarks(token) + (token.sub ?? '');
      case 'number':
        return writeShown(token.size, language);
      case 'digits':
      case 'word':
        return token.text;
      case 'relation':
      case 'operator':
        return ` ${token.text} `;
      case 'negative':
        return '−';
      case 'brackets':
        return `(${inner(token.body)})`;
      case 'norm':
        return `‖${inner(token.body)}‖`;
      case 'abs':
        return `|${inner(token.body)}|`;
      case 'tag':
        return `\u00a0\u00a0\u00a0${token.text}`;
      case 'power':
        return inner(token.body) + superscript(token.exponent);
      case 'root':
        return `√${grouped(token.body)}`;
      case 'square':
        return `${inner(token.body)}²`;
      case 'fraction':
        return `(${grouped(token.first)}/${grouped(token.second)})`;
      case 'tuple':
        return `(${token.parts.map(inner).join(`${CONVENTIONS[language].separator} `)})`;
    }
  }
  return row.map(of).join('');
}
