import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CHASE } from '../support/staged.ts';
import { BOARD, box, button, centreOf, downloadFrom, drag, expect, open, show, test, type } from './app.ts';

const problems = JSON.parse(readFileSync(new URL('../samples/problems.json', import.meta.url), 'utf8'));
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const HEAD_ON = '#page=impact&m1=2&ux1=6&m2=1&ux2=-3&e=0.5';
const quantity = (page, name) => page.locator(`[data-quantity="${name}"]`);
const shows = (page, name, value) =>
  expect(quantity(page, name)).toHaveAttribute('data-value', String(value));
const numberOf = async (page, name) => Number(await quantity(page, name).getAttribute('data-value'));
const status = (page) => page.locator('[data-status]');
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const tab = (page, name) => page.getByRole('tab', { name, exact: true });

test('the published problems show their answers, and again after their link is rewritten', async ({
  page,
}) => {
  for (const { link, expected } of problems.filter((each) => each.link.includes('page=impact'))) {
    await show(page, `#${link}`);
    await button(page, 'Share').click();
    const written = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
    await page.keyboard.press('Escape');
    expect(written).toMatch(/#begin=1&format=\d&page=impact&.*&end=1$/);
    await show(page, '#page=impact');
    await show(page, new URL(written).hash);
    for (const [name, value] of Object.entries(expected))
      expect(await numberOf(page, name), name).toBeCloseTo(value, 9);
  }
});

test('one given too many is a conflict that offers to find another, and Undo brings it back', async ({
  page,
}) => {
  await open(page, HEAD_ON);
  await expect(box(page, 'Sphere 1 velocity after')).toHaveAttribute('placeholder', '1.5');
  await type(page, 'Sphere 1 velocity after', '2');
  await page.reload();
  await expect(status(page)).toHaveAttribute('data-status', 'conflict');
  await button(page, 'Find e').dblclick();
  await shows(page, 'e', 1 / 3);
  await expect(box(page, 'Restitution')).toHaveAttribute('placeholder', '1/3');
  await button(page, 'Undo').click();
  await expect(box(page, 'Restitution')).toHaveValue('0.5');

  // Blanking a box by hand ends it as well.
  await type(page, 'Sphere 1 velocity after', '');
  await type(page, 'Sphere 2 velocity after', '3');
  await type(page, 'Sphere 2 mass', '');
  await shows(page, 'm2', 2.5);
  await type(page, 'Restitution', '1.2');
  await expect(page.getByRole('alert')).toContainText('would make energy');
});

test('an arrow moves by drag and by key, and a slider by key, each as one step of Undo', async ({ page }) => {
  await open(page, HEAD_ON);
  const from = await centreOf(page, 'Arrow u₁');
  await drag(page, from, { x: from.x - 35, y: from.y });
  await expect(box(page, 'Sphere 1 velocity before')).toHaveValue('4');
  await page.keyboard.press('ArrowRight');
  await expect(box(page, 'Sphere 1 velocity before')).toHaveValue('4.5');
  await box(page, 'Restitution').focus();
  await page.getByRole('slider', { name: 'Restitution' }).press('ArrowRight');
  await expect(box(page, 'Restitution')).toHaveValue('0.55');
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await shows(page, 'v1.x', 1.5);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a chain carries exact velocities on, and is saved whole', async ({ page }) => {
  await open(page, '#page=impact&m1=0.3&m2=0.2&ux1=3&ux2=-2&e=0.8');
  await button(page, 'Next impact').click();
  await button(page, 'Sphere 2 meets a wall').click();
  await type(page, 'Restitution', '0.7');
  await shows(page, 'v2.x', -2.38);
  await expect(status(page)).toContainText('Spheres 1 and 2 will meet again');
  await button(page, 'My scenes').click();
  await page.keyboard.type('Wall\n');
  await open(page, BOARD);
  await button(page, 'My scenes').click();
  await button(page, 'Wall').click();
  await shows(page, 'v2.x', -2.38);
  await button(page.getByRole('group', { name: 'Impacts' }), 'Impact 1').click();
  await shows(page, 'v2.x', 3.4);
});

test('Explore’s bounce opens here with the same results', async ({ page }) => {
  await open(page, `${BOARD}&tab=bounce&model=impulse&m2=3&e=0.5`);
  await button(page, 'Solve it on the Impact page').click();
  // n = (−0.8, −0.6), so j = 1.5 × 8 / (4/3).
  await shows(page, 'impulse', 9);
  await shows(page, 'v2.y', 1.8);
  await open(page, `${BOARD}&tab=bounce`);
  await button(page, 'Solve it on the Impact page').click();
  await shows(page, 'v1.x', -2.8);
  await shows(page, 'v1.y', -9.6);
});

test('trials find e, survive a reload, and download for a French spreadsheet', async ({ page }) => {
  await open(page, `${HEAD_ON}&panel=trials`);
  await button(page, 'Record').dblclick();
  await type(page, 'Sphere 1 velocity before', '1.5');
  await button(page, 'Record').click();
  await expect(page.getByText('Best straight line')).toHaveText(/gradient\s=\s0.5, intercept\s=\s0/);
  await button(page, 'Clear the table').click();
  await button(page, 'Undo').last().click();
  await open(page, '#page=impact&panel=trials&lang=fr');
  const csv = readFileSync(await (await downloadFrom(page, 'Télécharger en CSV')).path(), 'utf8');
  expect(csv).toMatch(
    /^\ufeffEssai;m₁ \(kg\);.*\r\n1;2;1;0,5;6;-3;1,5;6;.*\r\n2;2;1;0,5;1,5;-3;-0,75;1,5;.*\r\n$/,
  );
});

test('Predict hides the answer everywhere, and the clicker builds it up', async ({ page, context }) => {
  await open(page, `${HEAD_ON}&reveal=0`);
  const answers = /1\.5|20\.25/;
  await expect(page.locator('[data-quantity]')).toHaveCount(0);
  for (const name of ['Graphs', 'Trials', 'Answer']) {
    await tab(page, name).click();
    expect(
      (await page.locator('main').innerHTML()).replace(
        / (style|width|points|d|x|y|cx|cy|r|stroke-[a-z]+|font-size)="[^"]*"/g,
        '',
      ),
    ).not.toMatch(answers);
  }
  await button(page, 'Share').click();
  const svg = readFileSync(await (await downloadFrom(page, 'Stage SVG')).path(), 'utf8');
  expect(svg).toMatch(/v₁\s=\s\?/);
  await page.keyboard.press('Escape');
  for (let level = 0; level < 2; level++) await page.keyboard.press('PageDown');
  await shows(page, 'v1.x', 1.5);
  await expect(quantity(page, 'energy.lost')).toHaveCount(0);

  const board = await context.newPage();
  await open(board, HEAD_ON);
  await button(board, 'Present').click();
  const diagram = board.locator('[data-stage]');
  for (let line = 0; line < 9; line++) await board.keyboard.press('PageDown');
  await expect(diagram).not.toContainText('1.5');
  await board.keyboard.press('PageDown');
  await expect(diagram).toContainText('1.5');
});

test('a class predicts a second meeting, slides e to a boundary, and watches the chase', async ({ page }) => {
  await open(page, `#page=impact&${CHASE}&fact1=i2.again&find=e&reveal=0`);
  const press = async (name, share) => {
    const { x, y, width, height } = await page.getByRole('slider', { name }).boundingBox();
    await page.mouse.click(x + 10 + share * (width - 20), y + height / 2);
  };
  await expect(page.locator('main')).not.toContainText('3/5');
  await press(/^Where the change comes/, 0.58);
  for (let level = 0; level < 3; level++) await page.keyboard.press('PageDown');
  await expect(page.getByRole('region', { name: 'Predict' })).toContainText(/e\s=\s0.58 ✓/);

  const slider = page.getByRole('slider', { name: 'Try a value of e' });
  await press('Try a value of e', 0.34);
  await expect(slider).toHaveAttribute('aria-valuetext', /^e\s=\s1\/3, P stops$/);
  await button(page, 'Other results').or(page.getByText('Other results')).click();
  await expect(page.locator('output').first()).toHaveText(/^=\s0$/);
  await expect(page.locator('[data-asked=e]')).toHaveAttribute('data-range', '[0,0.6)');
  await page.reload();
  await expect(page.locator('.Timeline-impactMark')).toHaveText(['1', '2']);
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await expect(page.getByRole('slider', { name: 'Time' })).toHaveAttribute(
    'aria-valuetext',
    'they meet again',
  );
  await button(page, 'Undo').click();
  await expect(slider).toHaveAttribute('aria-valuetext', /^e\s=\s0.5, P turns back/);
});

test('it plays through the contact, prints, and embeds', async ({ page }) => {
  await open(page, HEAD_ON);
  await button(page, 'Play').click();
  await expect(page.getByRole('slider', { name: 'Time', exact: true })).toHaveValue('1');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/^Eliminate/).last()).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await open(page, `${HEAD_ON}&embed=1`);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'Open the full app' })).toHaveAttribute('href', /page=impact/);
});

test('switching the kind of impact and back loses no given', async ({ page }) => {
  await open(page, '#page=impact&m1=4&m2=3&uspeed1=15&uangle1=arcsin0.8&ux2=-12&e=0.5');
  for (const kind of ['Wall: bounce', 'Wall: stick', 'Spheres bounce']) {
    await choose(page, 'What happens', kind);
    await choose(page, 'How they move', kind === 'Wall: bounce' ? 'Oblique: x, y' : 'Oblique: angles');
  }
  await shows(page, 'v1.x', -4.5);
  await expect(box(page, 'Sphere 1 velocity before angle')).toHaveValue('atan(4/3)');
  await choose(page, 'How they move', 'Direct');
  await expect(box(page, 'Sphere 1 velocity before')).toHaveValue('9');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('a finger drags an arrow without scrolling the page', async ({ page, context }) => {
    await open(page, '#page=impact&m1=1&m2=1&ux1=4&uy1=2&ux2=0&e=1');
    const [from, touch] = [await centreOf(page, 'Arrow u₁'), await context.newCDPSession(page)];
    for (const [type, by] of [['touchStart', 0], ['touchMove', 30], ['touchMove', 90], ['touchEnd']])
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x: from.x, y: from.y + by }],
      });
    await expect(box(page, 'Sphere 1 velocity before y')).toHaveValue(/^-/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('every panel fits the width and passes axe', async ({ page }) => {
    await open(page, '#page=impact&m1=2&m2=3&ux1=3&uy1=1&ux2=-1&uy2=2&vx1=1&vy1=3&lasts=0.1&lang=fr');
    await page.evaluate(readFileSync(AXE, 'utf8'));
    for (const name of ['Réponse', 'Graphiques', 'Essais']) {
      await tab(page, name).tap();
      if (name === 'Essais') await button(page, 'Relever').tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const { violations } = await page.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  });
});

test('the graph’s cursor follows the timeline', async ({ page }) => {
  await open(page, '#page=impact&panel=graphs');
  const cursor = page.getByRole('img', { name: /^Velocity/ }).locator('[stroke="var(--end)"]');
  const start = (await cursor.boundingBox()).x;
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await expect.poll(async () => (await cursor.boundingBox()).x).toBeGreaterThan(start + 250);
});
