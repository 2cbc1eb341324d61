import { BOARD, box, button, expect, open, position, test, velocity } from './app.ts';

test('arrow keys work at once, glide diagonally, and do not stick or fight a field', async ({ page }) => {
  await open(page, BOARD);
  await page.keyboard.press('ArrowLeft');
  const [step] = await position(page);
  await page.keyboard.press('Shift+ArrowDown');
  expect([await position(page), await velocity(page)]).toEqual([
    [step, step * 10],
    [10, 0],
  ]);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowUp');
  await expect
    .poll(async () => (await position(page)).map((value, axis) => (axis ? value > 0 : value < 5 * step)))
    .toEqual([true, true]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const stopped = await position(page);
  await box(page, 'Sphere 2 x').press('ArrowLeft');
  await page.waitForTimeout(400);
  expect(await position(page)).toEqual(stopped);
  await page.keyboard.up('ArrowUp');
  await button(page, 'Target').press('ArrowUp');
  expect(await velocity(page)).toEqual([10, -step]);
});

test('Ctrl+Z undoes on Russian, Greek and AZERTY layouts', async ({ page }) => {
  await open(page, BOARD);
  for (const key of [
    { key: 'я', code: 'KeyZ' },
    { key: 'ζ', code: 'KeyZ' },
    { key: 'z', code: 'KeyW' },
  ]) {
    await page.keyboard.press('ArrowLeft');
    expect(await position(page)).not.toEqual([0, 0]);
    await page.locator('body').dispatchEvent('keydown', { ...key, ctrlKey: true });
    expect(await position(page)).toEqual([0, 0]);
  }
});

test('after a press on the working, arrows scroll it; and Page Down gives no lesson’s answer away', async ({
  page,
}) => {
  await open(page, BOARD);
  await page.getByRole('region', { name: 'Results' }).getByRole('term').first().click();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Undo')).toBeDisabled();
  await open(page, '#lesson=1&step=3');
  await page.keyboard.press('PageDown');
  await expect(button(page, 'Show the answer')).toBeVisible();
});
