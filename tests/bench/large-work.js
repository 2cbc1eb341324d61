// Main-thread time of single heavy actions.
import { runnerImport } from 'vite';
import { APP, openApp, OPENING } from './open-page.js';

export async function benchLargeWork(browser) {
  const { page, client } = await openApp(browser, '#page=worksheet');
  await client.send('Performance.enable');
  const busy = async () =>
    (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000;
  const rows = [];
  /** The element is found beforehand, so that the search is not timed. */
  async function time(task, locator, act = (element) => element.dispatchEvent('click')) {
    const element = await locator.elementHandle();
    const before = await busy();
    await act(element);
    await page.waitForTimeout(1200);
    rows.push({ task, 'main-thread ms': Math.round((await busy()) - before) });
  }
  const button = (name) => page.getByRole('button', { name, exact: true });

  for (const name of ['Bounce', 'Momentum', 'Tunnelling'])
    await page.getByRole('checkbox', { name, exact: true }).check();
  await page.getByRole('radio', { name: '4' }).check();
  await page.getByRole('slider', { name: 'Problems' }).fill('30');
  await page.waitForTimeout(1000);
  await time('New sheet: 30 problems in 4 variants', button('New problems'));
  await time('Another variant', page.getByRole('radio', { name: 'B' }));
  await time('A letter of the title', page.getByRole('textbox', { name: 'Title' }), (element) =>
    element.press('a'),
  );

  await page.goto(APP + OPENING);
  await button('My scenes').click();
  const scenes = Array.from({ length: 1000 }, (_, index) => ({
    name: `Scene ${index}`,
    settings: { vx1: index, x2: 8 },
  }));
  const buffer = Buffer.from(JSON.stringify({ app: 'sphere-collision', format: 1, scenes }));
  await time('Import 1,000 scenes', page.locator('[type=file]'), (element) =>
    element.setInputFiles({ name: 'scenes.json', mimeType: 'application/json', buffer }),
  );
  await page.reload();
  await time('Open that list after a reload', button('My scenes'));
  await time('Move one of its scenes', button('Move Scene 1 up'));

  const { fullClass, fullSheet } = (await runnerImport('./tests/support/sheets.ts')).module;
  const sheet = fullSheet();
  const picker = page.locator('[type=file]').last();
  const choose = (text) => (element) =>
    element.setInputFiles({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  const file = JSON.stringify({ app: 'sphere-collision', format: 2, for: 'teachers', sheet });
  await time('Open a sheet of 60 problems', picker, choose(file));
  await page.getByRole('radio', { name: 'Results' }).check();
  const codes = fullClass(sheet, 500).join('\n');
  await time('Read and mark its class of 500', picker, async (element) => {
    await choose(codes)(element);
    await page.getByText('Pupil 499').waitFor();
  });
  await time('Download that class as CSV', button('Download CSV'));
  console.table(rows);
}
