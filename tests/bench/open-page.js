// Opens the app, or a page to compare it with, in a window of one size.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

export const APP = pathToFileURL(resolve('dist/index.html')).href;
export const OPENING = '#x1=200&y1=200&vx1=240&vy1=180&r1=25&x2=320&y2=320&r2=13&coords=screen';
/** Where both yardsticks draw sphere 1. */
export const SCRIPT_SPHERE = { x: 208, y: 156 };

export const BOARD = '#vx1=10&r1=2&x2=8&y2=3&r2=3';
/** Where the lean peer draws it. */
export const LEAN_SPHERE = { x: 183, y: 330 };

export async function newPage(browser, height = 600) {
  // Offline, so that no page can lean on a font or a script from elsewhere.
  const page = await browser.newPage({
    viewport: { width: 1366, height },
    locale: 'en-GB',
    offline: true,
  });
  return { page, client: await page.context().newCDPSession(page) };
}

export async function openApp(browser, fragment, height) {
  const opened = await newPage(browser, height);
  await opened.page.goto(APP + fragment);
  return opened;
}

const bundles = new Map();

/** A library build, because that puts the fonts inside the style sheet. */
export async function bundle(script) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib: { entry: `tests/bench/${script}`, formats: ['iife'], name: 'yardstick' } },
  });
  return { code: output[0].code, css: output.find(({ fileName }) => fileName.endsWith('.css'))?.source };
}

/** Runs a script of this folder in a page that holds only an empty `#stage`. */
export async function openScript(browser, script, height, fragment = '') {
  if (!bundles.has(script)) bundles.set(script, await bundle(script));
  const { code, css } = bundles.get(script);
  const opened = await newPage(browser, height);
  await opened.page.goto(`about:blank${fragment}`);
  await opened.page.setContent('<!doctype html><body style="margin: 0"><div id="stage"></div>');
  if (css) await opened.page.addStyleTag({ content: css });
  await opened.page.addScriptTag({ content: code });
  return opened;
}

export async function sphereOf(page, name = 'Sphere 1') {
  const { x, y } = await page.getByRole('button', { name, exact: true }).first().boundingBox();
  return { x: x + 22, y: y + 22 };
}
