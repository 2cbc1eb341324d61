// RANDOM_ACTIONS and RANDOM_SEED choose another run.
import { solve } from '../../src/index.ts';
import { readLink } from '../../src/formats/link.ts';
import { valuesOf } from '../../src/scene/scene.ts';
import { seededRandom } from '../../src/math/random.ts';
import { NONSENSE } from '../support/text.ts';
import { BOARD, expect, nextFrames, open, test } from './app.ts';

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 250);
/** The test runner slows down with every step that it records, so a long run is many visits. */
const LONGEST_VISIT = 250;
const SEED = process.env.RANDOM_SEED ?? '1';

const TEXTS = ['0', '3', '-7,5', '1/3', '1e12', '1e-30', '0.1', '250', 'abc', '1/0', '', '1,000', '1e99'];
const KEYS = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'Shift+ArrowDown',
  'Control+z',
  'Control+y',
  'PageDown',
  'PageUp',
  'Escape',
  'Escape',
];
const SIZES = [
  [1366, 600],
  [1920, 1080],
  [1024, 768],
  [390, 844],
  [683, 300],
];
const LINKS = [
  BOARD,
  `${BOARD}&vx2=-3&model=impulse&e=0&tab=bounce`,
  '#lang=en',
  '#lesson=3&step=5',
  '#r1=0&x2=1&vx1=1e6&lang=fr',
  '#x1=%E0',
  '#format=9',
  '#vx1=1e12&x2=1e12&r1=1e-30&r2=1e-30&aim=1',
  `${BOARD}&reveal=1&t=impact`,
  `${BOARD}&y2=5&tab=tunnelling&substeps=64`,
];
const PRESSABLE =
  'button:not(:disabled, .handle), [role=tab], [role=menuitem], input:is([type=checkbox], [type=radio], [type=range]), .cards a';

/** Runs in the page. Leaves out what would open the system's own windows. */
function spotOf([selector, share]) {
  const scope = document.querySelector('dialog:last-of-type, .popover') ?? document;
  const found = [...scope.querySelectorAll(selector)].filter(
    (element) =>
      element.checkVisibility() &&
      !/Print|Impr|Import|SVG|PNG|Download|Télécharger|Export|Pr[eé]sent/.test(element.textContent),
  );
  const element = found[Math.floor(share * found.length)];
  element?.scrollIntoView({ block: 'nearest' });
  return element?.getBoundingClientRect().toJSON();
}

/** Runs in the page. */
function observe() {
  // Writes the address now rather than after its pause.
  dispatchEvent(new Event('beforeunload'));
  const centre = (grip) => {
    const rectangle = document.querySelector(`[data-grip=${grip}]:not(.parked)`)?.getBoundingClientRect();
    return rectangle && { x: rectangle.x, y: rectangle.y };
  };
  return {
    text: [...document.querySelectorAll('main, dialog')].map((part) => part.innerText).join(' '),
    figures: [...document.querySelectorAll('svg.figure')].map((svg) => svg.innerHTML).join(' '),
    hash: location.hash,
    outcome: document.querySelector('[data-outcome]')?.dataset.outcome,
    fields: [...document.querySelectorAll('.controls input.typed')].map((input) =>
      input.hasAttribute('data-settled') ? Number(input.value.replace(',', '.')) : null,
    ),
    handles: ['sphere1', 'sphere2', 'target'].map(centre),
    hasFailedPanel: document.querySelector('.callout.problem[role=alert]') !== null,
  };
}

function expectAgreement({ hash, outcome, fields, handles: [first, second, target] }) {
  const setup = readLink(hash, 'en').value;
  // A refused address is left as typed.
  if (!setup) return;
  const v = valuesOf(setup.scene);
  if (outcome) expect(outcome).toBe(solve(setup.scene).outcome);
  const inLink = [v.x1, v.y1, v.r1, v.vx1, v.vy1, v.x2, v.y2, v.r2, v.vx2, v.vy2];
  expect(fields).toEqual(fields.map((value, index) => (value === null ? null : inLink[index])));

  if (!first || !second || !target || (setup.view.fromSphere2 && setup.view.tab === 'when')) return;
  const up = v.coords === 'screen' ? 1 : -1;
  const inWorld = [v.x2 - v.x1, (v.y2 - v.y1) * up, v.vx1, v.vy1 * up];
  const onScreen = [second.x - first.x, second.y - first.y, target.x - first.x, target.y - first.y];
  const scale = Math.hypot(...onScreen) / (Math.hypot(...inWorld) || 1);
  onScreen.forEach((pixels, index) => expect(Math.abs(pixels - inWorld[index] * scale)).toBeLessThan(1));
}

async function useAtRandom(page, seed, actionCount) {
  const random = seededRandom(seed);
  const share = () => random.between(0, 999) / 1000;
  async function pointIn(selector) {
    const spot = await page.evaluate(spotOf, [selector, share()]);
    return (
      spot && [spot.x + spot.width * (0.2 + 0.6 * share()), spot.y + spot.height * (0.2 + 0.6 * share())]
    );
  }
  async function click(selector) {
    const point = await pointIn(selector);
    if (point) await page.mouse.click(...point);
    return point;
  }
  async function drag() {
    const [from, to] = [await pointIn(random.pick(['.handle', '.surface'])), await pointIn('.surface')];
    if (!from || !to) return;
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    if (random.between(0, 7) === 0) await page.keyboard.press('Escape');
    await page.mouse.up();
  }
  async function type() {
    if (!(await click('input.typed'))) return;
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(random.pick(TEXTS));
    await page.keyboard.press('Enter');
  }
  const press = () => click(PRESSABLE);
  const key = () => page.keyboard.press(random.pick(KEYS));
  async function wheel() {
    const point = await pointIn('.surface');
    if (point) await page.mouse.move(...point).then(() => page.mouse.wheel(0, random.between(-300, 300)));
  }
  const resize = ([width, height] = random.pick(SIZES)) => page.setViewportSize({ width, height });
  const link = () => page.evaluate((hash) => void (location.hash = hash), random.pick(LINKS));
  const actions = [
    drag,
    drag,
    drag,
    drag,
    type,
    type,
    press,
    press,
    press,
    press,
    press,
    key,
    key,
    key,
    wheel,
    resize,
    link,
  ];

  await open(page, BOARD);
  for (let count = 1; count <= actionCount; count++) {
    const action = random.pick(actions);
    await action();
    await nextFrames(page);
    const seen = await page.evaluate(observe);
    try {
      expect(seen.hasFailedPanel).toBe(false);
      expect(seen.text).not.toMatch(NONSENSE);
      expect(seen.figures).not.toMatch(/NaN|Infinity/);
      expectAgreement(seen);
    } catch (cause) {
      throw new Error(`After action ${count} (${action.name}), at ${seen.hash}`, { cause });
    }
  }
}

for (let done = 0; done < ACTIONS; done += LONGEST_VISIT) {
  const [seed, count] = [`${SEED}/${done}`, Math.min(LONGEST_VISIT, ACTIONS - done)];
  test(`a random user breaks nothing in ${count} actions (seed ${seed})`, ({ page }) =>
    useAtRandom(page, seed, count));
}
