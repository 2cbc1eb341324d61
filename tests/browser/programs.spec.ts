import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, open, test } from './app.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function runCopied(page) {
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  const lines = [];
  const source = await page.evaluate(() => navigator.clipboard.readText());
  runInNewContext(source, { console: { log: (line) => lines.push(line) } });
  return lines;
}

test('what Explore copies runs as pasted, with the scene on screen', async ({ page }) => {
  await open(page, '#vx1=10&r1=2&x2=8&y2=3&r2=3&tab=code');
  await page.getByRole('textbox', { name: 'Sphere 2 x' }).fill('9');
  await page.getByRole('button', { name: 'Whole program' }).click();
  await expect(page.getByRole('radio', { name: 'JavaScript' })).toBeFocused();
  expect((await runCopied(page)).slice(0, 2)).toEqual([
    'Impact at t = 0.5. Just after it:',
    '  centre (5, 0), velocity (-2.8, -9.6)',
  ]);
});

test('what Table copies runs as pasted', async ({ page }) => {
  await open(page, '#page=table&x1=0&vx1=2&ax1=5&ay1=-3&bx1=5&by1=3&duration=3&panel=code');
  expect(await runCopied(page)).toEqual([
    't = 2, sphere 1, wall 1',
    'At t = 3, the number of impacts is 1.',
    'sphere 1, centre (2, 0), velocity (-2, 0)',
  ]);
});

for (const link of ['#tab=code', '#page=table&panel=code'])
  test(`the link keeps the chosen language, whose file downloads: ${link}`, async ({ page, context }) => {
    await open(page, `${link}&lang=fr`);
    await page.getByRole('radio', { name: 'Python' }).check();
    await expect(page).toHaveURL(/code=python/);
    const other = await context.newPage();
    await other.goto(page.url());
    const downloaded = other.waitForEvent('download');
    await other.getByRole('button', { name: 'Télécharger' }).click();
    const file = await downloaded;
    expect(file.suggestedFilename()).toBe('spheres.py');
    expect(readFileSync(await file.path(), 'utf8')).toMatch(/# La plus petite racine.*\ndef time_of_impact/);
  });
