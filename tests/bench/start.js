// From opening the file to the first frame in which a drag has moved sphere 1, with the processor slowed four times.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { APP, bundle, newPage, BOARD, LEAN_SPHERE, sphereOf } from './open-page.js';
import { median, rounded } from './statistics.js';

const nextFrame = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))),
  );

/** `ready` is something that only the finished page has. */
async function measure(browser, { address, ready, start }) {
  const { page, client } = await newPage(browser);
  await client.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address);
  await page.evaluate(async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
  }, ready);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 20, start.y);
  const ms = await nextFrame(page);
  await page.context().close();
  return ms;
}

export async function benchStart(browser, rounds) {
  const folder = mkdtempSync(join(tmpdir(), 'peer-'));
  const [file, { code, css }] = [join(folder, 'peer.html'), await bundle('lean-peer.js')];
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><style>${css}</style><body style="margin: 0"><div id="stage"></div><script>${code.replaceAll('</script', '<\\/script')}</script>`,
  );
  const { page } = await newPage(browser);
  await page.goto(APP + BOARD);
  const cases = {
    app: { address: APP + BOARD, ready: '[data-handle]', start: await sphereOf(page) },
    peer: { address: pathToFileURL(file).href, ready: '.katex', start: LEAN_SPHERE },
  };
  await page.context().close();
  const times = { app: [], peer: [] };
  for (let round = 0; round < rounds; round++)
    for (const [name, setup] of Object.entries(cases)) times[name].push(await measure(browser, setup));
  rmSync(folder, { recursive: true });
  const [app, peer] = [median(times.app), median(times.peer)];
  console.log(
    `\nFrom opening the file to the first drag, CPU ÷ 4: ${Math.round(app)} ms; the peer ${Math.round(peer)} ms (× ${rounded(app / peer)})`,
  );
}
