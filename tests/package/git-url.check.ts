// Installed from git, the package builds itself, for which npm fetches its tools from the registry.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

const folder = mkdtempSync(join(tmpdir(), 'sphere-collision-'));
const [repository, project] = [join(folder, 'repository'), join(folder, 'project')];
const run = (command, cwd = project) => execSync(command, { cwd, encoding: 'utf8' }).trim();
const command = join(project, 'node_modules/.bin/sphere-collision');

beforeAll(() => {
  // The files as they stand, whether committed or not.
  const files = run('git ls-files -z --cached --others --exclude-standard', '.').split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  run('git init -q && git add -A', repository);
  run(
    'git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm All',
    repository,
  );
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund "git+${pathToFileURL(repository).href}"`);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }), 60_000);

test('solve and simulate run, and nothing else is installed', () => {
  writeFileSync(
    join(project, 'use.js'),
    `import { simulate, solve } from 'sphere-collision';
    const ball = (x, y, vx, radius) => ({ position: { x, y }, velocity: { x: vx, y: 0 }, radius });
    const spheres = [ball(0, 0, 10, 2), ball(8, 3, 0, 3)];
    console.log(solve({ spheres }).impact.t0, simulate({ spheres, duration: 1 }).events[0].t);`,
  );
  expect(run('node use.js')).toBe('0.4 0.4');
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'sphere-collision',
  ]);
});

test('the command gives its version, and serves the app', async () => {
  expect(execFileSync(command, ['--version'], { encoding: 'utf8' }).trim()).toBe(manifest.version);
  const server = spawn(command, ['--port', '0']);
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
  expect(await (await fetch(address)).text()).toContain('Newton’s law of restitution');
}, 60_000);
