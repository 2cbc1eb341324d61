import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import jsQR from 'jsqr';
import {
  BOARD,
  box,
  BUILT,
  button,
  centreOf,
  downloadFrom,
  drag,
  expect,
  FILE,
  HOSTED,
  open,
  test,
  valueOf,
  verdict,
} from './app.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const SAMPLE = readFileSync(new URL('../samples/scenes-format-1.json', import.meta.url), 'utf8');
const names = (page) => page.locator('.scene-name');

async function copiedBy(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function save(page, name) {
  await box(page, 'Name').fill(name);
  await button(page, 'Save this scene').click();
}

const importText = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'scenes.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('hosted under a sub-path, the link and its QR code hold what is on screen', async ({ page }) => {
  const fragment = `${BOARD}&tab=tunnelling&t=0.25&substeps=3&reveal=3`;
  await open(page, fragment, HOSTED);
  await button(page, 'Share').click();
  expect(await copiedBy(page, 'Copy link')).toBe(`${HOSTED}${fragment}&lang=en`);
  const pixels = await page.getByRole('img', { name: /QR/ }).evaluate(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(250, 250).getContext('2d');
    context.drawImage(image, 0, 0, 250, 250);
    return [...context.getImageData(0, 0, 250, 250).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 250, 250).data).toBe(`${HOSTED}${fragment}&lang=en`);
});

test('embedded in a course page, drags and keys work and the wheel scrolls the page', async ({
  page,
  context,
}) => {
  await open(page, BOARD, HOSTED);
  await button(page, 'Share').click();
  const body = `${await copiedBy(page, 'Copy embed code')}<div style="height: 3000px"></div>`;
  await context.route('https://course.example/', (route) =>
    route.fulfill({ contentType: 'text/html', body }),
  );
  await page.goto('https://course.example/');
  const frame = page.frameLocator('iframe');
  const start = await centreOf(frame, 'Sphere 2');
  await drag(page, start, { x: start.x, y: start.y - 85 });
  await expect(verdict(frame)).toHaveAttribute('data-outcome', 'miss');
  for (let press = 0; press < 2; press++) await page.keyboard.press('Shift+ArrowDown');
  await expect(verdict(frame)).toHaveAttribute('data-outcome', 'hit');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('from a file it offers the scene file, shows the text with no clipboard, and opens a pasted link', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, BOARD);
  await button(page, 'Share').click();
  await expect(page.getByText('others cannot open it')).toBeVisible();
  expect(readFileSync(await (await downloadFrom(page, 'Download the scene file')).path(), 'utf8')).toContain(
    '"vx1": 10',
  );
  await button(page, 'Copy link').click();
  await expect(box(page, 'Copy this text')).toHaveValue(`${FILE}${BOARD}&lang=en`);
  await page.keyboard.press('Escape');
  await page
    .getByLabel('Open a link')
    .fill('(https://elsewhere.example/#vx1=10&amp;r1=2&amp;x2=8&amp;y2=5&amp;r2=3).');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'graze');
});

test('pictures and LaTeX are exported', async ({ page }) => {
  await open(page, BOARD, HOSTED);
  await button(page, 'Share').click();
  const contentOf = async (name) => readFileSync(await (await downloadFrom(page, name)).path());
  expect(String(await contentOf('Stage SVG'))).toMatch(/^<svg xmlns.*>impact<\/text>/s);
  expect(String(await contentOf('Graph SVG'))).toMatch(/t₂\s=\s1\.2/);
  expect((await contentOf('Stage PNG')).readUInt32BE(16)).toBe(2880);
  expect(await copiedBy(page, 'Copy the derivation as LaTeX')).toContain('\\frac{2}{5} = 0.4');
});

test('the downloaded app works from a file, notices and all', async ({ page }, { outputDir }) => {
  expect(gzipSync(readFileSync(BUILT)).length).toBeLessThanOrEqual(600_000);
  await open(page, BOARD, HOSTED);
  await button(page, 'Share').click();
  await (await downloadFrom(page, 'Download the app')).saveAs(`${outputDir}/app.html`);
  await open(page, '', pathToFileURL(`${outputDir}/app.html`).href);
  await expect(verdict(page)).toContainText('t₀ ≈ 0.4618');
  expect(await page.evaluate(async () => (await document.fonts.load('1em Formula')).length)).toBe(1);
  await button(page, 'Help').click();
  await expect(page.locator('pre')).toContainText(/konva.*react-dom.*SIL Open Font License/is);
});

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
  await expect(page.getByRole('alert')).toContainText('damaged');
  const { scenes } = JSON.parse(readFileSync(await (await downloadFrom(page, 'Export')).path(), 'utf8'));
  expect(scenes.map(({ name }) => name)).toEqual(expected);

  await page.reload();
  await button(page, 'Present').click();
  await page.keyboard.press('PageDown');
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'hit');
  await page.keyboard.press('PageDown');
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
