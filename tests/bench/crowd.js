// Frames a second while a crowd plays on the Table page, and the longest frame while a burst is worked out.
import { openApp } from './open-page.js';
import { median, rounded } from './statistics.js';

const BOX = '#page=table&bx1=80&ax2=80&bx2=80&by2=54&ax3=80&ay3=54&by3=54&ay4=54&crowdspeed=8&duration=20';
const ROW = Array.from({ length: 49 }, (_, index) => `x${index + 2}=${2 * index + 3}`).join('&');
const CASES = {
  '500 spheres, with the graphs': `${BOX}&crowd=500&panel=graphs`,
  '500 spheres, beside a fixed step': `${BOX}&crowd=500&steps=60`,
  '2,000 spheres': `${BOX}&crowd=2000&crowdr=0.25`,
  '31,415 impacts in a burst': '#page=table&x1=3&x2=9&vx2=-1&r2=2&m2=1e8&ay1=-3&by1=3&duration=20&t=3',
  'A row of 50 with e = 0': `#page=table&vx1=5&${ROW}&e=0`,
};
const SECONDS = 4;

/** Runs in the page. */
function frameGaps(seconds) {
  const stamps = [];
  return new Promise((done) => {
    requestAnimationFrame(function tick(now) {
      stamps.push(now);
      if (now - stamps[0] < seconds * 1000) requestAnimationFrame(tick);
      else done(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
    });
  });
}

async function measure(browser, fragment) {
  const { page } = await openApp(browser, fragment);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const gaps = await page.evaluate(frameGaps, SECONDS);
  await page.context().close();
  return { rate: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap), longest: Math.max(...gaps) };
}

export async function benchCrowd(browser, rounds) {
  const rows = [];
  for (const [name, fragment] of Object.entries(CASES)) {
    const results = [];
    for (let round = 0; round < rounds; round++) results.push(await measure(browser, fragment));
    const typical = (key) => rounded(median(results.map((result) => result[key])));
    rows.push({ case: name, 'frames a second': typical('rate'), 'longest frame, ms': typical('longest') });
  }
  console.log(
    `\nThe first ${SECONDS} seconds of playing, straight after opening: median of ${rounds} rounds`,
  );
  console.table(rows);
}
