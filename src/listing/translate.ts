// Each program is written once, in a small part of TypeScript that turns into the other languages line by line:
// record types, constants and functions with one statement a line, and a `main` at the end.

type Rule = readonly [pattern: RegExp, replacement: string | ((match: string, ...parts: string[]) => string)];

const TYPE = String.raw`(?:number|string|boolean|void|(?!Infinity)[A-Z]\w*)(?:\[\])?`;
const TYPED_NAME = new RegExp(String.raw`(\w+): (${TYPE})(?=[,;)]| =| }|$)`, 'g');
const RECORD_TYPE = /^type (\w+) = \{ (.+) \};$/;
const SIGNATURE = /^function (\w+)\((.*)\): (\S+) \{$/;
/** A record is written `Ball { x: 1 }`, because Python and C# need its type. */
const RECORD = /\b([A-Z]\w*) \{ ([^{}]+) \}/g;
const COUNTED_LOOP = /for \(let (\w+) = 0; \1 < (\w+); \1\+\+\)/;
const EACH_LOOP = /for \(const (\w+) of ([\w.]+)\)/;
/** Stands for the words of a line, which no rule may touch. */
const WORDS = '§';

const applied = (rules: readonly Rule[], code: string): string =>
  rules.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement as string), code);

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

const typescript: Rule[] = [[RECORD, '{ $2 }']];

const javascript: Rule[] = [
  [RECORD_TYPE, ''],
  [SIGNATURE, 'function $1($2) {'],
  [TYPED_NAME, '$1'],
  ...typescript,
];

const pythonFields = (fields: string) =>
  fields.replaceAll('number', 'float').replaceAll('string', 'str').replaceAll('; ', '\n  ');

/** Python's whole numbers are exact at any size, so it would not round as the other languages do. */
const asFloats = (fields: string) => fields.replace(/(=-?\d+)(?=,|$)/g, '$1.0');

const python: Rule[] = [
  [SIGNATURE, (_, name, inputs) => `def ${name}(${inputs.replace(TYPED_NAME, '$1')}):`],
  [/(const \w+): \w+\[\]/, '$1'],
  [RECORD_TYPE, (_, name, fields) => `@dataclass(eq=False)\nclass ${name}:\n  ${pythonFields(fields)}\n`],
  [RECORD, (_, name, fields) => `${name}(${asFloats(fields.replaceAll(': ', '='))})`],
  [COUNTED_LOOP, 'for $1 in range($2):'],
  [EACH_LOOP, 'for $1 in $2:'],
  [/^( *)if \((.+)\) ((?:return|break|continue)\b.*);$/, '$1if $2:\n$1  $3'],
  [/if \((.+)\) \{$/, 'if $1:'],
  [/^( *)\} else \{$/, '$1else:'],
  [/^ *\}$| \{$|;$|\b(const|let) /g, ''],
  [/^ +/gm, '$&$&'],
  [/===/g, '=='],
  [/&&/g, 'and'],
  [/\|\|/g, 'or'],
  [/\b(true|false)\b/g, capitalised],
  [/Infinity/g, 'inf'],
  [/Math\./g, ''],
  [/\.push\(/, '.append('],
  [/console\.log/, 'print'],
  [/\b[a-z]+[A-Z]\w*/g, (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)],
];

const csharpType = (type: string) =>
  type
    .replace(/(\w+)\[\]/, 'List<$1>')
    .replace('number', 'double')
    .replace('boolean', 'bool');

function csharpFields(fields: string): string {
  const names = new Map<string, string[]>();
  for (const [, name = '', type = ''] of fields.matchAll(TYPED_NAME))
    names.set(type, [...(names.get(type) ?? []), name]);
  return [...names].map(([type, group]) => `public ${csharpType(type)} ${group.join(', ')};`).join(' ');
}

const csharp: Rule[] = [
  [RECORD, (_, name, fields) => `new ${name} { ${fields.replaceAll(': ', ' = ')} }`],
  [RECORD_TYPE, (_, name, fields) => `class ${name} { ${csharpFields(fields)} }`],
  [/\b(?<!\.)[a-z]\w*\(/g, capitalised],
  [SIGNATURE, (_, name, inputs, type) => `static ${csharpType(type)} ${name}(${inputs}) {`],
  [/const (\w+): (\w+)\[\] = \[/, 'var $1 = new List<$2> {'],
  [/ \{\];$/, '();'],
  [/\];$/, '};'],
  [/^var (\w+) = new (List<\w+>)/, 'static $2 $1 = new $2'],
  [TYPED_NAME, (_, name, type) => `${csharpType(type)} ${name}`],
  [COUNTED_LOOP, 'for (int $1 = 0; $1 < $2; $1++)'],
  [EACH_LOOP, 'foreach (var $1 in $2)'],
  [/^const /, 'const double '],
  [/ let (?=\w+ = (0|Infinity|[A-Z]+);)/, ' double '],
  [/ (const|let) /, ' var '],
  [/===/g, '=='],
  [/Infinity/g, 'double.PositiveInfinity'],
  [/(?<=Math\.)\w+/g, capitalised],
  [/\.push\(/, '.Add('],
  [/console\.log/, 'Console.WriteLine'],
  // Otherwise a French computer would print "(3,6, -4,8)".
  [/Main\(\) \{$/, '$&\n  CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;'],
];

interface Dialect {
  readonly rules: readonly Rule[];
  readonly comment: string;
  /** What opens a string with values in it. */
  readonly formatted?: string;
  readonly whole: (body: string) => string;
}

const script = (rules: Rule[]): Dialect => ({ rules, comment: '//', whole: (body) => `${body}\n\nmain();` });

const DIALECTS: Record<CodeLanguage, Dialect> = {
  javascript: script(javascript),
  typescript: script(typescript),
  python: {
    rules: python,
    comment: '#',
    formatted: 'f',
    // A blank line would end a function that is pasted at Python's prompt.
    whole: (body) =>
      `from dataclasses import dataclass\nfrom math import inf, sqrt\n\n${body.replace(/\n\n(?= )/g, '\n')}\n\nmain()`,
  },
  csharp: {
    rules: csharp,
    comment: '//',
    formatted: '$',
    whole: (body) =>
      [
        // New projects warn of each string or record that no constructor sets.
        ...(body.includes('public string') ? ['#pragma warning disable CS8618'] : []),
        'using System;',
        ...(body.includes('List<') ? ['using System.Collections.Generic;'] : []),
        'using System.Globalization;\n\nclass Program {',
        body.replace(/^(?=.)/gm, '  '),
        '}',
      ].join('\n'),
  },
};

/** Null when the language has no need of the line. */
function translateLine(line: string, { rules, comment, formatted }: Dialect): string | null {
  const [code = '', remark] = line.split(/ ?\/\/ /);
  if (code.trim() === '')
    return remark ? `${applied(rules, line.replace(/\/\/.*/, WORDS)).replace(WORDS, comment)} ${remark}` : '';
  const words = /`.*`|".*"/.exec(code)?.[0] ?? '';
  const written =
    formatted && words.startsWith('`')
      ? `${formatted}"${words.slice(1, -1).replace(/\$\{(.+?)\}/g, (_, value: string) => `{${applied(rules, value)}}`)}"`
      : words;
  const translated = applied(rules, words ? code.replace(words, WORDS) : code).replace(WORDS, () => written);
  if (translated === '') return null;
  return remark ? translated.replace(/$/m, () => `  ${comment} ${remark}`) : translated;
}

export function translate(source: string, language: CodeLanguage): string {
  const dialect = DIALECTS[language];
  // Messages come with spaces that do not break, which editors flag.
  const lines = source
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .split('\n');
  const body = lines.flatMap((line) => translateLine(line, dialect) ?? []).join('\n');
  return `${dialect.whole(body.replace(/\n{3,}/g, '\n\n'))}\n`;
}

export const CODE_LANGUAGES = ['javascript', 'typescript', 'python', 'csharp'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];
