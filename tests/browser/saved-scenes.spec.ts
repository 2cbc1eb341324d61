import { readFileSync } from 'node:fs';
import {
  BOARD,
  box,
  button,
  centreOf,
  downloadFrom,
  expect,
  HOSTED,
  open,
  test,
  type,
  valueOf,
  verdict,
} from './app.ts';

const SAMPLE = readFileSync(new URL('../samples/scenes-format-1.json', import.meta.url), 'utf8');
const names = (page) => page.locator('.SavedScenes-name');

async function save(page, name) {
  await box(page, 'Name').fill(name);
  await button(page, 'Save this scene').click();
}

const importText = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'scenes.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('scenes are saved, renamed, reordered, deleted with undo, exported and stepped through', async ({
  page,
}) => {
  await open(page, `${BOARD}&y2=6`);
  await button(page, 'My scenes').click();
  await save(page, '<b>Miss</b>');
  await importText(page, SAMPLE);
  await button(page, 'Rename Check scene').click();
  await page.keyboard.type('Hit\n');
  await button(page, 'Move Hit up').click();
  await button(page, 'Delete Hit').click();
  await button(page.getByRole('dialog'), 'Undo').click();
  const expected = ['Hit', '<b>Miss</b>', 'Élastique à moitié'];
  await expect(names(page)).toHaveText(expected);
  await importText(page, SAMPLE.slice(0, 120));
  await expect(page.getByRole('alert')).toContainText(/damaged.*line \d+/);
  const { scenes } = JSON.parse(readFileSync(await (await downloadFrom(page, 'Export')).path(), 'utf8'));
  expect(scenes.map(({ name }) => name)).toEqual(expected);

  await page.reload();
  await button(page, 'Present').click();
  const bar = page.getByRole('navigation', { name: 'Presentation' });
  await button(page, 'Whole solution').click();
  await page.keyboard.press('PageDown');
  await expect(bar).toContainText('Élastique à moitié');
  await page.keyboard.press('PageUp');
  await expect(bar).toContainText('<b>Miss</b>');
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'miss');
});

test('two tabs keep each other’s saves, and a dropped file adds to them', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, BOARD, HOSTED);
    await button(tab, 'My scenes').click();
  }
  await Promise.all([save(page, 'First'), save(other, 'Second')]);
  for (const tab of [page, other]) await expect(names(tab)).toHaveCount(2);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'scenes.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, SAMPLE);
  await expect(names(other)).toHaveCount(4);
});

test('blocked storage is reported, and a scene file still opens', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await open(page);
  await button(page, 'My scenes').click();
  await expect(page.getByRole('alert')).toContainText('does not let the page store');
  await importText(page, SAMPLE);
  await button(page, 'Check scene').click();
  expect(await valueOf(page, 'Sphere 2 x')).toBe(8);
});

test('full storage is reported', async ({ page }) => {
  await open(page, BOARD, HOSTED);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await button(page, 'My scenes').click();
  await save(page, 'One too many');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(box(page, 'Name')).toHaveValue('One too many');
});

test('double clicks save one scene and delete one, and Undo outlives the dialog and a reload', async ({
  page,
}) => {
  await open(page, BOARD, HOSTED);
  await button(page, 'My scenes').click();
  for (let times = 0; times < 2; times++) await importText(page, SAMPLE);
  await expect(page.getByText('Skipped 2 scenes')).toBeVisible();
  await button(page, 'Save this scene').dblclick();
  await expect(names(page)).toHaveText(['Check scene', 'Élastique à moitié', 'Scene 3']);
  await button(page, 'Delete Check scene').dblclick();
  await expect(names(page)).toHaveCount(2);
  for (const tick of await page.getByRole('checkbox', { name: /^Select/ }).all()) await tick.check();
  await button(page, 'Delete selected').click();
  await expect(names(page)).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'My scenes').click();
  for (const count of [2, 3]) {
    await button(page.getByRole('dialog'), 'Undo').click();
    await expect(names(page)).toHaveCount(count);
  }
});

test('a saved scene can be replaced, keeps its zoom, and gives its name to its file', async ({ page }) => {
  await open(page, BOARD, HOSTED);
  await page.evaluate(() => void (navigator.storage.persist = async () => (window.askedToPersist = true)));
  await button(page, 'My scenes').click();
  await save(page, 'Monday');
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.keyboard.press('Escape');
  await type(page, 'Sphere 2 y', '1');
  await button(page, 'View').click();
  await button(page, 'Zoom out').click();
  await page.keyboard.press('Escape');
  const zoomed = await centreOf(page, 'Sphere 2');
  await button(page, 'My scenes').click();
  await button(page, 'Replace Monday with this scene').click();
  await open(page, '#x2=99', HOSTED);
  await button(page, 'My scenes').click();
  await button(page, 'Monday').click();
  expect(await valueOf(page, 'Sphere 2 y')).toBe(1);
  expect((await centreOf(page, 'Sphere 2')).x).toBeCloseTo(zoomed.x, 0);
  await button(page, 'Share').click();
  const file = await downloadFrom(page, 'Download the scene file');
  expect(file.suggestedFilename()).toContain('Monday');
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).scenes[0].name).toBe('Monday');
  await page.goBack();
  await expect(box(page, 'Sphere 2 x')).toHaveValue('99');
});
