import { expectAnswer } from '../support/answers.ts';
import { PUBLISHED } from '../support/published.ts';
import { WORDED } from '../support/worded-questions.ts';
import { box, button, expect, open, show, test, type } from './app.ts';
import { expectNoViolationsInEitherTheme } from './axe.ts';
import { enterQuestion } from './enter-question.ts';

async function expectAnswers(page, expected, name) {
  const shown = await page.locator('[data-asked]').evaluateAll((all) =>
    all.map(({ dataset: { asked, value, formula, range, word } }) => ({
      asked,
      value: Number(value),
      formula,
      range,
      word,
    })),
  );
  for (const [id, answer] of Object.entries(expected))
    expectAnswer(
      expect,
      shown.filter(({ asked }) => asked === id),
      `${name} ${id}`,
      answer,
    );
}

test('every published question has its answers on the page', async ({ page }) => {
  for (const { name, link, expected } of PUBLISHED) {
    await show(page, `#${link}`);
    await expectAnswers(page, expected, name);
  }
});

// One of each kind. ENTER_ALL=1 takes them all.
const ENTERED = process.env.ENTER_ALL
  ? [...PUBLISHED, ...WORDED]
  : PUBLISHED.filter(({ name }) => ['uk04/2', 'uk08/2', 'uk12/1', 'ph09/1'].includes(name));

test.describe('entered through the controls', () => {
  for (const { name, link, expected } of ENTERED)
    test(`${name}`, async ({ page }) => {
      await open(page, '#page=impact');
      const actions = await enterQuestion(page, link);
      test.info().annotations.push({ type: 'actions', description: String(actions) });
      await expectAnswers(page, expected, name);
    });
});

test('names, facts and asks survive a reload, reach the board and paper, and are undone', async ({
  page,
}) => {
  await open(page, '#page=impact&m1=m&m2=3m&ux1=4u&ux2=0&e=e');
  await type(page, 'Name of sphere 1', '<P>');
  await button(page, 'Given that…').dblclick();
  await button(page, '<P> turns back').dblclick();
  await button(page, 'Find…').click();
  await page.getByRole('searchbox').fill('restit');
  await page.keyboard.press('Enter');
  await expectNoViolationsInEitherTheme(page, 'Find');
  await page.reload();
  await expect(page.locator('[data-asked=e]')).toHaveAttribute('data-range', '(0.3333333333333333,1]');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.PrintedScene-page')).toContainText('Given that <P> turns back.');
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Present').click();
  await expect(page.locator('main')).toContainText(
    'Find the coefficient of restitution. Given that <P> turns back.',
  );
  await expect(page.locator('main')).not.toContainText('1/3');
  await button(page, 'Leave').click();
  for (let step = 0; step < 3; step++) await button(page, 'Undo').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(box(page, 'Sphere 1 mass')).toHaveValue('m');
});
