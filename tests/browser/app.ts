import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '@playwright/test';

export { expect };
export const BUILT = resolve(import.meta.dirname, '../../dist/index.html');
export const FILE = pathToFileURL(BUILT).href;
/** Answered by the test itself, never by a network. */
export const HOSTED = 'https://school.example/maths/spheres/';
export const BOARD = '#vx1=10&r1=2&x2=8&y2=3&r2=3';

/** Every test also fails on an exception, a console error, or a request for anything but the page. */
export const test = base.extend({
  context: async ({ context }, run) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on(
      'request',
      (request) =>
        request.resourceType() !== 'document' &&
        !/^(data|blob):/.test(request.url()) &&
        faults.push(request.url()),
    );
    await context.route(/^https?:/, (route) =>
      route.request().url() === HOSTED ? route.fulfill({ path: BUILT }) : route.abort(),
    );
    await run(context);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const box = (page, name) => page.getByRole('textbox', { name, exact: true });
export const verdict = (page) => page.locator('[data-outcome]');
export const valueOf = async (page, name) => Number(await box(page, name).inputValue());
export const valuesOf = (page, ...names) => Promise.all(names.map((name) => valueOf(page, name)));
export const position = (page) => valuesOf(page, 'Sphere 1 x', 'Sphere 1 y');
export const velocity = (page) => valuesOf(page, 'Sphere 1 velocity x', 'Sphere 1 velocity y');
export const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Opens another link in a page that is loaded already, which is ten times quicker. */
export async function show(page, fragment) {
  if (page.url() === 'about:blank') return open(page, fragment);
  await page.evaluate((hash) => (location.hash = hash), fragment);
  await nextFrames(page);
}

export async function open(page, fragment = '', address = FILE) {
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(address + fragment);
  await page.locator('main').waitFor();
  await nextFrames(page);
}

export async function centreOf(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** World to screen, for the check scene, measured from its handles. */
export async function boardMap(page) {
  const [origin, target] = [await centreOf(page, 'Sphere 1'), await centreOf(page, 'Target')];
  const unit = (target.x - origin.x) / 10;
  return (x, y) => ({ x: origin.x + x * unit, y: origin.y - y * unit });
}

export async function drag(page, from, to, { release = true } = {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  if (release) await page.mouse.up();
}

export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download;
}

export async function type(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
}

export async function fromMenu(page, menu, name) {
  await button(page, menu).click();
  await button(page, name).click();
}

export async function copiedBy(page, name) {
  await button(page, name).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Shows `body` as another site's page. */
export async function openCourse(page, body) {
  const address = 'https://course.example/';
  await page.context().route(address, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(address);
  return page.frameLocator('iframe');
}
