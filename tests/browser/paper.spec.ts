import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { SHEET_TOPICS } from '../../src/teaching/sheet-plan.ts';
import { button, expect, open, show, test } from './app.ts';

// Fourteen problems of the seven later topics, in two variants.
const SHEET = '#sheet=2731-4530-0821';

const pagesOf = async (page, format = 'A4') =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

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
  await expect.poll(() => page.evaluate('prints')).toEqual([[28, 0]]);
  await expect(page.locator('.Sheet-printed')).toHaveCount(0);
  await page.keyboard.press('Control+p');
  await expect.poll(() => page.evaluate('prints.length')).toBe(2);
  await button(page, 'Print the key').click();
  await expect
    .poll(() => page.evaluate('prints.slice(1)'))
    .toEqual([
      [28, 0],
      [0, 28],
    ]);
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
  await expect(page.locator('.Sheet-printed .Sheet-exercise')).toHaveCount(16);
  await expect(page.locator('.Sheet-printed')).not.toContainText('1153');
  expect(await pagesOf(page)).toBe(atOnce);
});

test('each variant starts on a new leaf, on A4 and on Letter', async ({ page }) => {
  for (const count of [1, 4, 7]) {
    const number = writeSheetNumber({ topics: SHEET_TOPICS, level: 3, count, variants: 2, seed: 5 });
    await show(page, `#sheet=${number}`);
    await page.emulateMedia({ media: 'print' });
    await page.locator('.Sheet-printed').waitFor();
    const variant = page.locator('.Sheet-printed > *');
    const hide = (place) =>
      variant.evaluateAll(
        (all, hidden) => all.forEach((each, at) => (each.style.display = at === hidden ? 'none' : '')),
        place,
      );
    for (const format of ['A4', 'Letter']) {
      await hide(-1);
      const both = await pagesOf(page, format);
      await hide(0);
      const first = both - (await pagesOf(page, format));
      expect([first > 0, first % 2], `${count} on ${format}`).toEqual([true, 0]);
    }
    await page.emulateMedia({ media: 'screen' });
  }
});

test('a topic of any course is ticked at once, and kept', async ({ page }) => {
  await open(page, '#sheet=1011-0616-1322');
  const walls = page
    .getByRole('group', { name: 'Further mechanics' })
    .getByRole('checkbox', { name: 'Walls' });
  await walls.check();
  await expect(page).toHaveURL(/sheet=2\d{3}-/);
  await page.reload();
  await expect(walls).toBeChecked();
  await expect(page.getByText('hits a fixed wall')).toHaveCount(3);
});
