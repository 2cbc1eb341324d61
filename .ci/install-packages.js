// Installs the locked dependencies when one is missing or has another version.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the dependencies…');
  // No dependency needs its install script, and our own would start a second build.
  execSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit' });
}
