// Takes the README's pictures from the built page.
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.js';

const browser = await chromium.launch({ executablePath: findChromium() });
// Reduced motion keeps the opening scene from playing.
const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, reducedMotion: 'reduce' });
for (const [file, keys] of [
  ['picture', ''],
  ['table', '&page=table'],
]) {
  await page.goto('about:blank');
  await page.goto(new URL(`../dist/index.html#lang=en${keys}`, import.meta.url).href);
  await page.getByRole('tabpanel').waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/${file}.png` });
}
await browser.close();
