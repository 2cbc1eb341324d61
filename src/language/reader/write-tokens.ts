// The tidy text of a formula. It reads back as the same value, and tidies to itself.
import type { Lexeme } from './tokens.ts';

function isOneBracket(tokens: readonly Lexeme[]): boolean {
  let depth = 0;
  const closedAt = tokens.findIndex(({ text }) => (depth += text === '(' ? 1 : text === ')' ? -1 : 0) === 0);
  return closedAt > 0 && closedAt === tokens.length - 1;
}

/** √(2) is √2, except before π, where the brackets say how far the root goes. */
function withBareRoots(tokens: readonly Lexeme[]): readonly Lexeme[] {
  const at = tokens.findIndex(
    ({ text }, index) =>
      text === '√' &&
      tokens[index + 1]?.text === '(' &&
      tokens[index + 2]?.kind === 'decimal' &&
      tokens[index + 3]?.text === ')' &&
      tokens[index + 4]?.text !== 'π',
  );
  return at < 0 ? tokens : withBareRoots(tokens.filter((_, index) => index !== at + 1 && index !== at + 3));
}

/** Whether a fraction such as ½ can be written with a bar and no brackets: in 1 + ½, but not in 2^-½. */
function isWholeTerm(tokens: readonly Lexeme[], index: number): boolean {
  const before = tokens.slice(Math.max(0, index - 2), index).map(({ text }) => text);
  return /^$|\($|(^|[\d()π°])[+-]$/.test(before.join('')) && /^[-+)]?$/.test(tokens[index + 1]?.text ?? '');
}

export function writeTokens(tokens: readonly Lexeme[]): string {
  if (tokens[0]?.text === '+') return writeTokens(tokens.slice(1));
  if (isOneBracket(tokens)) return writeTokens(tokens.slice(1, -1));
  const bare = withBareRoots(tokens);
  if (bare !== tokens) return writeTokens(bare);
  return tokens
    .map(({ kind, text }, index) => (kind === 'fraction' && !isWholeTerm(tokens, index) ? `(${text})` : text))
    .join('');
}
