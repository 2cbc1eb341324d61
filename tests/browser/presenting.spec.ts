import { BOARD, box, button, centreOf, expect, open, test, type, valueOf, verdict } from './app.ts';
import { paintedWords, recordPainting } from './canvas.ts';

test.use({ viewport: { width: 1920, height: 1080 } });

const lines = (page) => page.getByRole('region', { name: 'Derivation' }).locator('> div:has(math, h2)');
const bar = (page) => page.getByRole('navigation', { name: 'Presentation' });

test('any clicker builds the solution a line at a time, and moves nothing', async ({ page }) => {
  await open(page, BOARD);
  await button(page, 'Present').click();
  await expect(lines(page)).toHaveCount(0);
  await expect(verdict(page)).toHaveCount(0);
  for (const key of ['PageDown', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowLeft', 'F5'])
    await page.keyboard.press(key);
  await expect(lines(page)).toHaveCount(3);
  for (let count = 3; count < 16; count++) {
    await page.keyboard.press('PageDown');
    await expect(lines(page).nth(count)).toBeInViewport({ ratio: 0.95 });
    await expect(lines(page).nth(count - 1)).toBeInViewport();
  }
  await expect(verdict(page)).toContainText('0.4');
  await page.keyboard.press('PageDown');
  await expect(button(page, 'Next')).toBeDisabled();
  await button(page, 'Leave').click();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('nothing is smaller than 28 px', async ({ page }) => {
  await recordPainting(page);
  await open(page, BOARD);
  await button(page, 'Present').click();
  await button(page, 'Whole solution').click();
  const small = await page.locator('main').evaluate((main) =>
    [...main.querySelectorAll('p, h2, dt, dd, math, text, output')]
      .filter((element) => element.getBoundingClientRect().width > 1)
      .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 27.5)
      .map((element) => `${element.textContent} ${getComputedStyle(element).fontSize}`),
  );
  const words = (await paintedWords(page)).flat();
  expect(words.length).toBeGreaterThan(10);
  expect([...small, ...words.filter(({ size }) => size < 27.5)]).toEqual([]);
});

test('Page Down keeps a typed guess', async ({ page }) => {
  await open(page, `${BOARD}&reveal=0`);
  await button(page, 'Present').click();
  await box(page, 'At what time t₀?').fill('0.3');
  for (let times = 0; times < 2; times++) await page.keyboard.press('PageDown');
  await expect(page.getByRole('region', { name: 'Predict' })).toContainText('0.4 Guess: 0.3');
});

test('one Page Down too many is taken back by Page Up', async ({ page }) => {
  await open(page, BOARD);
  await button(page, 'My scenes').click();
  await button(page, 'Save this scene').click();
  await open(page, `${BOARD}&x2=7.5`);
  await button(page, 'Present').click();
  await button(page, 'Whole solution').click();
  await page.keyboard.press('PageDown');
  await expect(bar(page)).toContainText('Scene 1');
  await page.keyboard.press('PageUp');
  await expect(bar(page)).not.toContainText('Scene 1');
  const { x } = await centreOf(page, 'Sphere 1');
  await page.keyboard.press('Shift+ArrowRight');
  expect((await centreOf(page, 'Sphere 1')).x).toBeGreaterThan(x);
  await page.keyboard.press('Escape');
  expect(await valueOf(page, 'Sphere 2 x')).toBe(7.5);
});

test('Escape gives nothing away, F5 goes on, and a rehearsal is not where the class starts', async ({
  page,
}) => {
  await open(page, BOARD);
  await button(page, 'Present').click();
  for (let times = 0; times < 2; times++) await page.keyboard.press('PageDown');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('0.4');
  await page.keyboard.press('F5');
  await expect(lines(page)).toHaveCount(2);
  await button(page, 'Whole solution').click();
  await button(page, 'Leave').click();
  await button(page, 'Present').click();
  await expect(page.locator('main')).not.toContainText('0.4');

  await open(page, '#lesson=1&step=3');
  await button(page, 'Show the answer').click();
  await button(page, 'Present').click();
  await expect(verdict(page)).toHaveCount(0);
});

test('on a phone the newest line is in sight, and neither Escape, Next nor a reload gives the answer', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, '#page=impact&m1=2m&m2=km&ux1=u&ux2=0&e=1/2&fact1=turns1&find=letter.k');
  await button(page, 'Present').click();
  for (let times = 0; times < 11; times++) await page.keyboard.press('PageDown');
  const [line, next] = [
    await page.locator('[aria-current=step]').boundingBox(),
    await button(page, 'Next').boundingBox(),
  ];
  expect(line.y + line.height).toBeLessThanOrEqual(next.y);
  const headline = page.locator('[data-status]');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeVisible();
  await expect(headline).toHaveText('Find k.');
  await page.keyboard.press('PageDown');
  await expect(lines(page)).toHaveCount(11);
  await page.reload();
  await expect(button(page, 'Present')).toBeVisible();
  await expect(headline).toHaveText('Find k.');
});

test('the clicker passes through a saved lesson step, and finds an edited scene as it was left', async ({
  page,
}) => {
  for (const link of ['#lesson=1&step=3', BOARD]) {
    await open(page, link);
    await button(page, 'My scenes').click();
    await button(page, 'Save this scene').click();
  }
  await page.keyboard.press('Escape');
  await type(page, 'Sphere 2 x', '7.5');
  await button(page, 'Present').click();
  await page.keyboard.press('PageUp');
  await expect(page.getByText('Step 3 of 9')).toBeVisible();
  for (let times = 0; times < 2; times++) await page.keyboard.press('PageDown');
  await expect(bar(page)).toContainText('Scene 2');
  await button(page, 'Leave').click();
  expect(await valueOf(page, 'Sphere 2 x')).toBe(7.5);
});
