import { allLessons } from '../../src/teaching/lessons/index.ts';
import {
  BOARD,
  boardMap,
  box,
  button,
  centreOf,
  drag,
  expect,
  open,
  show,
  test,
  type,
  valueOf,
  verdict,
} from './app.ts';

async function tabTo(page, locator) {
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${locator}.`);
}

const CONTROLS = {
  x1: 'Sphere 1 x',
  y1: 'Sphere 1 y',
  vx1: 'Sphere 1 velocity x',
  vy1: 'Sphere 1 velocity y',
  vy2: 'Sphere 2 velocity y',
  r2: 'Sphere 2 radius',
  m2: 'Sphere 2 mass',
  substeps: 'Substeps',
};

for (const [index, { en, steps }] of allLessons().entries()) {
  test(`lesson "${en.title}" is finished by keyboard alone`, async ({ page }) => {
    await open(page, '#page=lessons');
    const enter = async (locator, text = '') => {
      await tabTo(page, locator);
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    };
    await enter(page.getByRole('button', { name: /^Start/ }).nth(index));
    for (const { en: words, task } of steps) {
      await expect(page.getByRole('heading', { name: words.title })).toBeFocused();
      if (task.kind === 'choice') await enter(button(page, words.options[task.answer].replaceAll('$', '')));
      else if (task.kind !== 'goal')
        await enter(box(page, 'Your answer'), String(task.answer).replaceAll('$', ''));
      else
        for (const [control, value] of Object.entries(task.solution))
          await enter(box(page, CONTROLS[control]), String(value));
      await expect(page.getByText(/✓ (Right|Goal reached)/)).toBeVisible();
      await enter(page.getByRole('button', { name: /^(Next|Finish)$/ }));
    }
    await expect(page.getByRole('heading', { name: 'Lessons' })).toBeVisible();
  });
}

test('a goal is met by dragging, a slip is named, and the rest of the scene is locked', async ({ page }) => {
  await open(page, '#lesson=1&step=1');
  await expect(button(page, 'Sphere 2')).toHaveCount(0);
  const start = await centreOf(page, 'Sphere 1');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('There is still a gap')).toBeVisible();
  const moved = await centreOf(page, 'Sphere 1');
  await drag(page, moved, { x: start.x + 4.2 * (moved.x - start.x), y: start.y + 4 });
  await expect(page.getByText(/✓ (Right|Goal reached)/)).toBeVisible();
});

test('leaving a lesson gives the scene back, even after a reload', async ({ page }) => {
  await open(page, `${BOARD}&y2=4.5`);
  await button(page, 'Lessons').click();
  await page.getByRole('link', { name: 'The mirror' }).click();
  await expect(page).toHaveURL(/vx1=10.*lesson=2/);
  await page.reload();
  await button(page, 'Leave the lesson').click();
  expect(await valueOf(page, 'Sphere 2 y')).toBe(4.5);
});

test('a clicker goes through reveals and steps, and Escape leaves', async ({ page }) => {
  await open(page, '#lesson=1&step=3');
  await button(page, 'Present').click();
  await expect(verdict(page)).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(verdict(page)).toContainText('0.4');
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Step 4 of 9')).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(page.getByText('Step 3 of 9')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeVisible();
});

test('the class drags a ghost, and sees it beside the truth', async ({ page }) => {
  await open(page, BOARD);
  await page.getByRole('switch', { name: 'Predict' }).click();
  await button(page, 'Place a ghost').click();
  await drag(page, await centreOf(page, 'Your guess'), (await boardMap(page))(2, -3));
  for (let step = 0; step < 3; step++) await page.keyboard.press('PageDown');
  await expect(page.getByRole('region', { name: 'Predict' })).toContainText('(2.32, −5.76) Guess: (2, −3)');
});

test('no step shows its own answer or the next one’s', async ({ page }) => {
  await open(page, '#lesson=1&step=1');
  await expect(page.locator('main')).not.toContainText('48');
  await show(page, '#lesson=1&step=2');
  await button(page, 'Show the answer').click();
  await expect(page.getByRole('region', { name: 'Derivation' })).toContainText('48');
  await expect(page.locator('main')).not.toContainText('0.4');
  await show(page, '#lesson=3&step=1');
  await button(page, 'Show the answer').click();
  await expect(page.getByRole('region', { name: 'Tunnelling' })).toContainText('Missed');
  await expect(page.getByText('How long contact lasts')).toHaveCount(0);
  await show(page, '#lesson=3&step=3');
  await expect(page.getByRole('list', { name: /Caught or missed/ })).toHaveCount(0);
  await box(page, 'Substeps').fill('4');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: /Caught or missed/ })).toHaveCount(1);
});

test('on a phone each step starts in view, under the stage', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await show(page, '#lesson=3&step=6');
  await button(page, 'Show the answer').click();
  await button(page, 'Next').click();
  const timeline = await page.getByRole('region', { name: 'Timeline' }).boundingBox();
  expect((await page.getByRole('heading', { name: 'Starting overlapped' }).boundingBox()).y).toBeGreaterThan(
    timeline.y + timeline.height,
  );
});

test('a lesson’s trials survive a reload, and leave the user’s own impact and trials alone', async ({
  page,
}) => {
  await open(page, '#page=impact&m1=7&m2=2&ux1=9&ux2=0&e=0.25&panel=trials');
  await button(page, 'Record').click();
  const stored = () => page.evaluate(() => localStorage.getItem('sphere-collision:trials'));
  const before = await stored();
  await button(page, 'Lessons').click();
  await page.getByRole('link', { name: 'Find the law' }).click();
  await expect(page.getByRole('button', { name: /arrow/i })).toHaveCount(0);
  await button(page, 'Record').dblclick();
  await type(page, 'Sphere 2 mass', '6');
  await type(page, 'Sphere 1 velocity before', '7');
  await button(page, 'Record').click();
  await page.reload();
  const cells = page.getByRole('complementary', { name: 'Table of trials' }).getByRole('cell');
  await expect(cells).toHaveText(['2', '5', '4', '6', '8', '6.4']);
  await expect(page.locator('main')).not.toContainText('0.8');
  await type(page, 'Your answer', 'e = 80 %');
  await expect(page.getByText('✓ Right.')).toBeVisible();
  expect(await stored()).toBe(before);
  await button(page, 'Impact').click();
  expect(await valueOf(page, 'Sphere 1 mass')).toBe(7);
});

test.describe('with a finger', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('each number of substeps has a finger’s width of its slider', async ({ page }) => {
    await show(page, '#lesson=3&step=3');
    const slider = page.getByRole('slider', { name: 'Substeps' });
    const { width, height } = await slider.boundingBox();
    for (const [offset, substeps] of [
      [-60, 3],
      [60, 5],
      [-20, 4],
      [20, 4],
    ]) {
      await slider.tap({ position: { x: width / 2 + offset, y: height / 2 } });
      await expect(box(page, 'Substeps')).toHaveValue(String(substeps));
    }
    await expect(page.getByText('✓ Goal reached.')).toBeVisible();
  });
});

test('a presented lesson shows the impact once it is answered', async ({ page }) => {
  await open(page, '#lesson=5&step=3');
  await button(page, 'Present').click();
  await page.keyboard.press('PageDown');
  await expect(page.locator('[data-quantity="energy.lost"]')).toHaveAttribute('data-value', '15');
});
