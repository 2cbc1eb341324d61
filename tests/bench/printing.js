// From pressing Print on the largest sheets to their pages.
import { load } from './load.js';
import { APP, openApp } from './open-page.js';

const { FIRST_TOPICS, generateSheet, OWN_SHEETS, problemOf, SHEET_TOPICS, writeSheetNumber } = await load(
  './tests/bench/sheet-tools.ts',
);

const planOf = (topics, variants) => ({ topics, level: 3, count: 30, variants, seed: 82 });
const SHEETS = {
  '30 problems × 4, the first four topics': `#sheet=${writeSheetNumber(planOf(FIRST_TOPICS, 4))}`,
  '30 problems × 4, every topic': `#sheet=${writeSheetNumber(planOf(SHEET_TOPICS, 4))}`,
  '60 own problems': '#page=worksheet&own=bench',
};

async function measure(browser, fragment, ownSheet, name) {
  const { page, client } = await openApp(browser, '');
  await page.evaluate((text) => localStorage.setItem('sphere-collision:sheet:bench', text), ownSheet);
  await page.goto('about:blank');
  await page.goto(APP + fragment);
  const print = await page.getByRole('button', { name, exact: true }).elementHandle();
  await page.waitForTimeout(1500);
  // The thread's own processor time, which other programs disturb less than the clock's.
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000;

  const atStart = await busy();
  const longestPause = await print.evaluate(
    (button) =>
      new Promise((resolve) => {
        let [last, longest] = [performance.now(), 0];
        const beat = () => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
        };
        const timer = setInterval(beat, 10);
        window.print = () => {
          beat();
          clearInterval(timer);
          resolve(longest);
        };
        button.click();
      }),
  );
  const whenReady = await busy();
  const pdf = await page.pdf({ format: 'A4' });
  const row = {
    'preparing, ms': Math.round(whenReady - atStart),
    'longest pause in it, ms': Math.round(longestPause),
    'the browser’s layout and PDF, ms': Math.round((await busy()) - whenReady),
    pages: pdf.toString('latin1').match(/\/Type \/Page\b/g).length,
  };
  await page.close();
  return row;
}

export async function benchPrinting(browser) {
  const problems = generateSheet(planOf(SHEET_TOPICS, 2)).flat().map(problemOf);
  const ownSheet = OWN_SHEETS.write({ id: 'bench', title: '', problems });
  const rows = {};
  for (const [name, fragment] of Object.entries(SHEETS))
    for (const job of ['Print', 'Print the key'])
      rows[`${name}: ${job}`] = await measure(browser, fragment, ownSheet, job);
  console.table(rows);
}
