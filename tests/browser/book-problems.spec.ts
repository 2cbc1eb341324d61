import { expectNoViolationsInEitherTheme } from './axe.ts';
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

const EXAM = JSON.parse(
  readFileSync(new URL('../samples/exam-explore.json', import.meta.url), 'utf8'),
).flatMap(({ id, parts }) => parts.map((part, place) => ({ ...part, name: `${id}/${place + 1}` })));

async function expectResults(page, expected) {
  for (const [name, value] of Object.entries(expected)) {
    const shown = await page
      .locator(`[data-quantity="${name}"]`)
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.value)));
    expect(shown, name).toEqual([value].flat().map((each) => expect.closeTo(each, 8)));
  }
}

test('the published questions on relative motion show their answers', async ({ page }) => {
  for (const { link, expected } of EXAM) {
    await show(page, `#${link}`);
    await expectResults(page, expected);
  }
});

/** From the opening screen, as a teacher would. */
async function enter(page, link) {
  const keys = Object.fromEntries(new URLSearchParams(link));
  await page.getByText('Units, time, bearings, 3D').click();
  if (keys.units) await choose(page, 'Units', keys.units === 'km' ? 'km, h, kg' : 'm, s, kg');
  if (keys.bearing2) {
    await choose(page, 'Position 2', 'Range and bearing');
    await type(page, 'Sphere 2 range from 1', keys.range2 ?? '');
    await type(page, 'Sphere 2 bearing from 1', keys.bearing2);
  }
  for (const n of ['1', '2']) {
    await type(page, `Sphere ${n} radius`, '0');
    if (n === '1' || !keys.bearing2)
      await type(page, `Sphere ${n} x`, `(${keys[`x${n}`] ?? 0}, ${keys[`y${n}`] ?? 0})`);
    if (keys[`speed${n}`]) {
      await choose(page, `Velocity ${n}`, keys.steer === n ? 'Speed: find the course' : 'Speed and bearing');
      await type(page, `Sphere ${n} speed`, keys[`speed${n}`]);
    } else await type(page, `Sphere ${n} velocity x`, `(${keys[`vx${n}`] ?? 0}, ${keys[`vy${n}`] ?? 0})`);
    if (keys[`angle${n}`]) await type(page, `Sphere ${n} bearing`, keys[`angle${n}`]);
  }
  if (keys.within) await type(page, 'Within a distance', keys.within);
  if (!keys.clock) return;
  await page.getByText('Names, clock, late starts').click();
  await type(page, 'Time of day at t = 0', keys.clock);
  if (keys.start2) await type(page, 'Start of 2', keys.start2);
}

// ENTER_ALL=1 takes them all.
for (const { name, link, expected } of EXAM.filter(
  (part) => process.env.ENTER_ALL || /x30|rm06/.test(part.name),
))
  test(`${name} is entered through the controls, and survives a reload`, async ({ page }) => {
    await open(page);
    await enter(page, link);
    await expectResults(page, expected);
    await page.reload();
    await expectResults(page, expected);
  });

test('the course follows a drag of the other body', async ({ page }) => {
  await open(page, `#${EXAM[0].link}`);
  const start = await centreOf(page, 'Sphere 2');
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y + 60, { steps: 3 });
  await expect.poll(() => result(page, 'course.angle')).toBeGreaterThan(36);
  await page.mouse.up();
  await expectNoViolationsInEitherTheme(page, 'A course');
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
