// RANDOM_ACTIONS and RANDOM_SEED choose another run.
import { parseWithScenes } from '../../src/formats/scene-keys.ts';
import { solve } from '../../src/index.ts';
import { seededRandom } from '../../src/math/random.ts';
import { NONSENSE } from '../support/text.ts';
import { BOARD, expect, nextFrames, open, test } from './app.ts';

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 250);
/** The test runner slows down with every step that it records, so a long run is many visits. */
const LONGEST_VISIT = 250;
const SEED = process.env.RANDOM_SEED ?? '1';

const TEXTS = [
  '0',
  '3',
  '-7,5',
  '1/3',
  '1e12',
  '1e-30',
  '0.1',
  '250',
  'abc',
  '1/0',
  '',
  '1,000',
  '1e99',
  '5√3',
  '(3, 4)',
  '2cos40',
];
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
  '#r1=0&r2=0&duration=any&units=km&angles=bearing&y1=70&speed1=20&angle1=140&speed2=15&angle2=25&within=20',
  `${BOARD}&dims=3&z2=1&vz1=1&duration=2&model=impulse`,
];
const PRESSABLE =
  'button:not(:disabled, [data-handle]), summary, input:is([type=checkbox], [type=radio], [type=range]), article a';

/** Runs in the page. Leaves out what would open the system's own windows. */
function spotOf([selector, share]) {
  const scope = document.querySelector('dialog:last-of-type, :popover-open') ?? document;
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
  // Stores what a reload would bring back.
  dispatchEvent(new Event('pagehide'));
  const centre = (handle) =>
    document.querySelector(`[data-handle=${handle}]:not([data-parked])`)?.getBoundingClientRect().toJSON();
  const fields = document.querySelectorAll('.Controls-controls input[data-settled]');
  return {
    text: [...document.querySelectorAll('main, dialog')].map((part) => part.innerText).join(' '),
    figures: [...document.querySelectorAll('svg[role=img]')].map((svg) => svg.innerHTML).join(' '),
    hash: location.hash,
    visit: sessionStorage.getItem('sphere-collision:visit'),
    outcome: document.querySelector('[data-outcome]')?.dataset.outcome,
    fields: [...fields].map((input) => [input.ariaLabel, input.value]),
    handles: ['sphere1', 'sphere2', 'target'].map(centre),
    hasFailedPanel: document.querySelector('[data-failed]') !== null,
  };
}

function expectAgreement({ visit, outcome, fields, handles: [first, second, target] }) {
  const { route, snapshot } = parseWithScenes(visit).entry;
  if (route.page === 'impact') return;
  const { scene, display } = snapshot.view;
  const { values: v, spheres } = scene;
  for (const [label, text] of fields) {
    const [, sphere, axis] = /^Sph.re (\d)\W+([xyz])$/.exec(label) ?? [];
    const shown = Number(text.replace(',', '.'));
    if (sphere && Number.isFinite(shown)) expect(shown).toBe(spheres[sphere - 1].position[axis] ?? 0);
  }
  // `solve` is given floating-point numbers, and the picture is compared in the plane over one step.
  if (scene.isBookProblem || Object.values(v).some((value) => /[/√(]/.test(value))) return;
  if (outcome) expect(outcome).toBe(solve({ spheres }).outcome);
  if (!first || !second || !target || (display.fromSphere2 && display.tab === 'when')) return;
  const [{ position: from, velocity }, { position: to }] = spheres;
  const up = v.coords === 'screen' ? 1 : -1;
  const inWorld = [to.x - from.x, (to.y - from.y) * up, velocity.x, velocity.y * up];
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
    const [from, to] = [
      await pointIn(random.pick(['[data-handle]', '.Stage-surface'])),
      await pointIn('.Stage-surface'),
    ];
    if (!from || !to) return;
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    if (random.between(0, 7) === 0) await page.keyboard.press('Escape');
    await page.mouse.up();
  }
  async function type() {
    if (!(await click('.TypedField-typed'))) return;
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(random.pick(TEXTS));
    await page.keyboard.press('Enter');
  }
  const press = () => click(PRESSABLE);
  const key = () => page.keyboard.press(random.pick(KEYS));
  async function wheel() {
    const point = await pointIn('.Stage-surface');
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
