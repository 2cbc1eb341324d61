#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { explainListenError } from './listen-error.ts';
import { pageServer } from './serve.ts';

const DEFAULTS = { port: '5173', host: '127.0.0.1' };
const EVERY_ADDRESS = '0.0.0.0';

const isOwnScript = process.env.npm_package_name === 'sphere-collision';
// With many versions of npm, PowerShell drops a bare `--`. Every shell passes a quoted one on.
const NPM_HINT = isOwnScript
  ? '\nWith npm, options follow "--", quotes included: npm start "--" --port 8080'
  : '';

const HELP = `Serves Sphere Collision and prints its address.

Usage: sphere-collision [options]

  --port <number>   Port to listen on; 0 takes any free one (default ${DEFAULTS.port})
  --host [address]  Address to listen on (default ${DEFAULTS.host}, this computer only).
                    Alone, it opens the app to the class's network.
  --help            Show this help
  --version         Show the version`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(given: readonly string[]) {
  const args = given.map((arg, index) =>
    arg === '--host' && (given[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : arg,
  );
  try {
    return parseArgs({
      args,
      options: {
        port: { type: 'string', default: DEFAULTS.port },
        host: { type: 'string', default: DEFAULTS.host },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nUse --help to list the options.${NPM_HINT}`);
  }
}

function announce({ address, port }: AddressInfo): void {
  const urlOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const isOpen = address === EVERY_ADDRESS || address === '::';
  const onNetwork = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  console.log(`Sphere Collision is at ${urlOf(isOpen ? DEFAULTS.host : address)}`);
  if (isOpen) for (const card of onNetwork) console.log(`For the class: ${urlOf(card.address)}`);
  if (address === DEFAULTS.host)
    console.log(
      `Only this computer can open it. For a class, use ${isOwnScript ? 'npm run class' : '--host'}.`,
    );
  console.log('Press Ctrl+C to stop.');
}

// This file runs as dist/app/node/main.js.
const inPackage = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url));
const { port, host, help, version } = readOptions(process.argv.slice(2));

if (help) console.log(HELP);
else if (version)
  console.log((JSON.parse(inPackage('package.json').toString()) as { version: string }).version);
else if (!/^\d{1,5}$/.test(port.trim()) || Number(port) > 65_535)
  fail(`--port must be a whole number from 0 to 65535, but is "${port}".`);
else if (host.trim() === '') fail('--host needs an address, or nothing at all after it.');
else {
  const server = pageServer(inPackage('dist/index.html'));
  server.on('error', (error) => fail(explainListenError(error, host, port, process.platform) + NPM_HINT));
  server.listen(Number(port), host, () => announce(server.address() as AddressInfo));
}
