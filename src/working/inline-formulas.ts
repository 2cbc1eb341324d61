// Messages mark their formulas with dollar signs: 'What is $v·n$?'. Users' own text never comes here.
import { brackets, NEGATIVE, type Row, type Token } from './tokens.ts';

const VECTORS = 'dnpvw';
const SCRIPTS = '₀₁₂ₙₜ';

/** A number with its groups of digits, a letter with its marks, or any one sign. */
const PIECE = new RegExp(`\\d+(?:[.,]\\d+|\\s\\d{3}(?!\\d))*|[A-Za-zΔα-ω]′?[${SCRIPTS}]*′?|\\S`, 'g');

function nameOf(piece: string): Token {
  const letter = piece.charAt(0);
  const sub = piece.slice(1).replace('′', '').normalize('NFKC');
  return { kind: 'name', letter, sub, prime: piece.includes('′'), vector: VECTORS.includes(letter) };
}

function parseFormula(text: string): Row {
  const pieces = text.match(PIECE) ?? [];

  function nextToken(row: Token[], piece: string): Token {
    if (piece === '(') return brackets(rowUntil(')'));
    if (piece === '‖') return { kind: 'norm', body: rowUntil('‖') };
    if (piece === '√') return { kind: 'root', body: [nextToken([], pieces.shift() ?? '')] };
    if (piece === '²') {
      const body = row.splice(-1);
      // In ½mv², v is the speed.
      return {
        kind: 'square',
        body: body.map((base) => (base.kind === 'name' ? { ...base, vector: false } : base)),
      };
    }
    if (/^[\d½]/.test(piece)) return { kind: 'digits', text: piece };
    if (/^\p{L}/u.test(piece)) return nameOf(piece);
    if ('=≈<>≤≥'.includes(piece)) return { kind: 'relation', text: piece };
    const isSign = ['relation', 'operator', undefined].includes(row.at(-1)?.kind);
    return piece === '−' && isSign ? NEGATIVE : { kind: 'operator', text: piece };
  }

  function rowUntil(end?: string): Row {
    const row: Token[] = [];
    for (let piece = pieces.shift(); piece !== undefined && piece !== end; piece = pieces.shift())
      row.push(nextToken(row, piece));
    return row;
  }

  return rowUntil();
}

/** A message as its words and its formulas, in order. */
export const splitFormulas = (message: string): (string | Row)[] =>
  message
    .split('$')
    .flatMap((part, index) => (part === '' ? [] : [index % 2 === 0 ? part : parseFormula(part)]));

export const withoutMarks = (message: string): string => message.replaceAll('$', '');
