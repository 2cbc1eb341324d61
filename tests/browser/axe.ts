import axe from 'axe-core';
import { expect } from './app.ts';

export async function expectNoViolations(page, where) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), 0`);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }),
  );
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      where,
    )
    .toEqual([]);
}
