import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { FONT_PACKAGE } from './math-font.ts';

/** The browser itself then refuses any request that a dependency might try to make. */
const NO_REQUESTS =
  "connect-src 'none'; img-src data: blob:; font-src data:; frame-src 'none'; form-action 'none'";

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : ''}`;
}

/** Adds what a file that travels alone must carry: the licences of all that is bundled, and a ban on requests. */
export function offlinePage(): Plugin {
  return {
    name: 'offline-page',
    apply: 'build',
    transformIndexHtml(_, { chunk }) {
      const folders = (chunk?.moduleIds ?? []).flatMap(
        (id) => /^[^\0].*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? [],
      );
      const notices = [...new Set([...folders.toSorted(), join('node_modules', FONT_PACKAGE)])]
        .map(noticeOf)
        .join('\n\n————\n\n');
      return [
        {
          tag: 'meta',
          attrs: { 'http-equiv': 'Content-Security-Policy', content: NO_REQUESTS },
          injectTo: 'head',
        },
        { tag: 'script', attrs: { type: 'text/plain', id: 'notices' }, children: notices, injectTo: 'body' },
      ];
    },
  };
}
