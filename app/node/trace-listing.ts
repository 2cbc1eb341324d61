import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const QUERY = '?traced';

/** Makes each definition, test and result pass through `record`, which gets its line, its name and its value. */
function traced(line: string, index: number): string {
  const recorded = (name: string, code: string) => `record(${index}, ${JSON.stringify(name)}, ${code})`;
  return line
    .replace(/^(export function \w+\()/, '$1record, ')
    .replace(
      /^ +const (\w+) = (.+);$/,
      (_, name: string, code: string) => `const ${name} = ${recorded(name, code)};`,
    )
    .replace(/^ +if \((.+)\) return/, (_, test: string) => `if (${recorded(test, test)}) return`)
    .replace(/^ +return (\w+);$/, (_, code: string) => `return ${recorded('return', code)};`);
}

/** Serves `file.ts?traced`, so that the Code tab's values come from running the very listing that it shows. */
export function traceListing(): Plugin {
  return {
    name: 'trace-listing',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const source = (await readFile(id.slice(0, -QUERY.length), 'utf8')).replaceAll('\r\n', '\n');
      return `export const source = ${JSON.stringify(source)};\n${source.split('\n').map(traced).join('\n')}`;
    },
  };
}
