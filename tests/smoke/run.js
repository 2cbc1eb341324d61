// node tests/smoke/run.js firefox|webkit [page…]
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { PAGES } from './pages.js';
import { userOf } from './user.js';

const [name, ...chosen] = process.argv.slice(2);
const { startBrowser } = await import(`./${name}.js`);
const browser = await startBrowser({ width: 1366, height: 600 });
const user = userOf(browser);
mkdirSync('test-results', { recursive: true });
try {
  for (const page of chosen.length > 0 ? chosen : Object.keys(PAGES)) {
    try {
      await PAGES[page](user);
      assert.deepEqual(await user.errors(), []);
      assert.ok(
        await user.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        'It is too wide.',
      );
      console.log(`✓ ${page}`);
    } catch (error) {
      console.error(`✗ ${page}: ${error.message}`);
      process.exitCode = 1;
    }
    writeFileSync(`test-results/${name}-${page}.png`, await browser.screenshot());
  }
  console.log(`Ran in ${browser.version}. The screenshots are in test-results/.`);
} finally {
  await browser.close();
}
