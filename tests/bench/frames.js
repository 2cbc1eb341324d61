// Main-thread time per frame, from Chromium's own trace.
import { mean, percentile } from './statistics.js';

const FRAME_MS = 1000 / 60;

/** Real mouse input at 60 moves a second, in a loop of 45 px radius. */
export async function dragAround(client, { x, y }, moves, pause = FRAME_MS) {
  const send = (type, at) =>
    client.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
    });
  await send('mousePressed', { x, y });
  const start = performance.now();

  for (let move = 1; move <= moves; move++) {
    const at = { x: x + 45 * Math.sin(move / 6), y: y + 20 * Math.sin(move / 4) };
    await send('mouseMoved', at);
    await new Promise((resolve) => setTimeout(resolve, start + move * pause - performance.now()));
  }
  await send('mouseMoved', { x, y });
  await send('mouseReleased', { x, y });
}

/** All of the page's tasks, grouped by the frame that ends each group. Thread time leaves out the waits for a busy processor. */
export async function frameCosts(browser, page, act, clock = 'tdur') {
  await browser.startTracing(page, {
    categories: ['toplevel', 'disabled-by-default-devtools.timeline.frame'],
  });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name }) => name === 'BeginMainThreadFrame');
  const { pid, tid } = frames[frames.length >> 1];
  const onThread = (event) => event.pid === pid && event.tid === tid;
  const ends = frames.filter(onThread).map(({ ts }) => ts);
  const tasks = traceEvents
    .filter((event) => event.name === 'ThreadControllerImpl::RunTask' && event.dur && onThread(event))
    .toSorted((a, b) => a.ts - b.ts);

  const costs = [0];
  for (const task of tasks) {
    costs[costs.length - 1] += (task[clock] ?? task.dur) / 1000;
    if (ends.some((end) => end >= task.ts && end <= task.ts + task.dur)) costs.push(0);
  }
  return costs.slice(1, -1);
}

/** `count` is the number of moves; without it the mean is per frame. */
export function summary(costs, count = costs.length) {
  return { mean: (mean(costs) * costs.length) / count, p95: percentile(costs, 0.95) };
}
