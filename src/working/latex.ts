import { CONVENTIONS, type Language } from '../language/languages.ts';
import { digitsOf, THIN_SPACE } from '../language/write-number.ts';
import { splitFormulas } from './inline-formulas.ts';
import type { Name, Row, Step, Token } from './tokens.ts';

const COMMANDS: Record<string, string> = {
  '−': '-',
  '×': '\\times',
  '·': '\\cdot',
  '≈': '\\approx',
  '≤': '\\le',
  '≥': '\\ge',
  Δ: '\\Delta',
  θ: '\\theta',
  '≠': '\\ne',
  '°': '^\\circ',
  sin: '\\sin',
  cos: '\\cos',
  tan: '\\tan',
  φ: '\\varphi',
  δ: '\\delta',
  π: '\\pi',
  '√': '\\surd',
  α: '\\alpha',
  β: '\\beta',
  '½': '\\frac{1}{2}',
};

/** What pdfLaTeX cannot take as it stands in a sentence. */
const IN_TEXT: Record<string, string> = {
  '₀': '$_0$',
  '₁': '$_1$',
  '₂': '$_2$',
  '′': "$'$",
  '‖': '$\\|$',
  '<': '$<$',
  '>': '$>$',
  '\u00a0': '~',
  [THIN_SPACE]: '\\,',
  '«': '``',
  '»': "''",
  '^': '\\^{}',
  '%': '\\%',
  '&': '\\&',
  '#': '\\#',
  _: '\\_',
  $: '\\$',
};

const textOf = (text: string) =>
  text.replace(/(⁻?[⁰¹²³⁴-⁹]+)|./gu, (character, power?: string) => {
    if (power) return `$^{${power.normalize('NFKC').replace('−', '-')}}$`;
    return IN_TEXT[character] ?? (COMMANDS[character] ? `$${COMMANDS[character]}$` : character);
  });

function nameOf({ letter, sub, prime, vector }: Name, language: Language): string {
  const style = CONVENTIONS[language].vectors === 'arrow' ? 'vec' : 'mathbf';
  const base =
    COMMANDS[letter] ?? (vector && letter === letter.toLowerCase() ? `\\${style}{${letter}}` : letter);
  return `${base}${prime ? "'" : ''}${sub ? `_{\\mathrm{${sub}}}` : ''}`;
}

/** @internal */
export function latexOfRow(row: Row, language: Language): string {
  const inner = (body: Row) => latexOfRow(body, language);
  function of(token: Token): string {
    switch (token.kind) {
      case 'name':
        return nameOf(token, language);
      case 'number': {
        const { digits, exponent } = digitsOf(token.size, language);
        const mantissa = digits.replace(',', '{,}').replaceAll(THIN_SPACE, '\\,');
        return exponent === undefined ? mantissa : `${mantissa} \\times 10^{${exponent}}`;
      }
      case 'digits':
        return COMMANDS[token.text] ?? token.text.replace(',', '{,}').replace(/\s/g, '\\,');
      case 'relation':
      case 'operator':
        return COMMANDS[token.text] ?? token.text;
      case 'negative':
        return '-';
      case 'brackets':
        return `\\left(${inner(token.body)}\\right)`;
      case 'norm':
        return `\\left\\|${inner(token.body)}\\right\\|`;
      case 'root':
        return `\\sqrt{${inner(token.body)}}`;
      case 'square':
        return `{${inner(token.body)}}^{2}`;
      case 'fraction':
        return `\\frac{${inner(token.first)}}{${inner(token.second)}}`;
      case 'tuple':
        return `\\left(${token.parts.map(inner).join(`${CONVENTIONS[language].separator}\\ `)}\\right)`;
      case 'word':
        return COMMANDS[token.text] ?? `\\mbox{${textOf(token.text)}}`;
    }
  }
  return row.map(of).join(' ');
}

/** A numbered list that needs no package. Formulas are inline so that TeX can break the long ones. */
export function latexOfSteps(steps: readonly Step[], language: Language): string {
  const sentence = (message: string) =>
    splitFormulas(message)
      .map((part) => (typeof part === 'string' ? textOf(part) : `$${latexOfRow(part, language)}$`))
      .join('');
  const items = steps.map(({ title, reason, lines }) =>
    [
      `  \\item \\textbf{${textOf(title)}} \\quad ${sentence(reason)}`,
      ...lines().map(({ row }) => `    $\\displaystyle ${latexOfRow(row, language)}$`),
    ].join('\n\n'),
  );
  return `\\begin{enumerate}\\raggedright\n${items.join('\n\n')}\n\\end{enumerate}\n`;
}
