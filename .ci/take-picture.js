// Takes the README's picture from the built page.
import { chromium } from '@playwright/test';
import { findChromium } from './browsers.js';

const browser = await chromium.launch({ executablePath: findChromium() });
// Reduced motion keeps the opening scene from playing.
const page = await browser.newPage({ viewport: { width: 1366, height: 700 }, reducedMotion: 'reduce' });
await page.goto(new URL('../dist/index.html#lang=en', import.meta.url).href);
await page.getByRole('region', { name: 'Derivation' }).waitFor();
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: 'docs/picture.png' });
await browser.close();
