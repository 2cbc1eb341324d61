import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../.ci/browsers.js';

const browser = await launch({
  browser: 'firefox',
  executablePath: findFirefox(),
  defaultViewport: { width: 1366, height: 600 },
});
try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const outcomeIs = (outcome) => page.waitForSelector(`[data-outcome=${outcome}]`);
  const textOf = (selector) => page.$eval(selector, (element) => element.textContent.replace(/\s+/g, ' '));

  await page.goto(new URL('../../dist/index.html#vx1=10&r1=2&x2=8&y2=3&r2=3&lang=en', import.meta.url).href);
  await outcomeIs('hit');
  assert.match(await textOf('[aria-label=Derivation]'), /100t2−160t\+48=0/);

  const { x, y } = await (await page.waitForSelector('[aria-label="Sphere 2"]')).boundingBox();
  await page.mouse.move(x + 22, y + 22);
  await page.mouse.down();
  await page.mouse.move(x + 22, y - 50, { steps: 5 });
  await page.mouse.up();
  await outcomeIs('miss');
  await page.click('[aria-label=Undo]');
  await outcomeIs('hit');

  await page.keyboard.press('ArrowUp');
  await page.waitForFunction(() => location.hash.includes('y1='));
  await page.click('[type=text][aria-label="Sphere 2 radius"]', { count: 3 });
  await page.keyboard.type('30\n');
  await outcomeIs('overlap');
  await page.click('[aria-label=Reset]');

  mkdirSync('test-results', { recursive: true });
  for (const [tab, expected] of Object.entries({
    bounce: '(−2.8, −9.6)',
    tunnelling: 'Caught with 1 substep',
    code: 'It returns 0.4',
    when: 'Roots',
  })) {
    await page.click(`[role=tab][id$=${tab}]`);
    assert.ok((await textOf('[role=tabpanel]')).includes(expected), `The ${tab} tab lacks "${expected}".`);
  }
  await page.$eval('.StepList-steps > :nth-child(6)', (step) => step.scrollIntoView({ block: 'end' }));
  await page.screenshot({ path: 'test-results/firefox.png' });
  assert.deepEqual(errors, []);
  console.log(`Passed in ${await browser.version()}. Screenshot: test-results/firefox.png`);
} finally {
  await browser.close();
}
