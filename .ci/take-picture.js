// Takes the README's picture from the built page.
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.js';

const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({ viewport: { width: 1366, height: 700 } });
await page.goto(new URL('../dist/index.html#vx1=10&r1=2&x2=8&y2=3&r2=3&lang=en', import.meta.url).href);
await page.locator('.steps > :nth-child(7)').evaluate(async (step) => {
  await document.fonts.ready;
  step.scrollIntoView({ block: 'end' });
});
await page.screenshot({ path: 'docs/picture.png' });
await browser.close();
