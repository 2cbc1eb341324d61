// Whatever was made survives a reload at any moment, and whatever replaces it can be taken back.
import {
  BOARD,
  box,
  button,
  centreOf,
  expect,
  fromMenu,
  HOSTED,
  open,
  openCourse,
  test,
  type,
  valueOf,
  velocity,
  verdict,
} from './app.ts';
import { expectNoViolations } from './axe.ts';

const SHEET = '#sheet=1011-0616-1322&onscreen=1';
const predict = (page) => page.getByRole('switch', { name: 'Predict' });
const firstProblem = (page) => page.locator('.Sheet-exercise').first();

test('a reload straight after an edit, or during playback, keeps the edit and its Undo', async ({ page }) => {
  await open(page, BOARD);
  await type(page, 'Sphere 2 y', '1');
  await type(page, 'Sphere 2 y', '2');
  await page.reload();
  await expect(box(page, 'Sphere 2 y')).toHaveValue('2');
  await type(page, 'Sphere 2 y', '4');
  await button(page, 'Play').click();
  await page.reload();
  await expect(box(page, 'Sphere 2 y')).toHaveValue('4');
  await button(page, 'Undo').click();
  await expect(box(page, 'Sphere 2 y')).toHaveValue('2');
});

test('a reload keeps the class’s guesses, even one half typed', async ({ page }) => {
  await open(page, `${BOARD}&reveal=0`);
  await page.getByRole('radio', { name: 'Yes' }).check();
  await box(page, 'At what time t₀?').fill('0.3');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Yes' })).toBeChecked();
  await expect(box(page, 'At what time t₀?')).toHaveValue('0.3');
});

test('the zoom survives a reload, and travels in the link', async ({ page, context }) => {
  await open(page, BOARD);
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, 300);
  await expect(page).toHaveURL(/viewx/);
  const { x } = await centreOf(page, 'Sphere 2');
  const other = await context.newPage();
  await other.goto(page.url());
  await page.reload();
  for (const tab of [page, other]) expect((await centreOf(tab, 'Sphere 2')).x).toBeCloseTo(x, 0);
});

test('Undo and Back each bring back a replaced scene whole, its answer still hidden', async ({ page }) => {
  await open(page, `${BOARD}&y2=4.5&reveal=0`);
  for (const takeBack of [() => button(page, 'Undo').click(), () => page.goBack()]) {
    await button(page, 'Share').click();
    await page.getByLabel('Open a link').fill(`${HOSTED}#vx1=3&x2=40`);
    await page.keyboard.press('Enter');
    await expect(verdict(page)).toBeVisible();
    await takeBack();
    await expect(box(page, 'Sphere 2 y')).toHaveValue('4.5');
    await expect(predict(page)).toBeChecked();
    await expect(verdict(page)).toHaveCount(0);
  }
});

test('Back leaves a link’s language behind, and keeps a chosen one', async ({ page }) => {
  await open(page, BOARD);
  const html = page.locator('html');
  await page.evaluate(() => (location.hash = '#x2=1&lang=fr'));
  await expect(html).toHaveAttribute('lang', 'fr');
  await page.goBack();
  await expect(html).toHaveAttribute('lang', 'en');
  await button(page, 'Lessons').click();
  await fromMenu(page, 'More', 'Settings');
  await page.getByRole('radio', { name: 'Français' }).check();
  await page.keyboard.press('Escape');
  await page.goBack();
  await expect(verdict(page)).toContainText('Elles se touchent');
});

test('a sheet’s answers survive a reload, and a new visit asks whose turn it is', async ({
  page,
  context,
}) => {
  await open(page, SHEET, HOSTED);
  await firstProblem(page).getByRole('textbox').fill('25');
  await page.keyboard.press('Enter');
  await firstProblem(page).getByRole('textbox').fill('-10');
  await page.reload();
  await expect(firstProblem(page).getByRole('textbox')).toHaveValue('-10');
  const later = await context.newPage();
  await open(later, SHEET, HOSTED);
  await expect(later.getByRole('heading', { name: 'Whose turn is it?' })).toBeVisible();
  await expectNoViolations(later, 'whose turn');
  await later.getByRole('button', { name: /^No name yet/ }).click();
  await expect(firstProblem(later).getByRole('textbox')).toHaveValue('-10');
});

test('in another site’s frame, the sheet does not promise that answers stay', async ({ page }) => {
  const frame = await openCourse(page, `<iframe src="${HOSTED}${SHEET}&embed=1"></iframe>`);
  // Chromium may block a frame's storage outright, which has a message of its own.
  await expect(frame.getByText(/may forget your answers|answers are not saved/)).toBeVisible();
  await expect(frame.getByText('answers stay')).toHaveCount(0);
});

test('"Show me" keeps a half-typed answer, the place on the sheet and the user’s own scene', async ({
  page,
}) => {
  await open(page, `${BOARD}&y2=4.5`);
  await page.evaluate((hash) => (location.hash = hash), SHEET);
  const last = page.locator('.Sheet-exercise').last();
  await last.getByRole('textbox').fill('12');
  await button(last, 'Show me').click();
  await page.reload();
  await button(page, 'Back to the sheet').click();
  await expect(last.getByRole('textbox')).toHaveValue('12');
  await expect(last).toBeInViewport();
  await button(page, 'Explore').click();
  expect(await valueOf(page, 'Sphere 2 y')).toBe(4.5);
});

test('Back brings the assigned sheet back after "New problems"', async ({ page }) => {
  await open(page, SHEET);
  const number = box(page, 'Sheet number');
  await button(page, 'New problems').dblclick();
  await expect(number).not.toHaveValue('1011-0616-1322');
  await page.goBack();
  await expect(number).toHaveValue('1011-0616-1322');
});

test('the click after "Place a ghost" places it, and aims nothing', async ({ page }) => {
  await open(page, `${BOARD}&reveal=0`);
  await button(page, 'Place a ghost').click();
  const { x, y } = await centreOf(page, 'Sphere 1');
  await page.mouse.click(x - 90, y + 70);
  expect(await velocity(page)).toEqual([10, 0]);
  expect(Math.abs((await centreOf(page, 'Your guess')).x - (x - 90))).toBeLessThan(10);
});

test('a reload that loses the history entry keeps the work, and a script’s address still opens', async ({
  page,
}) => {
  await open(page, BOARD);
  await page.addInitScript(() => history.replaceState(null, ''));
  await button(page, 'Play').click();
  await type(page, 'Sphere 2 y', '4');
  await page.reload();
  await expect(box(page, 'Sphere 2 y')).toHaveValue('4');
  await expect(button(page, 'Undo')).toBeEnabled();
  await expect(page).toHaveURL(/y2=4/);
  await page.waitForTimeout(500);
  await page.evaluate(() => history.replaceState(null, '', '#x2=8&y2=7'));
  await page.reload();
  await expect(box(page, 'Sphere 2 y')).toHaveValue('7');
});
