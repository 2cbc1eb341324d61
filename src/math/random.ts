export interface Random {
  between: (low: number, high: number) => number;
  pick: <T>(items: readonly T[]) => T;
  shuffled: <T>(items: readonly T[]) => T[];
}

/**
 * A 32-bit linear congruential generator with the constants of Numerical Recipes, read from its high bits.
 * It is ours rather than a library's because printed sheets depend on its exact sequence for ever.
 */
export function seededRandom(seedText: string): Random {
  let state = 0;
  const roll = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  for (const character of seedText) state = (roll() ^ (state >>> 15)) + character.charCodeAt(0);

  const between = (low: number, high: number) => low + Math.floor((roll() / 2 ** 32) * (high - low + 1));
  return {
    between,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T,
    shuffled<T>(items: readonly T[]) {
      const left = [...items];
      return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
  };
}
