import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import jsQR from 'jsqr';
import { LOCALES } from '../../src/locales.ts';
import { NEWEST_FORMAT } from '../../src/scene/keys.ts';
import {
  BOARD,
  box,
  BUILT,
  button,
  centreOf,
  copiedBy,
  downloadFrom,
  drag,
  expect,
  FILE,
  fromMenu,
  HOSTED,
  open,
  openCourse,
  show,
  test,
  verdict,
} from './app.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('hosted under a sub-path, the link and its QR code hold what is on screen', async ({ page }) => {
  const fragment = `${BOARD}&tab=tunnelling&substeps=3&t=0.25&reveal=3`;
  await open(page, fragment, HOSTED);
  await button(page, 'Share').click();
  const link = `${HOSTED}#begin=1&format=${NEWEST_FORMAT}&${fragment.slice(1)}&lang=en&end=1`;
  expect(await copiedBy(page, 'Copy link')).toBe(link);
  const pixels = await page.getByRole('img', { name: /QR/ }).evaluate(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await image.decode();
    const context = new OffscreenCanvas(250, 250).getContext('2d');
    context.drawImage(image, 0, 0, 250, 250);
    return [...context.getImageData(0, 0, 250, 250).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 250, 250).data).toBe(link);
});

test('embedded in a course page, drags and keys work and the wheel scrolls the page', async ({ page }) => {
  await open(page, BOARD, HOSTED);
  await button(page, 'Share').click();
  const body = `${await copiedBy(page, 'Copy embed code')}<div style="height: 3000px"></div>`;
  const frame = await openCourse(page, body);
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
  await expect(box(page, 'Copy this text')).toHaveValue(
    `${FILE}#begin=1&format=${NEWEST_FORMAT}&${BOARD.slice(1)}&lang=en&end=1`,
  );
  await page.keyboard.press('Escape');
  await page
    .getByLabel('Open a link')
    .fill('Try this (https://elsewhere.example/#vx1=10&amp;r1=2&amp;x2=8&amp;y2=5&amp;r2=3). Thanks!');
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

test('the downloaded app works from a file, in the language it was taken in, notices and all', async ({
  page,
}, { outputDir }) => {
  expect(gzipSync(readFileSync(BUILT)).length).toBeLessThanOrEqual(680_000);
  await open(page, `${BOARD}&lang=fr`, HOSTED);
  await button(page, 'Partager').click();
  await (await downloadFrom(page, LOCALES.fr.text.share.downloadApp)).saveAs(`${outputDir}/app.html`);
  await open(page, '', pathToFileURL(`${outputDir}/app.html`).href);
  await expect(verdict(page)).toContainText('Elles se touchent');
  expect(await page.evaluate(async () => (await document.fonts.load('1em Formula')).length)).toBe(1);
  await fromMenu(page, 'Plus', 'Aide');
  await expect(page.locator('pre')).toContainText(/konva.*react-dom.*SIL Open Font License/is);
});

test('a hidden answer stays out of the LaTeX', async ({ page }) => {
  await open(page, '#lesson=1&step=2', HOSTED);
  await button(page, 'Share').click();
  const copy = button(page, 'Copy the derivation as LaTeX');
  await expect(copy).toBeDisabled();
  await page.keyboard.press('Escape');
  await button(page, 'Show the answer').click();
  await button(page, 'Share').click();
  expect(await copiedBy(page, 'Copy the derivation as LaTeX')).toContain('48');
});

test('a scene’s link holds nothing of the worksheet', async ({ page }) => {
  await open(page, '#sheet=1011-0616-1322&onscreen=1&title=Test', HOSTED);
  await button(page, 'Show me').first().click();
  await button(page, 'Share').click();
  expect(await copiedBy(page, 'Copy link')).not.toMatch(/sheet|title|onscreen/);
});

test('a link opens its scene or says why not', async ({ page }) => {
  const keys = 'vx1=10&r1=2&x2=8&y2=5&r2=3';
  await open(page, `?${keys}`);
  await expect(verdict(page)).toHaveAttribute('data-outcome', 'graze');
  for (const mangled of [
    `#?${keys}`,
    `#/${keys}`,
    `#${keys.replace('y2', 'y%E2%80%8B2')}`,
    '#begin=1&vx1=10',
  ]) {
    await show(page, BOARD);
    await show(page, mangled);
    const isGraze = (await verdict(page).getAttribute('data-outcome')) === 'graze';
    expect(isGraze || (await page.getByRole('alert').isVisible()), mangled).toBe(true);
  }
});

test('in a frame that allows only scripts, Check works', async ({ page }) => {
  const frame = await openCourse(
    page,
    `<iframe sandbox="allow-scripts" width="1300" height="560" src="${HOSTED}#lesson=1&step=2"></iframe>`,
  );
  await box(frame, 'Your answer').fill('48');
  await button(frame, 'Check').click();
  await expect(frame.getByText('✓ Right')).toBeVisible();
});

test('printing Explore gives the givens, the figure and the whole working, dark on white', async ({
  page,
}) => {
  await open(page, BOARD);
  await button(page, 'Share').click();
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('dialog')).toBeHidden();
  const paper = page.locator('.PrintedScene-page');
  await expect(paper).toContainText(/They touch at t₀\s=\s0\.4.*Positions at impact/s);
  await expect(paper.getByRole('img', { name: 'Stage' }).locator('circle').first()).toBeVisible();
  await expect(paper).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('main')).toBeHidden();
});
