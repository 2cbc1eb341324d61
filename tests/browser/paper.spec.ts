import { button, expect, open, test } from './app.ts';

// Fourteen problems of the seven later topics, in two variants.
const SHEET = '#sheet=2731-4530-0821';

const pagesOf = async (page) =>
  (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;

/** Stands in for the print dialog, and notes how many problems and answers were ready for it. */
const notePrints = (page) =>
  page.evaluate(() => {
    window.prints = [];
    window.print = () => {
      const count = (name) => document.querySelectorAll(`.Sheet-printed .Sheet-${name}`).length;
      window.prints.push([count('exercise'), count('worked')]);
      dispatchEvent(new Event('afterprint'));
    };
  });

test('Print, double-clicked or by Ctrl+P, shows progress and then prints everything once', async ({
  page,
}) => {
  await open(page, SHEET);
  await notePrints(page);
  await Promise.all([page.getByRole('progressbar').waitFor(), button(page, 'Print').dblclick()]);
  await expect.poll(() => page.evaluate('prints')).toEqual([[28, 28]]);
  await expect(page.locator('.Sheet-printed')).toHaveCount(0);
  await page.keyboard.press('Control+p');
  await expect.poll(() => page.evaluate('prints.length')).toBe(2);
  expect(await page.evaluate('prints[1]')).toEqual([28, 28]);
});

test('preparing the pages moves no button, and can be called off', async ({ page }) => {
  await open(page, '#sheet=2736-9190-0826');
  await notePrints(page);
  const place = await button(page, 'Print').boundingBox();
  const placeMeanwhile = await button(page, 'Print').evaluate(async (print) => {
    print.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await new Promise(requestAnimationFrame);
    const { x, y } = print.getBoundingClientRect();
    document.querySelector<HTMLElement>('[aria-label="Do not print"]').click();
    return { x, y };
  });
  expect(place).toMatchObject(placeMeanwhile);
  await expect(page.locator('.Sheet-printed')).toHaveCount(0);
  expect(await page.evaluate('prints')).toEqual([]);
});

test('the browser’s own Print gives the same pages as a page that was ready', async ({ page }) => {
  await open(page, '#sheet=1153-0822-0082');
  const atOnce = await pagesOf(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.Sheet-worked')).toHaveCount(16);
  expect(await pagesOf(page)).toBe(atOnce);
  expect(atOnce).toBeGreaterThan(10);
});

test('the later topics stay folded away until a sheet uses one', async ({ page }) => {
  await open(page, '#sheet=1011-0616-1322');
  const walls = page.getByRole('checkbox', { name: 'Walls' });
  await expect(walls).toBeHidden();
  await page.getByText('More topics').click();
  await walls.check();
  await expect(page).toHaveURL(/sheet=2\d{3}-/);
  await page.reload();
  await expect(walls).toBeChecked();
  await expect(page.getByText('hits a fixed wall')).toHaveCount(3);
});
