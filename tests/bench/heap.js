// Whether a long drag leaks memory.
import { dragAround } from './frames.js';
import { openApp, OPENING, sphereOf } from './open-page.js';
import { rounded } from './statistics.js';

export async function benchHeap(browser) {
  const { page, client } = await openApp(browser, OPENING);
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
