import axe from 'axe-core';
import { expect } from './app.ts';

export async function expectNoViolations(page, where, only?) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), 0`);
  const { violations } = await page.evaluate(
    (runOnly) =>
      window.axe.run({
        resultTypes: ['violations'],
        ...(runOnly ? { runOnly } : { rules: { 'target-size': { enabled: true } } }),
      }),
    only,
  );
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      where,
    )
    .toEqual([]);
}

/** Every rule on the light theme. The dark one changes only colours. */
export async function expectNoViolationsInEitherTheme(page, where) {
  await expectNoViolations(page, where);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectNoViolations(page, `${where}, dark`, ['color-contrast']);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
}
