import { Fragment, memo, type ReactNode } from 'react';
import { piecesOf } from '../../src/explain/line-breaks.ts';
import { keyOf, rowsInside, type Name, type Row, type Token } from '../../src/explain/tokens.ts';
import { TOPIC_INKS } from '../../src/explain/topics.ts';
import { CONVENTIONS, type Language } from '../../src/language/languages.ts';
import { digitsOf } from '../../src/language/write-number.ts';

const BOLD_A = 0x1d41a;

function nameOf({ letter, sub, prime, vector, topic }: Name): ReactNode {
  // Browsers ignore mathvariant="bold"; the bold letters are characters of their own.
  const isBold = vector && /[a-z]/.test(letter);
  const base = (
    <mi mathvariant={letter === 'Δ' ? 'normal' : undefined}>
      {isBold ? String.fromCodePoint(BOLD_A + letter.charCodeAt(0) - 97) : letter}
    </mi>
  );
  const look = topic && { 'data-topic': topic, style: { color: `var(--${TOPIC_INKS[topic]})` } };
  if (sub && prime)
    return (
      <msubsup {...look}>
        {base}
        <mn>{sub}</mn>
        <mo>′</mo>
      </msubsup>
    );
  if (sub)
    return (
      <msub {...look}>
        {base}
        <mn>{sub}</mn>
      </msub>
    );
  if (prime)
    return (
      <msup {...look}>
        {base}
        <mo>′</mo>
      </msup>
    );
  return look ? <mrow {...look}>{base}</mrow> : base;
}

const isTall = (token: Token): boolean =>
  token.kind === 'fraction' || rowsInside(token).some((row) => row.some(isTall));

function rowOf(row: Row, language: Language): ReactNode {
  const group = (body: Row) => <mrow>{rowOf(body, language)}</mrow>;

  function fenced(token: Token, [open, close]: string, content: ReactNode) {
    const fence = { stretchy: String(isTall(token)), lspace: '0', rspace: '0' };
    return (
      <mrow>
        <mo {...fence}>{open}</mo>
        {content}
        <mo {...fence}>{close}</mo>
      </mrow>
    );
  }

  function of(token: Token): ReactNode {
    switch (token.kind) {
      case 'name':
        return nameOf(token);
      case 'number': {
        const { digits, exponent } = digitsOf(token.size, language);
        if (exponent === undefined) return <mn>{digits}</mn>;
        const power = (
          <msup>
            <mn>10</mn>
            <mn>{String(exponent).replace('-', '−')}</mn>
          </msup>
        );
        return digits === '1' ? (
          power
        ) : (
          <mrow>
            <mn>{digits}</mn>
            <mo>×</mo>
            {power}
          </mrow>
        );
      }
      case 'relation':
      case 'operator':
        return <mo form="infix">{token.text === '·' ? '⋅' : token.text}</mo>;
      case 'negative':
        return <mo form="prefix">−</mo>;
      case 'brackets':
        return fenced(token, '()', rowOf(token.body, language));
      case 'norm':
        return fenced(token, '‖‖', rowOf(token.body, language));
      case 'pair': {
        const { separator } = CONVENTIONS[language];
        const between = (
          <mo lspace={separator === ';' ? '0.17em' : '0'} rspace="0.25em">
            {separator}
          </mo>
        );
        return fenced(
          token,
          '()',
          <>
            {rowOf(token.first, language)}
            {between}
            {rowOf(token.second, language)}
          </>,
        );
      }
      case 'root':
        return (
          <msqrt>
            <mrow className="radicand">{rowOf(token.body, language)}</mrow>
          </msqrt>
        );
      case 'square':
        return (
          <msup>
            {group(token.body)}
            <mn>2</mn>
          </msup>
        );
      case 'fraction':
        return (
          <mfrac>
            {group(token.first)}
            {group(token.second)}
          </mfrac>
        );
    }
  }
  return row.map((token, index) => <Fragment key={index}>{of(token)}</Fragment>);
}

interface PieceProps {
  readonly row: Row;
  readonly language: Language;
}

// Most of a line is symbols, which stay the same throughout a drag.
const MathPiece = memo(
  ({ row, language }: PieceProps) => <math displaystyle="true">{rowOf(row, language)}</math>,
  (before, after) => before.language === after.language && keyOf(before.row) === keyOf(after.row),
);

/** `room` is the width to wrap at, in digits. */
export function Formula({ row, language, room }: PieceProps & { readonly room: number }) {
  return (
    <div className="formula">
      {piecesOf(row, room, language).map((piece, index) =>
        typeof piece === 'string' ? (
          <span key={index}>{piece}</span>
        ) : (
          <MathPiece key={index} row={piece} language={language} />
        ),
      )}
    </div>
  );
}
