import {
  BOARD,
  boardMap,
  box,
  button,
  centreOf,
  drag,
  expect,
  fromMenu,
  nextFrames,
  open,
  position,
  test,
  type,
  valueOf,
  valuesOf,
  velocity,
  verdict,
} from './app.ts';
import { coloursAt } from './canvas.ts';

test('a bare address plays a hit once, and a gesture takes over', async ({ page }) => {
  await open(page);
  await expect(verdict(page)).toContainText('t₀ = 0.5');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveValue('0');
});

test('the 2008 demo is the first example, and it opened on a miss', async ({ page }) => {
  await open(page);
  await fromMenu(page, 'Examples', 'The 2008 demo, aimed');
  await expect(verdict(page)).toContainText('t₀ ≈ 0.4618');
  await fromMenu(page, 'Examples', 'The 2008 demo as it opened');
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'miss');
  expect(await velocity(page)).toEqual([0, 123]);
  await expect(button(page, 'Examples')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  expect(await valueOf(page, 'Sphere 1 y')).toBeGreaterThan(200);
});

test('the canvas is green at the start, red at impact and blue at the end', async ({ page }) => {
  await open(page, BOARD);
  const at = await boardMap(page);
  expect(await coloursAt(page, at(-1, 0.5))).toEqual(['green']);
  expect(await coloursAt(page, at(4, 2))).toEqual(['red']);
  expect(await coloursAt(page, at(2.32, -7.76))).toEqual(['blue']);
});

test('each handle drags its own numbers, one undo step a gesture, and the camera keeps still', async ({
  page,
}) => {
  await open(page, BOARD);
  const at = await boardMap(page);
  await drag(page, at(0, 0), at(-2, 1), { release: false });
  await expect(box(page, 'Sphere 1 x')).toHaveValue('-2');
  await page.mouse.up();
  expect([await position(page), await velocity(page)]).toEqual([
    [-2, 1],
    [10, 0],
  ]);
  await drag(page, at(8, 1), at(9, -4));
  expect(await velocity(page)).toEqual([11, -5]);
  await drag(page, at(8, 3), at(7, 2));
  const knob = await centreOf(page, 'Arrow of sphere 2');
  const [origin, pull] = [at(0, 0), at(5, -2)];
  await drag(page, knob, { x: knob.x + pull.x - origin.x, y: knob.y + pull.y - origin.y });
  expect(await valuesOf(page, 'Sphere 2 x', 'Sphere 2 velocity x', 'Sphere 2 velocity y')).toEqual([
    7, 5, -2,
  ]);
  await drag(page, await centreOf(page, 'Rim of sphere 2'), at(7, 6));
  expect(await valueOf(page, 'Sphere 2 radius')).toBe(4);
  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await centreOf(page, 'Sphere 2')).toEqual({
    x: expect.closeTo(at(8, 3).x, 1),
    y: expect.closeTo(at(8, 3).y, 1),
  });
  await page.keyboard.press('Control+y');
  expect(await position(page)).toEqual([-2, 1]);
  await button(page, 'Reset').click();
  expect(await position(page)).toEqual([0, 0]);
});

test('pressing the stage aims, Escape cancels, and a release outside the window ends the drag', async ({
  page,
}) => {
  await open(page, BOARD);
  const at = await boardMap(page);
  await drag(page, at(-4, -4), at(-4, -4), { release: false });
  await expect.poll(() => velocity(page)).toEqual([-4, -4]);
  await page.keyboard.press('Escape');
  await page.mouse.move(at(-5, 2).x, at(-5, 2).y);
  await page.mouse.up();
  expect(await velocity(page)).toEqual([10, 0]);
  await drag(page, at(-4, -4), { x: -50, y: -50 });
  const released = await velocity(page);
  await page.mouse.move(at(5, -5).x, at(5, -5).y);
  await expect(button(page, 'Undo')).toBeEnabled();
  expect(await velocity(page)).toEqual(released);
});

test('a tap changes nothing, and a second tap reaches the sphere underneath', async ({ page }) => {
  await open(page, '#x1=0.123&x2=0.123&vx1=30&r1=0.01&r2=0.01');
  const stack = await centreOf(page, 'Sphere 1');
  await page.mouse.click(stack.x, stack.y);
  await page.mouse.click(stack.x, stack.y);
  await drag(page, stack, { x: stack.x + 60, y: stack.y });
  expect(await valueOf(page, 'Sphere 1 x')).toBe(0.123);
  expect(await valueOf(page, 'Sphere 2 x')).toBeGreaterThan(0.123);
});

test('a slider drag is one undo step', async ({ page }) => {
  await open(page, BOARD);
  const { x, y, width, height } = await page
    .getByRole('slider', { name: 'Sphere 1 velocity x' })
    .boundingBox();
  await drag(page, { x: x + width * 0.7, y: y + height / 2 }, { x: x + width * 0.2, y: y + height / 2 });
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'not-approaching');
  await button(page, 'Undo').click();
  expect(await velocity(page)).toEqual([10, 0]);
});

test('the wheel zooms about the pointer, and Fit comes back', async ({ page }) => {
  await open(page, BOARD);
  const [first, second] = [await centreOf(page, 'Sphere 1'), await centreOf(page, 'Sphere 2')];
  await page.mouse.move(Math.round(first.x), Math.round(first.y));
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await centreOf(page, 'Sphere 2')).x).toBeGreaterThan(second.x + 30);
  expect((await centreOf(page, 'Sphere 1')).x).toBeCloseTo(first.x, 0);
  await button(page, 'Fit').click();
  expect(await centreOf(page, 'Sphere 2')).toEqual(second);
});

test('from sphere 2, dragging still aims', async ({ page }) => {
  await open(page, `${BOARD}&vx2=-2`);
  const at = await boardMap(page);
  expect(await coloursAt(page, at(-1, -0.7))).toEqual(['green']);
  await page.getByRole('switch', { name: 'From sphere 2' }).click();
  // Sphere 1 has shrunk to a point, and sphere 2 has grown to radius 5.
  await expect.poll(() => coloursAt(page, at(8, -2))).not.toEqual([]);
  await expect.poll(() => coloursAt(page, at(-1, -0.7))).toEqual([]);
  await drag(page, at(12, 0), at(10, -3));
  expect(await velocity(page)).toEqual([8, -3]);
});

test('playing pauses at impact, and the graph scrubs', async ({ page }) => {
  await open(page, `${BOARD}&pause=1`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline).toContainText('t = 0');
  await button(page, 'Play').click();
  await expect(timeline).toContainText('t = t₀ = 0.4 distance = R = 5');
  await expect(button(page, 'Play')).toBeVisible();
  const tick = await page.locator('.Graph-plot text', { hasText: /^1$/ }).boundingBox();
  await page.mouse.click(tick.x + tick.width / 2, tick.y - 40);
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveValue('1');
});

test('the address follows the scene and the scene the address', async ({ page }) => {
  await open(page, BOARD);
  await box(page, 'Sphere 2 y').fill('5');
  await expect(page).toHaveURL(/#begin=1&format=\d&vx1=10&r1=2&x2=8&y2=5&r2=3&end=1$/);
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'graze');
  await page.evaluate(() => (location.hash = '#vx1=oops'));
  await expect(page.getByRole('alert')).toContainText('vx1 is “oops”');
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'graze');
  await page.evaluate(() => (location.hash = '#x2=1&lang=fr'));
  await expect(verdict(page)).toContainText('Elles se chevauchent');
});

test('an idle page draws nothing', async ({ page }) => {
  await open(page, BOARD);
  await page.keyboard.press('ArrowUp');
  await page.waitForTimeout(1000);
  await nextFrames(page);
  const work = await page.evaluate(async () => {
    let count = 0;
    CanvasRenderingContext2D.prototype.clearRect = window.requestAnimationFrame = () => count++;
    new MutationObserver(() => count++).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    await new Promise((done) => setTimeout(done, 600));
    return count;
  });
  expect(work).toBe(0);
});

test('a slider keeps its length when its number grows long', async ({ page }) => {
  await open(page, `${BOARD}&tab=bounce&model=impulse`);
  const slider = page.getByRole('slider', { name: 'Sphere 2 mass' });
  const before = await slider.boundingBox();
  await slider.press('End');
  await expect(box(page, 'Sphere 2 mass')).toHaveValue('1000000');
  expect(await slider.boundingBox()).toEqual({ ...before, width: expect.closeTo(before.width, 0) });
});

test('a press that overwrites a typed velocity says so, and can be taken back', async ({ page }) => {
  await open(page, BOARD);
  const { x, y } = (await boardMap(page))(-4, -4);
  await page.mouse.click(x, y);
  await expect(page.getByRole('status')).toContainText('was (10, 0) and is now (−4, −4)');
  await button(page, 'Undo the aim').click();
  expect(await velocity(page)).toEqual([10, 0]);
});

test('a typed value, and an undone Reset, keep both spheres in view', async ({ page }) => {
  await open(page, BOARD);
  await type(page, 'Sphere 2 x', '5000');
  await type(page, 'Sphere 1 velocity x', '9000');
  await button(page, 'Reset').click();
  await button(page, 'Undo').click();
  await expect(page.locator('[data-handle^=sphere]:not([data-parked])')).toHaveCount(2);
  await expect(page.getByRole('slider', { name: 'Sphere 1 velocity x' })).toHaveValue('9000');
});

test('a drag from inside a disc moves it, and sphere 2’s knob starts from rest', async ({ page }) => {
  await open(page, BOARD);
  const at = await boardMap(page);
  const [rim, centre] = [await centreOf(page, 'Rim of sphere 1'), at(0, 0)];
  const inside = { x: rim.x + 12 * Math.sign(centre.x - rim.x), y: rim.y };
  await drag(page, inside, { x: inside.x, y: inside.y + 60 });
  expect(await valueOf(page, 'Sphere 1 radius')).toBe(2);
  expect(await valueOf(page, 'Sphere 1 y')).toBeLessThan(0);
  const knob = await centreOf(page, 'Arrow of sphere 2');
  await drag(page, knob, { x: knob.x + 8, y: knob.y });
  expect(await valueOf(page, 'Sphere 2 velocity x')).toBeLessThan(1);
});

test('the parabola does not jump up and down as the results change form during a drag', async ({ page }) => {
  await open(page, '#x1=200&y1=200&vx1=240&vy1=180&r1=25&x2=320&y2=320&r2=13&coords=maths&dims=3&z2=5');
  const results = page.getByRole('region', { name: 'Results' });
  const height = async () => (await results.boundingBox()).height;
  const atRest = await height();
  const start = await centreOf(page, 'Sphere 1');
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  const heights = [];
  for (let step = 1; step <= 30; step++) {
    await page.mouse.move(start.x + step * 4, start.y + step * 3);
    await nextFrames(page);
    heights.push(await height());
  }
  await page.mouse.up();
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'miss');
  await expect.poll(height).toBeLessThan(atRest);
});
