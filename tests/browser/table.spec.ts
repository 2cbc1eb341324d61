import {
  box,
  button,
  centreOf,
  downloadFrom,
  drag,
  expect,
  fromMenu,
  open,
  test,
  type,
  valuesOf,
} from './app.ts';
import { fingersOn, PHONE } from './fingers.ts';

const TABLE = '#page=table';
const verdict = (page) => page.locator('[data-run]');
const clock = (page) => page.locator('.Timeline-readout');
const tab = (page, name) => page.getByRole('tab', { name });
const rows = (page) => page.getByRole('list', { name: 'Predicted impacts' }).getByRole('listitem');
const place = (page, sphere = 1) => valuesOf(page, `Sphere ${sphere} x`, `Sphere ${sphere} y`);

/** World to screen, measured from sphere 1 of the opening table, whose radius is 1, and wall 1's far end. */
async function tableMap(page) {
  const sphere = await centreOf(page, 'Sphere 1');
  await page.getByRole('combobox', { name: 'Selected' }).selectOption('Wall 1');
  const unit = ((await centreOf(page, 'End of wall 1')).x - sphere.x) / 19;
  await page.getByRole('combobox', { name: 'Selected' }).selectOption('Sphere 1');
  return (x, y) => ({ x: sphere.x + (x - 3) * unit, y: sphere.y - (y - 4) * unit });
}

test('the queue is stepped through, and an impact opens in Explore and on the Impact page', async ({
  page,
}) => {
  await open(page, TABLE);
  await expect(rows(page)).toHaveText([
    /Spheres 1 and 2t\s≈\s1.5earliest/,
    /thrown away/,
    /Spheres 1 and 3t\s≈\s3✕ thrown away/,
    /thrown away/,
  ]);
  for (let times = 0; times < 2; times++) await button(page, 'Next impact').click();
  await expect(rows(page).first()).toHaveText(/Sphere 1 and wall 1.*earliest · new/);
  await button(page, 'Previous impact').click();
  await rows(page).first().getByRole('button').click();
  await button(page, 'Open in Explore').dblclick();
  await expect(page.locator('[data-quantity=t0]')).toHaveAttribute('data-value', '1.5');
  await expect(page.getByText(/From the table’s impact 1 \(spheres 1 and 2\)/)).toBeVisible();
  await page.goBack();
  await button(page, 'Open on the Impact page').click();
  await expect(page.locator('[data-quantity="v1.y"]')).toHaveAttribute('data-value', '-4.48');
  await button(page, 'Table').click();
  await page.reload();
  await expect(clock(page)).toHaveText(/t\s≈\s1.5 impacts so far: 0/);
});

test('spheres are dragged, aimed, resized, nudged clear and deleted, a step of Undo each', async ({
  page,
}) => {
  await open(page, TABLE);
  const at = await tableMap(page);
  await drag(page, at(3, 4), at(16.4, 4));
  expect(await place(page)).toEqual([15, 4]);
  await drag(page, at(15, 4), at(6, 9));
  const tip = await centreOf(page, 'Arrow of sphere 1');
  await drag(page, tip, { ...tip, y: tip.y + at(0, 0).y - at(0, 1).y });
  await drag(page, await centreOf(page, 'Rim of sphere 1'), at(3, 10));
  const [radius, vx, vy] = await valuesOf(
    page,
    'Sphere 1 radius',
    'Sphere 1 velocity x',
    'Sphere 1 velocity y',
  );
  expect([radius > 2, vx, vy]).toEqual([true, 4, -2]);
  await page.keyboard.press('Delete');
  await expect(page.getByText('Spheres: 2. Walls: 4.')).toBeAttached();
  await page.reload();
  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  expect(await place(page)).toEqual([3, 4]);
});

test('a wall is drawn and moved, and one through a sphere is refused', async ({ page }) => {
  await open(page, TABLE);
  const at = await tableMap(page);
  await button(page, 'Draw walls').click();
  await drag(page, at(6, 2), at(6, 7));
  await expect(verdict(page)).toContainText('The first is at t ≈ 0.5.');
  await page.keyboard.press('Escape');
  await drag(page, await centreOf(page, 'Wall 5'), at(7, 4.5));
  expect(await valuesOf(page, 'Wall 5 from x', 'Wall 5 to x', 'Wall 5 to y')).toEqual([7, 7, 7]);
  await drag(page, await centreOf(page, 'End of wall 5'), at(3, 4.4));
  await expect(page.getByRole('alert')).toContainText('Sphere 1 would overlap wall 5.');
  await type(page, 'Wall 5 restitution', '3/2');
  await expect(box(page, 'Wall 5 restitution')).toHaveAttribute('aria-invalid', 'true');
});

test('a stroke from the end of the last wall draws the next, and a panel’s keys leave the stage alone', async ({
  page,
}) => {
  await open(page, TABLE);
  const at = await tableMap(page);
  await tab(page, 'Code').click();
  await page.keyboard.press('Backspace');
  await button(page, 'Draw walls').click();
  await drag(page, at(12, 10), at(14, 10));
  await drag(page, at(14, 10), at(14, 8));
  await expect(page.getByText('Spheres: 3. Walls: 6.')).toBeAttached();
  expect(await valuesOf(page, 'Wall 6 from x', 'Wall 6 from y', 'Wall 6 to y')).toEqual([14, 10, 8]);
});

test('the keyboard alone adds, moves and aims a sphere, and the result is spoken', async ({ page }) => {
  await open(page, `${TABLE}&x1=0&duration=10`);
  await button(page, 'Add a sphere').press('Enter');
  await type(page, 'Sphere 2 x', '5');
  await type(page, 'Sphere 2 y', '0');
  await button(page, 'Arrow of sphere 2').press('Shift+ArrowLeft');
  await type(page, 'Sphere 2 velocity x', '-1,5');
  await expect(page.locator('main [aria-live=polite]')).toHaveText(
    /1 impact by t\s=\s10. It is at t\s≈\s2\./,
  );
  await button(page, 'Sphere 2').press('ArrowUp');
  expect((await place(page, 2))[1]).toBeGreaterThan(0);
});

test('a gas plays, keeps its energy, and is stored as its seed', async ({ page }) => {
  await open(page, TABLE);
  await fromMenu(page, 'Examples', 'A gas');
  await expect(verdict(page)).toHaveAttribute('data-run', 'done');
  const [words, energy] = [await verdict(page).innerText(), page.locator('[data-quantity=energy]')];
  const start = Number(await energy.getAttribute('data-value'));
  await button(page, 'Play').click();
  await expect(clock(page)).toHaveText(/so far: \d{3}/);
  await button(page, 'Pause').click();
  expect(Number(await energy.getAttribute('data-value')) / start).toBeCloseTo(1, 9);
  await expect(page).toHaveURL(/crowd=500.*&t=/);
  await open(page, new URL(page.url()).hash);
  await expect(verdict(page)).toHaveText(words);
  await button(page, 'Share').click();
  expect((await downloadFrom(page, 'Stage SVG')).suggestedFilename()).toMatch(/\.svg$/);
});

test('a jammed sphere says so, and a fixed step counts what it misses', async ({ page }) => {
  await open(page, `${TABLE}&vx1=1&ax1=-1&ay1=-2&bx1=-1&by1=2&ax2=1&ay2=-2&bx2=1&by2=2`);
  await expect(verdict(page)).toContainText('Is a sphere jammed');
  await open(page, `${TABLE}&vx1=100&ax1=15&ay1=-5&bx1=15&by1=5&duration=1&t=1`);
  await page.getByRole('switch', { name: 'Compare with a fixed step' }).check();
  await expect(page.locator('[data-count]')).toHaveText(['Impacts 1', 'Impacts 0', 'Missed 1', 'Escaped 1']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger selects a sphere, and drags it', async ({ page }) => {
    await open(page, TABLE);
    const [at, { swipe }] = [await tableMap(page), await fingersOn(page)];
    await page.touchscreen.tap(at(17, 4).x, at(17, 4).y);
    await expect(button(page, 'Undo')).toBeDisabled();
    await swipe(at(17, 4), 0, at(0, 5).y - at(0, 0).y);
    expect(await place(page, 3)).toEqual([17, 9]);
  });
});
