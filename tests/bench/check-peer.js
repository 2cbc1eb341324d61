const LIVE_PARTS = '.formula, #graph, #stage';
const MOVES = 12;
/** By default JSXGraph drops a move that comes within 25 ms of the last. */
const PAUSE_MS = 30;

/** A peer that skipped moves or lacked its fonts would be timed on less work than it claims, so that throws. */
export async function checkPeer(page, { x, y }) {
  const read = () => page.locator(LIVE_PARTS).evaluateAll((parts) => parts.map((part) => part.innerHTML));
  await page.mouse.move(x, y);
  await page.mouse.down();
  let before = await read();
  for (let move = 1; move <= MOVES; move++) {
    await page.waitForTimeout(PAUSE_MS);
    await page.mouse.move(x + 2 * move, y);
    const after = await read();
    if (after.length !== 7 || after.some((part, index) => part === before[index]))
      throw new Error(`The peer did not redraw its five formulas and two boards on move ${move}.`);
    before = after;
  }
  await page.waitForTimeout(PAUSE_MS);
  await page.mouse.move(x, y);
  await page.mouse.up();

  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  for (const family of ['KaTeX_Main', 'KaTeX_Math'])
    if (!loaded.includes(family)) throw new Error(`The peer's font ${family} did not load.`);
}
