import type { Messages } from '../language/locale.ts';

/** A program's rounding: six decimals, or enough for four digits of the smallest of these sizes. */
export function roundedSource(sizes: readonly number[], say: Messages['programs']): string {
  const smallest = sizes.reduce((least, size) => Math.min(least, Math.abs(size) || least), 1);
  const scale = `1e${Math.min(100, Math.max(6, 3 - Math.floor(Math.log10(smallest))))}`;
  return `// ${say.rounded}
function rounded(x: number): number {
  return Math.round(x * ${scale}) / ${scale} + 0;
}`;
}

/** A number as all four languages read it: C# has no whole number of 20 digits. */
export const literal = (value: number): string =>
  Math.abs(value) >= 1e9 && Number.isFinite(value) ? value.toExponential() : String(value);

export const fieldsOf = (values: Record<string, number>): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}: ${literal(value)}`)
    .join(', ');
