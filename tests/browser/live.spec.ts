// The picture, the fields, the verdict, the graph and the working show one scene in every frame.
import { BOARD, boardMap, button, expect, open, test } from './app.ts';
import { recordPainting } from './canvas.ts';

test.use({ viewport: { width: 1920, height: 1080 } });

/** From now on, notes what each frame shows, just before it is painted. */
const watchFrames = (page) =>
  page.evaluate(() => {
    const text = (selector) => document.querySelector(selector).textContent.replace(/\s/g, '');
    const field = (name) => Number(document.querySelector(`[type=text][aria-label="${name}"]`).value);
    const look = () => ({
      y: field('Sphere 2 y'),
      radius: field('Sphere 2 radius'),
      outcome: document.querySelector('[data-outcome]').dataset.outcome,
      equation: text('.Graph-equation'),
      graph: text('.Graph-plot'),
      working: text('.StepList-steps'),
      time: Number(document.querySelector('[aria-label=Time]').value),
      circles: [...document.querySelectorAll('canvas')].flatMap(({ painted }) => painted),
    });
    // A resize observer runs after every animation callback of a frame, the app's included.
    const probe = document.body.appendChild(document.createElement('div'));
    probe.style.cssText = 'position: fixed; height: 1px';
    window.seen = [];
    new ResizeObserver(() => window.seen.push(look())).observe(probe);
    (function stir() {
      probe.style.width = probe.style.width === '1px' ? '2px' : '1px';
      requestAnimationFrame(stir);
    })();
  });

const hasCircle = (circles, { x, y }, radius) =>
  circles.some((circle) => Math.hypot(circle.x - x, circle.y - y, circle.radius - radius) < 2);

async function expectOneScene(page, at) {
  const frames = await page.evaluate(() => window.seen);
  const unit = at(1, 0).x - at(0, 0).x;
  for (const { y, radius, outcome, equation, graph, working, circles } of frames) {
    const R = Number((2 + radius).toFixed(9));
    expect(outcome).toBe(y < R ? 'hit' : y === R ? 'graze' : 'miss');
    // A smaller one is enlarged, to stay visible.
    if (radius > 0.3) expect(hasCircle(circles, at(8, y), radius * unit)).toBe(true);
    expect(Number(/([\d.]+)$/.exec(equation)[1])).toBeCloseTo(64 + y * y - R * R, 6);
    expect(graph.includes('t₂')).toBe(y < R);
    expect(working).toContain(`(0,0)−(8,${y})`);
    expect(working).toContain(`=2+${radius}=${R}`);
  }
  return new Set(frames.map(({ outcome }) => outcome));
}

test.beforeEach(async ({ page }) => {
  await recordPainting(page);
  await open(page, BOARD);
  await watchFrames(page);
});

test('during a drag across hit, graze and miss', async ({ page }) => {
  const at = await boardMap(page);
  await page.mouse.move(at(8, 3).x, at(8, 3).y);
  await page.mouse.down();
  for (const y of [3.5, 4, 4.5, 5, 5.5, 6, 5, 4, 6, 3]) {
    await page.mouse.move(at(8, y).x, at(8, y).y);
    await page.waitForFunction((wanted) => window.seen.at(-1).y === wanted, y);
  }
  expect(await expectOneScene(page, at)).toEqual(new Set(['hit', 'graze', 'miss']));
});

test('during a slider’s move', async ({ page }) => {
  const at = await boardMap(page);
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Sphere 2 radius' }).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 12 });
  await page.waitForFunction(() => window.seen.at(-1).outcome === 'miss');
  expect(await expectOneScene(page, at)).toContain('hit');
});

test('while a key is held', async ({ page }) => {
  const at = await boardMap(page);
  await button(page, 'Sphere 2').focus();
  await page.keyboard.down('ArrowUp');
  await page.waitForFunction(() => window.seen.at(-1).outcome === 'miss');
  expect(await expectOneScene(page, at)).toContain('hit');
});

test('during playback', async ({ page }) => {
  const at = await boardMap(page);
  await button(page, 'Play').click();
  await page.waitForFunction(() => window.seen.at(-1).time > 0.4);
  const frames = (await page.evaluate(() => window.seen)).filter(({ time }) => time > 0 && time < 0.4);
  expect(frames.length).toBeGreaterThan(1);
  for (const { time, circles } of frames)
    expect(hasCircle(circles, at(10 * time, 0), at(2, 0).x - at(0, 0).x)).toBe(true);
});
