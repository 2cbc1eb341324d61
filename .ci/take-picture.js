// Takes the manual's pictures from the built page.
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.js';

const browser = await chromium.launch({ executablePath: findChromium() });
// Reduced motion keeps the opening scene from playing.
const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, reducedMotion: 'reduce' });
const press = (name) => page.getByRole('button', { name, exact: true }).click();

async function take(file) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(700);
  await page.screenshot({ path: `docs/${file}.png` });
}

await page.goto(new URL('../dist/index.html#lang=en', import.meta.url).href);
await take('explore');
await press('Table');
await take('table');
await press('Examples');
await press('Exam questions');
await take('gallery');
await press('The chase');
await take('picture');
await press('Present');
for (let line = 0; line < 16; line++) await page.keyboard.press('PageDown');
await take('present');
await browser.close();
