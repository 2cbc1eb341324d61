import { readdirSync, readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json';
import manifest from '../../package.json';

test('every dependency runs on every Node that `engines` promises', () => {
  const unmet = Object.entries(lock.packages)
    .filter(([, { engines }]) => engines?.node && !semver.subset(manifest.engines.node, engines.node))
    .map(([folder, { engines }]) => `${folder} needs ${engines.node}`);
  expect(unmet).toEqual([]);
});

test('the lock file names no registry', () => {
  expect(Object.keys(lock.packages).filter((folder) => lock.packages[folder].resolved)).toEqual([]);
});

// On the public registry, our name belongs to an unrelated package.
test('the package is private, and no script, help text or test asks a registry for its name', () => {
  expect(manifest.private).toBe(true);
  const fetchesByName = new RegExp(
    String.raw`\b(npx|bunx|dlx|(npm|pnpm|yarn|bun) (exec|x|install|i|add))( -\S+)* (--package=)?${manifest.name}(?![\w/-])`,
  );
  const files = ['.ci', 'app', 'src', 'tests'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((file) => `${folder}/${file}`)
      .filter((file) => /(\.[jt]sx?|^\.ci\/run)$/.test(file)),
  );
  expect(['package.json', ...files].filter((file) => fetchesByName.test(readFileSync(file, 'utf8')))).toEqual(
    [],
  );
});
