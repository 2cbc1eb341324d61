// Browsers do not wrap MathML, so a line is cut into pieces that the page can wrap like words.
import { CONVENTIONS, type Language } from '../language/languages.ts';
import { digitsOf, superscript } from '../language/write-number.ts';
import { brackets, operator, rowsInside, type Row, type Token } from './tokens.ts';

/** Part of a row, or a loose scrap of a token that was too wide to keep whole. */
export type Piece = Row | string;

/** In digits' widths. */
function widthOf(row: Row): number {
  return row.reduce((sum, token) => {
    if (token.kind === 'number') {
      const { digits, exponent } = digitsOf(token.size, 'en');
      return sum + digits.length + (exponent === undefined ? 0 : 6);
    }
    if (token.kind === 'digits' || token.kind === 'word' || token.kind === 'tag')
      return sum + token.text.length;
    const inner = rowsInside(token).map(widthOf);
    if (token.kind === 'fraction') return sum + Math.max(...inner) + 1;
    return sum + inner.reduce((total, width) => total + width, token.kind === 'tuple' ? 3 : 2);
  }, 0);
}

function cutBefore(row: Row, isCut: (token: Token) => boolean): Row[] {
  const parts: Token[][] = [];
  for (const token of row) {
    if (isCut(token) || parts.length === 0) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

const asFactor = (row: Row): Row => (row.length === 1 && row[0]?.kind !== 'fraction' ? row : [brackets(row)]);

const isEquality = (token: Token) => token.kind === 'relation' && '=≈'.includes(token.text);

/** Places to break, best first. */
const CUTS: readonly ((token: Token) => boolean)[] = [
  isEquality,
  (token) => token.kind === 'operator' && '+−'.includes(token.text),
  (token) => token.kind === 'operator',
  () => true,
];

/** The pieces of each side of a chain of equalities. A side that has to be broken can then start on a line of its own. */
export const sidesOf = (row: Row, room: number, language: Language): Piece[][] =>
  cutBefore(row, isEquality).map((side) => piecesOf(side, room, language));

export function piecesOf(row: Row, room: number, language: Language): Piece[] {
  const inner = (body: Row) => broken(body, 1);

  function opened(token: Token): Piece[] {
    switch (token.kind) {
      case 'number': {
        const { digits, exponent } = digitsOf(token.size, language);
        const power: Row = [
          operator('×'),
          { kind: 'number', size: { units: 1n, power: exponent ?? 0, exact: true } },
        ];
        return [...(digits.match(/.{1,12}/g) ?? []), ...(exponent === undefined ? [] : [power])];
      }
      case 'fraction':
        return inner([...asFactor(token.first), operator('/'), ...asFactor(token.second)]);
      case 'tuple':
        return [
          ...token.parts.flatMap((part, index) => [
            index === 0 ? '(' : `${CONVENTIONS[language].separator}\u00a0`,
            ...inner(part),
          ]),
          ')',
        ];
      case 'brackets':
        return ['(', ...inner(token.body), ')'];
      case 'norm':
        return ['‖', ...inner(token.body), '‖'];
      case 'abs':
        return ['|', ...inner(token.body), '|'];
      case 'power':
        return [...inner(token.body), superscript(token.exponent)];
      case 'root':
        return ['√(', ...inner(token.body), ')'];
      case 'square':
        return [...inner(token.body), '²'];
      default:
        return [[token]];
    }
  }

  function broken(part: Row, level: number): Piece[] {
    if (level > 0 && widthOf(part) <= room) return [part];
    const isCut = CUTS[level];
    return isCut
      ? cutBefore(part, isCut).flatMap((smaller) => broken(smaller, level + 1))
      : part.flatMap(opened);
  }

  // A sign stays with what follows it.
  return broken(row, 0).reduceRight<Piece[]>((rest, piece) => {
    const [next, ...after] = rest;
    const isLoneSign = typeof piece !== 'string' && piece.length === 1 && piece[0]?.kind === 'relation';
    return isLoneSign && next && typeof next !== 'string'
      ? [[...piece, ...next], ...after]
      : [piece, ...rest];
  }, []);
}
