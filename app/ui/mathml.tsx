import { Fragment, type ReactNode } from 'react';
import { HIGHLIGHT_INKS, SPHERE_INKS } from '../../src/drawing/palette.ts';
import { CONVENTIONS, type Language } from '../../src/language/languages.ts';
import { digitsOf } from '../../src/language/write-number.ts';
import { primeMarks, rowsInside, type Name, type Row, type Token } from '../../src/working/tokens.ts';
import styles from './Formula.module.css';

const BOLD_A = 0x1d41a;

function letterOf({ letter, vector }: Name, language: Language): ReactNode {
  // A capital names a point.
  if (!vector || !/[a-z]/.test(letter))
    return <mi mathvariant={letter === 'Δ' ? 'normal' : undefined}>{letter}</mi>;
  // Browsers ignore mathvariant="bold"; the bold letters are characters of their own.
  if (CONVENTIONS[language].vectors === 'bold')
    return <mi>{String.fromCodePoint(BOLD_A + letter.charCodeAt(0) - 97)}</mi>;
  return (
    <mover accent="true" className={styles.vector}>
      <mi>{letter}</mi>
      <mo stretchy="false" lspace="0" rspace="0">
        →
      </mo>
    </mover>
  );
}

function nameOf(name: Name, language: Language): ReactNode {
  const { sub, prime, highlight, sphere, isPlain } = name;
  const base = letterOf(name, language);
  const ink = sphere === undefined ? highlight && !isPlain && HIGHLIGHT_INKS[highlight] : SPHERE_INKS[sphere];
  const look = { 'data-highlight': highlight, style: ink ? { color: `var(--${ink})` } : undefined };
  const primes = <mo>{primeMarks(name)}</mo>;
  if (sub && prime)
    return (
      <msubsup {...look}>
        {base}
        <mn>{sub}</mn>
        {primes}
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
        {primes}
      </msup>
    );
  return ink || highlight ? <mrow {...look}>{base}</mrow> : base;
}

const TIGHT_SIGNS: Record<string, { lspace: string; rspace: string }> = {
  ';': { lspace: '0.17em', rspace: '0.25em' },
  ',': { lspace: '0', rspace: '0.25em' },
  '/': { lspace: '0', rspace: '0' },
};

const isTall = (token: Token): boolean =>
  token.kind === 'fraction' || rowsInside(token).some((row) => row.some(isTall));

export function writeMathml(row: Row, language: Language): ReactNode {
  const group = (body: Row) => <mrow>{writeMathml(body, language)}</mrow>;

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
        return nameOf(token, language);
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
      case 'digits':
        return <mn>{token.text}</mn>;
      case 'relation':
      case 'operator':
        return (
          <mo form="infix" {...TIGHT_SIGNS[token.text]}>
            {token.text === '·' ? '⋅' : token.text}
          </mo>
        );
      case 'negative':
        return <mo form="prefix">−</mo>;
      case 'brackets':
        return fenced(token, '()', writeMathml(token.body, language));
      case 'norm':
        return fenced(token, '‖‖', writeMathml(token.body, language));
      case 'abs':
        return fenced(token, '||', writeMathml(token.body, language));
      case 'tag':
        return (
          <mrow>
            <mspace width="1.5em" />
            <mn>{token.text}</mn>
          </mrow>
        );
      case 'tuple': {
        const { separator } = CONVENTIONS[language];
        const parts = token.parts.map((part, index) => (
          <Fragment key={index}>
            {index > 0 && <mo {...TIGHT_SIGNS[separator]}>{separator}</mo>}
            {writeMathml(part, language)}
          </Fragment>
        ));
        return fenced(token, '()', parts);
      }
      case 'word':
        return /^(arc)?(sin|cos|tan)$/.test(token.text) ? (
          <mo lspace="0.17em" rspace="0.17em">
            {token.text}
          </mo>
        ) : (
          <mn>{token.text}</mn>
        );
      case 'root':
        return (
          <msqrt>
            <mrow className={styles.radicand}>{writeMathml(token.body, language)}</mrow>
          </msqrt>
        );
      case 'square':
      case 'power':
        return (
          <msup>
            {group(token.body)}
            <mn>{token.kind === 'power' ? String(token.exponent).replace('-', '−') : 2}</mn>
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
