import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findChromium } from '../../.ci/browsers.js';
import { dragAround, frameCosts, summary } from './frames.js';
import { median } from './statistics.js';

const APP = pathToFileURL(resolve('dist/index.html')).href;
const OPENING = '#x1=200&y1=200&vx1=240&vy1=180&r1=25&x2=320&y2=320&r2=13&coords=screen';
const [MOVES, ROUNDS] = [120, 3];
const rounded = (value) => Number(value.toFixed(2));

async function openPage(browser, fragment) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 600 }, locale: 'en-GB' });
  if (fragment === null) {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'silent',
      build: { write: false, lib: { entry: 'tests/bench/bare-konva.js', formats: ['iife'], name: 'bare' } },
    });
    await page.setContent('<body style="margin: 0"><div id="stage"></div>');
    await page.addScriptTag({ content: output[0].code });
  } else await page.goto(APP + fragment);
  return { page, client: await page.context().newCDPSession(page) };
}

async function sphereOf(page) {
  const { x, y } = await page.getByRole('button', { name: 'Sphere 1', exact: true }).boundingBox();
  return { x: x + 22, y: y + 22 };
}

async function measure(browser, { fragment, throttle = 1, zoom = 0, plays }) {
  const { page, client } = await openPage(browser, fragment);
  const start = fragment === null ? { x: 208, y: 156 } : await sphereOf(page);
  await page.mouse.move(start.x, start.y);
  for (let notch = 0; notch < zoom; notch++) await page.mouse.wheel(0, -300);
  const play = async () => {
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.waitForTimeout(3200);
  };
  const act = plays ? play : () => dragAround(client, start, MOVES);
  // Unmeasured, so that the compiler has warmed up.
  await (plays ? play() : dragAround(client, start, 400, 0));
  await client.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const costs = await frameCosts(browser, page, act, throttle > 1 ? 'dur' : 'tdur');
  await page.context().close();
  return summary(costs, plays ? undefined : MOVES);
}

const CASES = {
  'bare Konva': { fragment: null },
  When: { fragment: OPENING },
  Bounce: { fragment: `${OPENING}&tab=bounce&model=impulse` },
  Tunnelling: { fragment: `${OPENING}&tab=tunnelling&substeps=4` },
  'Tunnelling, 64 substeps': { fragment: `${OPENING}&tab=tunnelling&substeps=64` },
  Code: { fragment: `${OPENING}&tab=code` },
  'When, speed × 10⁴': { fragment: `${OPENING}&vx1=24e5&vy1=18e5` },
  'When, size × 10⁹': { fragment: OPENING.replace(/=(\d+)/g, '=$1e9') },
  'When, zoom × 8000': { fragment: OPENING, zoom: 20 },
  Playback: { fragment: OPENING, plays: true },
  'bare Konva, CPU ÷ 4': { fragment: null, throttle: 4 },
  'When, CPU ÷ 4': { fragment: OPENING, throttle: 4 },
  'Playback, CPU ÷ 4': { fragment: OPENING, throttle: 4, plays: true },
};

async function benchFrames(browser, only) {
  const cases = Object.entries(CASES).filter(([name]) => name.startsWith('bare') || only.test(name));
  const results = new Map(cases.map(([name]) => [name, []]));
  // Rounds are interleaved, so that a slow spell of the machine falls on every case alike.
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, setup] of cases) results.get(name).push(await measure(browser, setup));
  const typical = (name, key) => median(results.get(name).map((result) => result[key]));
  console.log(`\nDragging sphere 1, and playback: main-thread ms, median of ${ROUNDS} rounds`);
  console.table(
    cases.map(([name, { throttle }]) => ({
      case: name,
      mean: rounded(typical(name, 'mean')),
      '95th percentile': rounded(typical(name, 'p95')),
      '× bare Konva': rounded(
        typical(name, 'mean') / typical(throttle ? 'bare Konva, CPU ÷ 4' : 'bare Konva', 'mean'),
      ),
    })),
  );
}

async function benchHeap(browser) {
  const { page, client } = await openPage(browser, OPENING);
  const start = await sphereOf(page);
  const megabytes = [];
  for (let stretch = 0; stretch <= 5; stretch++) {
    for (let gesture = 0; gesture < 10; gesture++) await dragAround(client, start, 200, 0);
    await client.send('HeapProfiler.collectGarbage');
    megabytes.push(rounded((await client.send('Runtime.getHeapUsage')).usedSize / 1e6));
  }
  console.log(`\nHeap in MB after a warm-up, then every 2,000 of 10,000 drag moves: ${megabytes.join(', ')}`);
  await page.context().close();
}

async function benchLargeWork(browser) {
  const { page, client } = await openPage(browser, '#page=worksheet');
  await client.send('Performance.enable');
  const busy = async () =>
    (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000;
  const rows = [];
  /** The element is found beforehand, so that the search is not timed. */
  async function time(task, locator, act = (element) => element.dispatchEvent('click')) {
    const element = await locator.elementHandle();
    const before = await busy();
    await act(element);
    await page.waitForTimeout(1200);
    rows.push({ task, 'main-thread ms': Math.round((await busy()) - before) });
  }
  const button = (name) => page.getByRole('button', { name, exact: true });

  for (const name of ['Bounce', 'Momentum', 'Tunnelling']) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('radio', { name: '4' }).check();
  await page.getByRole('slider', { name: 'Problems' }).fill('30');
  await page.waitForTimeout(1000);
  await time('New sheet: 30 problems in 4 variants', button('New problems'));
  await time('Another variant', page.getByRole('radio', { name: 'B' }));
  await time('A letter of the title', page.getByRole('textbox', { name: 'Title' }), (element) =>
    element.press('a'),
  );
  await time('Lay out all variants and keys to print', button('Print'), () =>
    page.evaluate(() => dispatchEvent(new Event('beforeprint'))),
  );

  await page.goto(APP + OPENING);
  await button('My scenes').click();
  const scenes = Array.from({ length: 1000 }, (_, index) => ({
    name: `Scene ${index}`,
    settings: { vx1: index, x2: 8 },
  }));
  const buffer = Buffer.from(JSON.stringify({ app: 'sphere-collision', format: 1, scenes }));
  await time('Import 1,000 scenes', page.locator('[type=file]'), (element) =>
    element.setInputFiles({ name: 'scenes.json', mimeType: 'application/json', buffer }),
  );
  await page.reload();
  await time('Open that library after a reload', button('My scenes'));
  await time('Move one of its scenes', button('Move Scene 1 up'));
  console.table(rows);
}

export async function benchPage(parts, only) {
  if (parts.every((part) => part === 'solver')) return;
  const browser = await chromium.launch({ executablePath: findChromium() });
  console.log(
    `\nChromium ${browser.version()}; dist/index.html is ${Math.round(gzipSync(readFileSync('dist/index.html')).length / 1000)} kB gzipped`,
  );
  if (parts.includes('frames')) await benchFrames(browser, only);
  if (parts.includes('heap')) await benchHeap(browser);
  if (parts.includes('large')) await benchLargeWork(browser);
  await browser.close();
}
