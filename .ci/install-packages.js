// Installs the locked dependencies when one is missing or has another version. It runs before any package is there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function findLibc() {
  if (process.platform !== 'linux') return undefined;
  // Otherwise the report looks up host names, which can take seconds.
  process.report.excludeNetwork = true;
  const { header, sharedObjects } = process.report.getReport();
  if (header.glibcVersionRuntime) return 'glibc';
  return sharedObjects.some((path) => path.includes('musl')) ? 'musl' : undefined;
}

const PLATFORM = { os: process.platform, cpu: process.arch, libc: findLibc() };

/** npm's rule for `os`, `cpu` and `libc`: the value is not negated, and is named if any is. */
function allows(field, value) {
  const list = [field].flat();
  if (value === undefined || list.includes(`!${value}`)) return false;
  return list.includes(value) || list.includes('any') || list.every((name) => name.startsWith('!'));
}

/** The tools' native binaries are optional packages, one for each platform, yet no tool runs without its own. */
function isNeeded(entry) {
  if (!entry.optional) return true;
  const limits = Object.keys(PLATFORM).filter((key) => entry[key]);
  return limits.length > 0 && limits.every((key) => allows(entry[key], PLATFORM[key]));
}

function isInstalled(folder, { version }) {
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

const findMissing = () =>
  Object.entries(readJson('package-lock.json').packages)
    .filter(([folder, entry]) => folder !== '' && isNeeded(entry) && !isInstalled(folder, entry))
    .map(([folder]) => folder.split('node_modules/').at(-1));

if (findMissing().length > 0) {
  console.log('Installing the dependencies…');
  // No dependency needs its install script, and our own would start a second build.
  execSync('npm ci --include=dev --include=optional --ignore-scripts', { stdio: 'inherit' });

  // npm silently leaves out an optional package that fails to download, or that needs another version of Node.
  const missing = findMissing();
  if (missing.length > 0) {
    console.error(
      `npm left out ${missing.join(', ')}.\n` +
        `This is Node ${process.versions.node}, and the tools need ${readJson('package.json').engines.node}. ` +
        'If that fits, check the network and try again.',
    );
    process.exit(1);
  }
}
