// Finds the browsers and compilers that tests and benchmarks drive, and installs one that is missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromSetting(setting) {
  const path = process.env[setting];
  if (path && !existsSync(path)) throw new Error(`${setting} names ${path}, which does not exist.`);
  return path || undefined;
}

function fromDebian(name, packages = `${name} fonts-liberation`) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  // Ubuntu has that file too, but its browser packages are only stubs for snaps.
  if (existsSync('/etc/lsb-release')) return undefined;
  run(`apt-get update -qq && apt-get install -y -qq ${packages}`);
  return onPath([name]);
}

function fromPlaywright() {
  if (!existsSync(chromium.executablePath())) run('npx playwright install chromium');
  return chromium.executablePath();
}

export function findChromium() {
  return (
    fromSetting('CHROME_PATH') ??
    onPath([
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      'chrome.exe',
    ]) ??
    fromDebian('chromium') ??
    fromPlaywright()
  );
}

/** Chromium with no browser around it starts a page sooner, where it is at hand. */
export function findHeadlessChromium() {
  const name = 'chromium-headless-shell';
  return fromSetting('CHROME_PATH') ?? onPath([name]) ?? fromDebian(name) ?? findChromium();
}

export function findFirefox() {
  const path = fromSetting('FIREFOX_PATH') ?? onPath(['firefox-esr', 'firefox']) ?? fromDebian('firefox-esr');
  if (!path) throw new Error('No Firefox found. Install it, or set FIREFOX_PATH to its executable.');
  return path;
}

export function findCommand(name, debianPackages) {
  const path = onPath([name]) ?? fromDebian(name, debianPackages);
  if (!path) throw new Error(`No ${name} found. On Debian it comes with: apt-get install ${debianPackages}`);
  return path;
}
