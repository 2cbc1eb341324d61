import { readFileSync } from 'node:fs';
import {
  BOARD,
  box,
  button,
  centreOf,
  drag,
  expect,
  open,
  show,
  test,
  type,
  valuesOf,
  verdict,
} from './app.ts';

const PROBLEMS = JSON.parse(readFileSync(new URL('../samples/problems.json', import.meta.url), 'utf8'));
const result = async (page, name) =>
  Number(await page.locator(`[data-quantity="${name}"]`).getAttribute('data-value'));
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });

test('the published problems show the book’s answers', async ({ page }) => {
  for (const { link, expected } of PROBLEMS.filter((problem) => !problem.link.includes('page='))) {
    await show(page, `#${link}`);
    for (const [name, value] of Object.entries(expected)) {
      if (value === null) await expect(verdict(page)).toHaveAttribute('data-outcome', /miss|not-approaching/);
      else expect(await result(page, name), `${name} of ${link}`).toBeCloseTo(value, 8);
    }
  }
});

test('two ships are typed as printed, survive a reload, and are undone', async ({ page }) => {
  await open(page);
  await page.getByText('Units, time, bearings, 3D').click();
  await choose(page, 'Units', 'km, h, kg');
  for (const sphere of [1, 2]) await choose(page, `Velocity ${sphere}`, 'Speed and bearing');
  await expect(page.getByRole('switch', { name: 'No time limit' })).toBeChecked();
  for (const [name, text] of Object.entries({
    '1 radius': '0',
    '2 radius': '0',
    '1 x': '70j',
    '2 x': '(0, 0)',
    '1 speed': '20 km/h',
    '1 bearing': '140°',
    '2 speed': '250 m/min',
    '2 bearing': '025',
  }))
    await type(page, `Sphere ${name}`, text);
  await page.reload();
  expect(await result(page, 'closest.distance')).toBeCloseTo(15.389431, 5);
  await expect(page.getByRole('region', { name: 'Results' })).toContainText(/2\sh\s18\smin\s14\ss/);
  while (await button(page, 'Undo').isEnabled()) await button(page, 'Undo').click();
  await expect(verdict(page)).toContainText('t₀ = 0.5');
});

test('a surd stays as typed while something else is dragged', async ({ page }) => {
  await open(page, BOARD);
  await type(page, 'Sphere 1 velocity x', '5√3');
  const start = await centreOf(page, 'Sphere 2');
  await drag(page, start, { x: start.x - 30, y: start.y + 30 });
  await expect(box(page, 'Sphere 1 velocity x')).toHaveValue('5√3');
  await expect(page.locator('.Graph-equation')).toContainText('75');
  await expect(page.locator('main')).not.toContainText('8.660');
});

test('in three dimensions the empty stage turns, and a sphere moves in the view’s plane', async ({
  page,
}) => {
  await open(page, `${BOARD}&dims=3&z2=1`);
  const before = await centreOf(page, 'Sphere 2');
  const { x, y } = await page.locator('.Stage-surface').boundingBox();
  await drag(page, { x: x + 30, y: y + 60 }, { x: x + 130, y: y + 80 });
  expect(await centreOf(page, 'Sphere 2')).not.toEqual(before);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Front').click();
  const front = await centreOf(page, 'Sphere 2');
  await drag(page, front, { x: front.x, y: front.y - 50 });
  const [across, deep, up] = await valuesOf(page, 'Sphere 2 x', 'Sphere 2 y', 'Sphere 2 z');
  expect([across, deep, up > 1]).toEqual([8, 3, true]);
});

test('the verdict names a limit that cuts the answer short, and the results give both', async ({ page }) => {
  await open(page, '#vx1=1&r1=2&x2=8&y2=6&r2=3&duration=2');
  await expect(verdict(page)).toContainText(/no closer than 6.*The time limit is t\s=\s2/);
  expect(await result(page, 'closest.distance')).toBeCloseTo(Math.hypot(6, 6), 9);
});
