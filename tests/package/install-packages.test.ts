// The install script in a made-up project, with a stand-in for npm that only reports how it was called.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const native = { version: '1.0.0', optional: true, os: [process.platform], cpu: [process.arch] };

function runWith(locked, installed = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'install-packages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (path, value) => writeFileSync(join(folder, path), JSON.stringify(value));
  const packages = Object.entries(locked).map(([name, entry]) => [`node_modules/${name}`, entry]);
  write('package.json', { engines: { node: '>=20' } });
  write('package-lock.json', { packages: { '': {}, ...Object.fromEntries(packages) } });
  for (const [name, version] of Object.entries(installed)) {
    mkdirSync(join(folder, 'node_modules', name), { recursive: true });
    write(`node_modules/${name}/package.json`, { version });
  }
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\necho npm "$@"\n', { mode: 0o755 });
  writeFileSync(join(folder, 'npm.cmd'), '@echo npm %*\r\n');
  return spawnSync(process.execPath, [resolve('.ci/install-packages.js')], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, PATH: folder },
  });
}

test.each([
  ['a package is missing', { version: '1.0.0' }, {}],
  ['a package has another version', { version: '1.0.0' }, { tool: '0.9.0' }],
  ['the binary for this platform is missing', native, {}],
  ['that binary has another version', native, { tool: '0.9.0' }],
  ['a binary for all other systems but one is missing', { ...native, os: ['!other'] }, {}],
])('it installs when %s', (_, tool, installed) => {
  expect(runWith({ tool }, installed).stdout).toMatch(/npm ci .*--include=optional/);
});

test('it leaves a complete installation alone, whatever other platforms would need', () => {
  const locked = {
    here: native,
    system: { ...native, os: ['other'] },
    negated: { ...native, os: [`!${process.platform}`] },
    processor: { ...native, cpu: ['wasm32'] },
    library: { ...native, libc: ['other'] },
    extra: { version: '1.0.0', optional: true },
  };
  expect(runWith(locked, { here: '1.0.0' })).toMatchObject({ status: 0, stdout: '' });
});

test.runIf(process.platform === 'linux')('of the glibc and musl binaries it wants just one', () => {
  const { stderr } = runWith({ gnu: { ...native, libc: ['glibc'] }, musl: { ...native, libc: ['musl'] } });
  expect(stderr).toMatch(/left out (gnu|musl)\./);
});

test('it names a binary that npm leaves out, and the Node that is needed', () => {
  expect(runWith({ '@tool/binary': native })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/left out @tool\/binary\..*need >=20/s),
  });
});
