// Spellings whose two readings show before any parsing. The parser finds the others.
import { refuse } from './refuse.ts';
import { isProper } from './tokens.ts';

const POWER = '[\\^⁻⁰¹²³⁴-⁹]';

interface Ambiguity {
  readonly pattern: RegExp;
  /** From the pattern's groups; null when they turn out to have one reading. */
  readonly readings: (...groups: string[]) => [string, string] | null;
}

const AMBIGUITIES: readonly Ambiguity[] = [
  // In 1 100/200 the space may group thousands, or part a whole number from its fraction.
  {
    pattern: new RegExp(
      String.raw`(?<![\d.,'’]|\d )([1-9]\d{0,2}) (\d{3}) ?/ ?(\d+)(?![\d.,'’e]| \d| ?[×x*] ?10${POWER})`,
      'g',
    ),
    readings: (whole, top, bottom) =>
      isProper(top, bottom) ? [`(${whole}+${top}/${bottom})`, `${whole}${top}/${bottom}`] : null,
  },
  // In 1 1/2√3 the root may be under the bar, and in 1 1/2² the square on the 2 alone.
  {
    pattern: new RegExp(
      String.raw`(?<![\d.,])(\d+) (\d{1,2}) ?/ ?(\d+) ?` +
        String.raw`(?=[(√π]|${POWER}|\*\*|sqrt|racine|pi|a|sin|cos|tan)((?:[^-+()]|(?<=\^)-|\([^()]*\))*)`,
      'g',
    ),
    readings: (whole, top, bottom, rest) => [
      `(${whole} ${top}/${bottom})${rest}`,
      `(${whole}+${top}/(${bottom}${rest}))`,
    ],
  },
  // Some British and Irish papers print a raised decimal point: 29·6.
  {
    pattern: new RegExp(String.raw`(?<![.,]\d*)(\d)·(?=\d)(?!10${POWER}|\d*[.,])`, 'g'),
    readings: (digit) => [`${digit}.`, `${digit}×`],
  },
];

export function refuseTwoReadings(text: string): void {
  for (const { pattern, readings } of AMBIGUITIES) {
    for (const match of text.matchAll(pattern)) {
      const pair = readings(...match.slice(1));
      const inPlace = (reading: string) =>
        text.slice(0, match.index) + reading + text.slice(match.index + match[0].length);
      if (pair) refuse({ kind: 'twoReadings', readings: [inPlace(pair[0]), inPlace(pair[1])] });
    }
  }
}
