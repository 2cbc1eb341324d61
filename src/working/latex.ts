import { CONVENTIONS, type Language } from '../language/languages.ts';
import { digitsOf, THIN_SPACE } from '../language/write-number.ts';
import { splitFormulas } from './inline-formulas.ts';
import { primeMarks, type Name, type Row, type Step, type Token } from './tokens.ts';

const GREEK =
  'αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega';
/** These have no command, since they look like Latin letters. */
const LOOK_ALIKES = 'οo ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΧX';
const spellings = (list: string, start: string) =>
  Object.fromEntries(list.split(' ').map((entry) => [entry.charAt(0), start + entry.slice(1)]));

const COMMANDS: Record<string, string> = {
  ...spellings(GREEK, '\\'),
  ...spellings(LOOK_ALIKES, ''),
  arcsin: '\\arcsin',
  arccos: '\\arccos',
  arctan: '\\arctan',
  '−': '-',
  '×': '\\times',
  '·': '\\cdot',
  '≈': '\\approx',
  '≤': '\\le',
  '≥': '\\ge',

  '≠': '\\ne',
  '°': '^\\circ',
  sin: '\\sin',
  cos: '\\cos',
  tan: '\\tan',
  '√': '\\surd',
  '½': '\\frac{1}{2}',
};

/** What pdfLaTeX cannot take as it stands in a sentence. */
const IN_TEXT: Record<string, string> = {
  ...Object.fromEntries(Array.from('₀₁₂₃₄₅₆₇₈₉', (small, digit) => [small, `$_${digit}$`])),
  '|': '$|$',
  '{': '\\{',
  '}': '\\}',
  '~': '\\~{}',
  '\\': '$\\backslash$',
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
  // It stands for a dollar sign in a name, which a message would take for the start of a formula.
  '＄': '\\$',
};

const textOf = (text: string) =>
  text.replace(/(⁻?[⁰¹²³⁴-⁹]+)|./gu, (character, power?: string) => {
    if (power) return `$^{${power.normalize('NFKC').replace('−', '-')}}$`;
    return IN_TEXT[character] ?? (COMMANDS[character] ? `$${COMMANDS[character]}$` : character);
  });

function nameOf(name: Name, language: Language): string {
  const { letter, sub, vector } = name;
  const primes = primeMarks(name).replaceAll('′', "'").replace(/\(.*/, '^{$&}');
  const style = CONVENTIONS[language].vectors === 'arrow' ? 'vec' : 'mathbf';
  const base =
    COMMANDS[letter] ?? (vector && letter === letter.toLowerCase() ? `\\${style}{${letter}}` : letter);
  return `${base}${primes}${sub ? `_{\\mathrm{${sub}}}` : ''}`;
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
      case 'abs':
        return `\\left|${inner(token.body)}\\right|`;
      case 'tag':
        return `\\qquad ${token.text}`;
      case 'power':
        return `{${inner(token.body)}}^{${token.exponent}}`;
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
