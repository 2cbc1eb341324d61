// What a user does, with a real pointer and keyboard, over the few commands that both browsers' drivers have.
import { setTimeout as sleep } from 'node:timers/promises';

const PAGE = new URL('../../dist/index.html', import.meta.url).href;
const PATIENCE = 30_000;
/** The app takes a second click sooner than this, on something that has just appeared, for a slip. */
const BETWEEN_CLICKS = 550;

export async function until(what, look) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Runs in the page. A control is named by its label or its text. */
function locate(name, kinds) {
  const control = [...document.querySelectorAll(kinds)].find(
    (each) =>
      (each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent).trim() === name &&
      each.getClientRects().length > 0,
  );
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. */
function watchErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  console.error = (...parts) => window.errors.push(parts.join(' '));
}

export function userOf(browser) {
  const find = (name, kinds = 'button, a, input[type=radio], input[type=checkbox], summary') =>
    until(`the control "${name}"`, () => browser.evaluate(locate, name, kinds));
  const textOf = (selector) =>
    browser.evaluate(
      (query) => document.querySelector(query)?.textContent.replace(/\s+/g, ' ') ?? null,
      selector,
    );
  const sees = (selector, text = '') =>
    until(`"${text}" in ${selector}`, async () => (await textOf(selector))?.includes(text));
  async function press(from, to) {
    await browser.press(from, to);
    await sleep(BETWEEN_CLICKS);
  }
  return {
    sees,
    key: browser.key,
    evaluate: browser.evaluate,
    async open(fragment) {
      await browser.goTo('about:blank');
      await browser.goTo(PAGE + fragment);
      await browser.evaluate(watchErrors);
      await sees('main');
    },
    click: async (name) => press(await find(name)),
    async drag(name, right, down) {
      const { x, y } = await find(name);
      await press({ x, y }, { x: x + right, y: y + down });
    },
    async enter(name, text) {
      await press(await find(name, 'input[type=text]'));
      await browser.evaluate(() => document.activeElement.select());
      await browser.type(text);
      await browser.key('Enter');
    },
    hasLink: (part) =>
      until(`${part} in the address`, () => browser.evaluate((text) => location.hash.includes(text), part)),
    errors: () => browser.evaluate(() => window.errors),
  };
}
