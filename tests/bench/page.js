// Runs the benchmarks that need a browser.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findChromium } from '../../.ci/browsers.js';
import { benchCrowd } from './crowd.js';
import { benchFrames } from './frame-cases.js';
import { benchHeap } from './heap.js';
import { benchLargeWork } from './large-work.js';
import { benchPrinting } from './printing.js';
import { benchStart } from './start.js';

export async function benchPage(parts, frameOptions) {
  if (parts.every((part) => part === 'solver' || part === 'table')) return;
  const browser = await chromium.launch({ executablePath: findChromium() });
  console.log(
    `\nChromium ${browser.version()}; dist/index.html is ${Math.round(gzipSync(readFileSync('dist/index.html')).length / 1000)} kB gzipped`,
  );
  if (parts.includes('frames')) await benchFrames(browser, frameOptions);
  if (parts.includes('crowd')) await benchCrowd(browser, frameOptions.rounds);
  if (parts.includes('start')) await benchStart(browser, frameOptions.rounds);
  if (parts.includes('heap')) await benchHeap(browser);
  if (parts.includes('large')) await benchLargeWork(browser);
  if (parts.includes('print')) await benchPrinting(browser);
  await browser.close();
}
