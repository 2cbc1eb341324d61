// The package as a user gets it: packed, then installed in a temporary folder. It needs `npm run build` first.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';

const folder = mkdtempSync(join(tmpdir(), 'sphere-collision-'));
const run = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8' }).trim();
const program = join(folder, 'node_modules/sphere-collision', manifest.bin['sphere-collision']);
const source = join(folder, 'source');
const attempt = (...args) =>
  spawnSync(process.execPath, [program, ...args], { encoding: 'utf8', timeout: 20_000 });

beforeAll(() => {
  // Packed from a copy with no scripts: older npm runs `prepare` regardless, which would rebuild under other tests.
  cpSync('dist', join(source, 'dist'), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  run('npm pack --silent --pack-destination ..', source);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(`npm install --offline --no-audit --no-fund ./sphere-collision-${manifest.version}.tgz`);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('the library has types, exports only solve and simulate, and installs with no network', () => {
  const use = (type) => `import * as library from 'sphere-collision';
    const ball = (x${type}, y${type}, vx${type}, radius${type}) => ({ position: { x, y }, velocity: { x: vx, y: 0 }, radius });
    const t0${type} = library.solve({ spheres: [ball(0, 0, 10, 2), ball(8, 3, 0, 3)] }).impact?.t0 ?? -1;
    const t${type} = library.simulate({ spheres: [ball(0, 0, 10, 2), ball(8, 3, 0, 3)], duration: 1 }).events[0].t;`;
  writeFileSync(join(folder, 'use.js'), `${use('')} console.log(Object.keys(library).join(), t0, t);`);
  expect(run('node use.js')).toBe('simulate,solve 0.4 0.4');
  writeFileSync(
    join(folder, 'use.ts'),
    `${use(': number')}
    const z: number = library.solve({ spheres: [], dimensions: 3, duration: 2 }).final[0].z;
    const solutions: library.Solution[] = ([] as library.Scene[]).map(library.solve);
    // @ts-expect-error
    const noZ: number = library.solve({ spheres: [] }).final[0].z;
    // @ts-expect-error
    library.solve({ spheres: [], model: 'sticky' });`,
  );
  expect(run(`"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --module nodenext use.ts`)).toBe('');
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'sphere-collision',
  ]);
});

test('the command gives its help and version, and explains bad options', () => {
  // By its path: asked for by name, npm could turn to the registry, where the name is someone else's.
  expect(run(`"${join(folder, 'node_modules/.bin/sphere-collision')}" --version`)).toBe(manifest.version);
  expect(attempt('--help').stdout).toMatch(/--port.*--host/s);
  expect(attempt('--port', 'http')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('from 0 to 65535'),
  });
  expect(attempt('--prot', '80')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});

test('it serves the page on loopback and nothing else, and says when the port is taken', async () => {
  const server = spawn(process.execPath, [program, '--port', '0']);
  onTestFinished(() => void server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
  expect((await (await fetch(address)).text()) === readFileSync('dist/index.html', 'utf8')).toBe(true);
  for (const path of ['package.json', '..%2f..%2fpackage.json', 'src/index.js'])
    expect((await fetch(address + path)).status).toBe(404);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  expect(attempt('--port', port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test.each([
  ['start', true],
  ['class', false],
])('npm run %s takes options after a quoted "--"; for this computer only: %s', (script, isLocal) => {
  const scripts = { [script]: manifest.scripts[script] };
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  // A server behind npm and a shell is hard to stop on every system, so this one stops itself once it listens.
  const stop = join(folder, 'stop.cjs');
  writeFileSync(
    stop,
    `const { prototype } = require('node:http').Server;
    const { listen } = prototype;
    prototype.listen = function (...args) {
      return listen.apply(this, args).on('listening', () => {
        console.log('Bound to', this.address().address);
        this.close();
      });
    };`,
  );
  const output = execSync(`npm run --silent ${script} "--" --port 0`, {
    cwd: source,
    encoding: 'utf8',
    env: { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(stop)}` },
  });
  expect(output).toContain(`Bound to ${isLocal ? '127.0.0.1' : '0.0.0.0'}`);
  expect(output).not.toContain(':5173/');
  expect(output.includes('For a class, use npm run class')).toBe(isLocal);
});
