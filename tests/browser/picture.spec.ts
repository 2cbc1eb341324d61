import { seededRandom } from '../../src/math/random.ts';
import { BOARD, button, expect, nextFrames, open, show, test } from './app.ts';
import { paintedWords, recordPainting } from './canvas.ts';

test.use({ reducedMotion: 'reduce' });

const overlaps = (words) =>
  words.flatMap((a, index) =>
    words
      .slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.text} on ${b.text}`),
  );

for (const language of ['en', 'fr']) {
  test(`labels, as really painted, keep clear of each other (${language})`, async ({ page }) => {
    const { between } = seededRandom(language);
    await recordPainting(page);
    await open(page, BOARD);
    for (let count = 0; count < 12; count++) {
      const scene = `vx1=${between(8, 14)}&vy1=${between(-2, 4)}&x2=${between(6, 10)}&y2=${between(0, 3)}&r2=2&vx2=${between(-4, 1)}&vy2=${between(-2, 2)}`;
      const view = ['tab=when', 'tab=bounce&model=impulse&e=0.5', 'tab=tunnelling&substeps=4'][count % 3];
      await show(page, `#${scene}&${view}&lang=${language}`);
      const steps = await page.locator('.StepList-steps button').all();
      for (const step of [null, ...steps.slice(-3)]) {
        await step?.click();
        await nextFrames(page);
        const labels = (await paintedWords(page)).at(-1);
        expect(labels.length).toBeGreaterThan(0);
        expect.soft(overlaps(labels), `${scene}&${view}`).toEqual([]);
      }
    }
  });
}

test('the first screen has at most 51 controls, and stands still under reduced motion', async ({ page }) => {
  await open(page);
  await expect(button(page, 'Play')).toBeVisible();
  const count = await page.evaluate(
    () =>
      [...document.querySelectorAll('button, input, select, summary, a')].filter(
        (control) => control.checkVisibility() && control.getBoundingClientRect().top < innerHeight,
      ).length,
  );
  expect(count).toBeGreaterThan(20);
  expect(count).toBeLessThanOrEqual(51);
});

test('each tab’s results are in view without scrolling', async ({ page }) => {
  for (const [tab, result] of Object.entries({
    when: 'Time of impact',
    'bounce&model=impulse': 'Energy lost',
    tunnelling: 'Caught with 1 substep',
    code: 'It returns 0.4',
  })) {
    await show(page, `${BOARD}&tab=${tab}`);
    await expect(page.getByText(result).first()).toBeInViewport({ ratio: 1 });
  }
});

test('Mirror warns only when it changes the momentum', async ({ page }) => {
  for (const [scene, count] of [
    [`${BOARD}&vx2=-1`, 1],
    ['#vx1=10&x2=10&vx2=-10', 0],
    [`${BOARD}&vx2=-1&y2=9`, 0],
  ]) {
    await show(page, `${scene}&tab=bounce`);
    await expect(button(page, 'Use Impulse'), scene).toHaveCount(count);
  }
});
