import {
  BOARD,
  boardMap,
  box,
  button,
  centreOf,
  expect,
  HOSTED,
  open,
  openCourse,
  position,
  test,
  velocity,
  verdict,
} from './app.ts';
import { fingersOn, PHONE } from './fingers.ts';

test.use(PHONE);

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * 0.3, y: y + height / 2 };
};

test('a finger drags and aims, and two pinch without aiming', async ({ page }) => {
  await open(page, BOARD);
  const [at, { touch }] = [await boardMap(page), await fingersOn(page)];
  await touch('touchStart', at(0, 0));
  await touch('touchMove', at(-2, -2));
  await touch('touchEnd');
  await expect.poll(() => position(page)).toEqual([-2, -2]);
  await page.touchscreen.tap(at(3, -6).x, at(3, -6).y);
  await expect.poll(() => velocity(page)).toEqual([5, -4]);

  const gap = async () => (await centreOf(page, 'Sphere 2')).x - (await centreOf(page, 'Sphere 1')).x;
  const before = await gap();
  await touch('touchStart', at(-2, 4));
  await touch('touchStart', at(-2, 4), at(10, -6));
  await touch('touchMove', at(1, 1.5), at(7, -3.5));
  await touch('touchEnd');
  await expect.poll(gap).toBeCloseTo(before / 2, 0);
  expect([await velocity(page), await page.evaluate(() => scrollY)]).toEqual([[5, -4], 0]);
});

test('a palm does not end a finger’s drag, or a pen’s', async ({ page }) => {
  await open(page, BOARD);
  const [at, { touch, pen }] = [await boardMap(page), await fingersOn(page)];
  await touch('touchStart', at(0, 0));
  await touch('touchMove', at(0, 2));
  await touch('touchStart', at(0, 2), at(10, -6));
  await touch('touchMove', at(1, 3), at(10, -6));
  await touch('touchEnd');
  await expect.poll(() => position(page)).toEqual([1, 3]);
  await button(page, 'Reset').tap();
  await pen('mousePressed', at(0, 0));
  await pen('mouseMoved', at(0, 2));
  await touch('touchStart', at(10, -6));
  await pen('mouseMoved', at(1, -3));
  await pen('mouseReleased', at(1, -3));
  await touch('touchEnd');
  expect([await position(page), await velocity(page)]).toEqual([
    [1, -3],
    [10, 0],
  ]);
});

test('a swipe up from a slider or the graph scrolls, and one along a slider slides', async ({ page }) => {
  await open(page, BOARD);
  const { swipe } = await fingersOn(page);
  const slider = page.getByRole('slider', { name: 'Sphere 1 velocity y' });
  await swipe(await middleOf(slider), 60, 4);
  await expect(button(page, 'Undo')).toBeEnabled();
  await button(page, 'Undo').tap();
  for (const start of [slider, page.locator('.Graph-plot').last()]) {
    await start.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const from = await middleOf(start);
    await swipe(from, 6, -120);
    await expect.poll(async () => (await middleOf(start)).y).toBeLessThan(from.y - 50);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveValue('0');
});

test('in an embed, handles drag and the rest scrolls the course page', async ({ page }) => {
  const frame = await openCourse(
    page,
    `<meta name="viewport" content="width=device-width"><iframe style="width: 95%; height: 600px"
      src="${HOSTED}${BOARD}&embed=1"></iframe><div style="height: 3000px"></div>`,
  );
  const [at, { swipe }] = [await boardMap(frame), await fingersOn(page)];
  await swipe(at(8, 3), 0, -70);
  await expect(verdict(frame)).toHaveAttribute('data-outcome', 'miss');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(frame, 'Reset').tap();
  await swipe(at(10, -7), 0, -100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(verdict(frame)).toContainText('0.4');
});

test('a slider, the stage and the equation are seen together', async ({ page }) => {
  await open(page, BOARD);
  for (const part of [
    page.getByRole('slider', { name: 'Sphere 1 velocity x' }),
    page.getByRole('region', { name: 'Stage' }),
    page.locator('.EquationStrip-strip math').first(),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test('√, / and − are a tap away', async ({ page }) => {
  await open(page, BOARD);
  const field = box(page, 'Sphere 1 velocity y');
  await field.tap();
  await field.fill('');
  for (const [sign, digit] of [
    ['−', ''],
    ['√', '3'],
    ['/', '2'],
  ]) {
    await page.locator('.SignKeys-keys button', { hasText: sign }).tap();
    await page.keyboard.type(digit);
  }
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue(/^[−-]√3\/2$/);
});
