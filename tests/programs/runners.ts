// Runs programs as a pupil would, and returns what each printed.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { findCommand } from '../../.ci/browsers.js';

async function run(command, inputs, folder, typed = '') {
  const running = promisify(execFile)(command, inputs, { cwd: folder, maxBuffer: 1e8 });
  running.child.stdin.end(typed);
  return running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
}

async function inFolder(sources, extension, work) {
  const folder = mkdtempSync(join(tmpdir(), 'programs-'));
  const names = sources.map((_, index) => `p${index}`);
  sources.forEach((source, index) => writeFileSync(join(folder, `p${index}.${extension}`), source));
  try {
    return await work(folder, names);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function evaluate(source) {
  const lines = [];
  // Inside a function, names are not looked up on the sandbox, which is many times slower.
  runInNewContext(`((console, Math, Infinity) => {${source}})(console, Math, Infinity)`, {
    console: { log: (line) => lines.push(line) },
  });
  return `${lines.join('\n')}\n`;
}

const BETWEEN = '-----';
const split = ({ stdout }) => stdout.split(`${BETWEEN}\n`).slice(0, -1);

export const RUNNERS = {
  javascript: async (sources) => sources.map(evaluate),

  typescript: (sources) =>
    inFolder(sources, 'ts', async (folder, names) => {
      const options = ['--strict', '--noUncheckedIndexedAccess', '--moduleDetection', 'force'];
      await run(resolve('node_modules/.bin/tsc'), [...options, ...names.map((name) => `${name}.ts`)], folder);
      return names.map((name) =>
        evaluate(readFileSync(join(folder, `${name}.js`), 'utf8').replace('export {};', '')),
      );
    }),

  // Typed at the prompt, which is stricter than a file: there a blank line ends a function.
  python: (sources) =>
    inFolder([], 'py', async (folder) => {
      const typed = sources.map((source) => `${source}print("${BETWEEN}")\n`).join('');
      const output = await run(findCommand('python3', 'python3'), ['-X', 'utf8', '-iq'], folder, typed);
      if (output.stderr.includes('Error')) throw new Error(output.stderr.replace(/(>>>|\.\.\.) /g, ''));
      return split(output);
    }),

  // One compilation for all, each in a namespace of its own, and started on a French computer.
  csharp(sources) {
    const calls = sources.map(
      (_, index) => `CultureInfo.CurrentCulture = new CultureInfo("fr-FR");
        typeof(P${index}.Program).GetMethod("Main", BindingFlags.Static | BindingFlags.NonPublic).Invoke(null, null);
        Console.WriteLine("${BETWEEN}");`,
    );
    const all = `using System; using System.Globalization; using System.Reflection;
      class All { static void Main() { Console.OutputEncoding = new System.Text.UTF8Encoding(false); ${calls.join('\n')} } }`;
    const files = [...sources.map((source, index) => `namespace P${index} {\n${source}}`), all];
    return inFolder(files, 'cs', async (folder, names) => {
      const inputs = ['-main:All', '-out:all.exe', ...names.map((name) => `${name}.cs`)];
      await run(findCommand('mcs', 'mono-mcs'), inputs, folder);
      return split(await run(findCommand('mono', 'mono-runtime'), ['all.exe'], folder));
    });
  },
};
