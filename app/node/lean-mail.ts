import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

/**
 * The mail reader carries all 2,200 of HTML's named characters. It is used only to find pupils' codes, so it needs those
 * that can stand in a code or break one up: ASCII, spaces, dashes and invisible marks. It leaves the rest as written.
 */
export function leanMail(): Plugin {
  return {
    name: 'lean-mail',
    enforce: 'pre',
    async load(id) {
      if (!/postal-mime\/.*html-entities\.js$/.test(id)) return null;
      const { htmlEntities } = (await import(pathToFileURL(id).href)) as {
        htmlEntities: Record<string, string>;
      };
      const kept = Object.entries(htmlEntities).filter(([, text]) =>
        /^[\p{ASCII}\s\p{Pd}\p{Cf}]+$/u.test(text),
      );
      return `export const htmlEntities = ${JSON.stringify(Object.fromEntries(kept))};`;
    },
  };
}
