import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as (
  font: Buffer,
  text: string,
  options: { targetFormat: 'woff2' },
) => Promise<Buffer>;

export const FONT_PACKAGE = '@fontsource/stix-two-math';
const MODULE = 'virtual:math-font.css';

const span = (first: number, count: number) =>
  String.fromCodePoint(...Array.from({ length: count }, (_, index) => first + index));
const ASCII = span(0x20, 95);
const BOLD_LOWER_CASE = span(0x1d41a, 26);
const ITALIC = `${span(0x1d434, 52)}ℎ`;
/** Any of them may be typed into a box. A browser draws a lone letter from the italic ones. */
const GREEK = `Δπ${span(0x1d6e2, 25)}${span(0x1d6fc, 25)}`;
const SIGNS = '°≠½→−×·⋅≈≤≥√‖′²\u00a0\u2009\u202f';

/** Embeds the glyphs that formulas use. The font's MATH table and its stretched radicals and brackets come along. */
export function mathFont(): Plugin {
  return {
    name: 'math-font',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const whole = await readFile(
        require.resolve(`${FONT_PACKAGE}/files/stix-two-math-latin-400-normal.woff2`),
      );
      const subset = await subsetFont(whole, ASCII + BOLD_LOWER_CASE + ITALIC + GREEK + SIGNS, {
        targetFormat: 'woff2',
      });
      return `@font-face { font-family: 'Formula'; src: url(data:font/woff2;base64,${subset.toString('base64')}); }`;
    },
  };
}
