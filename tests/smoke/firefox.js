// Playwright cannot drive Debian's Firefox; puppeteer can.
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../.ci/browsers.js';

export async function startBrowser(size) {
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), defaultViewport: size });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goTo: (address) => page.goto(address),
    evaluate: (script, ...inputs) => page.evaluate(script, ...inputs),
    async press(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      if (to) await page.mouse.move(to.x, to.y, { steps: 5 });
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    key: (name) => page.keyboard.press(name),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
