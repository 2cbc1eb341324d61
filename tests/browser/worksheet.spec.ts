import { box, button, expect, open, test, verdict } from './app.ts';

// Its first problem: velocity (0, −5) and radius 2, against radius 4 at (0, −10).
const SHEET = '#sheet=1011-0616-1322';

test('a sheet is done on screen step by step, and "Show me" loses nothing', async ({ page }) => {
  await open(page, `${SHEET}&onscreen=1`);
  const problem = page.locator('.Sheet-exercise').first();
  const answer = async (text) => {
    await problem.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  for (const text of ['25', '100']) await answer(text);
  await expect(problem).toContainText('The sign of b is wrong');
  for (const text of ['−100', '64', '3 600']) await answer(text);
  await button(problem, 'They hit').click();
  await button(problem, 'Show me').click();
  await expect(verdict(page)).toContainText('0.8');
  await button(page, 'Back to the sheet').click();
  await expect(page).toHaveURL(/sheet=/);
  await button(problem, 'Show me').click();
  await expect(page).toHaveURL(/vy1=-5/);
  await page.goBack();
  await answer('4/5');
  await expect(problem).toContainText('All correct.');
});

test('printing gives every variant, and no key, with the title as text', async ({ page }) => {
  await open(page, SHEET);
  await page.getByRole('radiogroup', { name: 'Class variants' }).getByRole('radio', { name: '2' }).check();
  await box(page, 'Title').fill('<i>5B</i>');
  await expect(page.getByText('Variant A')).toBeVisible();
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages.length).toBe(4);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.Sheet-paper h2')).toHaveText(['<i>5B</i>', '<i>5B</i>']);
  await expect(page.getByRole('navigation')).toBeHidden();
});
