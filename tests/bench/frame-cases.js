// The cost of a drag and of playback, beside two yardsticks measured in the same run.
import { checkPeer } from './check-peer.js';
import { dragAround, frameCosts, summary } from './frames.js';
import { BOARD, LEAN_SPHERE, openApp, OPENING, openScript, SCRIPT_SPHERE, sphereOf } from './open-page.js';
import { median, rounded } from './statistics.js';

const MOVES = 120;
const PEER = 'peer (JSXGraph, KaTeX)';
const SLOW_PEER = 'peer, CPU ÷ 4';

const LEAN_PEER = 'lean peer, 1366×768';
/** A taller window shows more of the working, all of which must follow the drag. */
const TALL = { height: 768, against: LEAN_PEER };
const LEAN = { ...TALL, script: 'lean-peer.js', check: checkPeer, sphere: LEAN_SPHERE };
const SHIPS = '#r1=0&r2=0&duration=any&units=km&angles=bearing&speed1=18&speed2=24&angle2=330';

const STORY = '#page=impact&m1=m&m2=3m&ux1=4u&ux2=0&e=e&i2carry=2&i2with=wall&i2e=1/2&fact1=i2.again&find=e';

const CASES = {
  'bare Konva': { script: 'bare-konva.js' },
  [PEER]: { script: 'peer.js', check: checkPeer },
  When: { fragment: OPENING },
  Bounce: { fragment: `${OPENING}&tab=bounce&model=impulse` },
  Tunnelling: { fragment: `${OPENING}&tab=tunnelling&substeps=4` },
  'Tunnelling, 64 substeps': { fragment: `${OPENING}&tab=tunnelling&substeps=64` },
  Code: { fragment: `${OPENING}&tab=code` },
  'When, speed × 10⁴': { fragment: `${OPENING}&vx1=24e5&vy1=18e5` },
  'When, size × 10⁹': { fragment: OPENING.replace(/=(\d+)/g, '=$1e9') },
  'When, zoom × 8000': { fragment: OPENING, zoom: 20 },
  'When, surds': { fragment: `${OPENING}&vx1=140√3&r2=40/3` },
  'When, speed and angle': { fragment: `${OPENING}&vx2=0&vy2=0&speed2=20&angle2=140` },
  'When, three dimensions': { fragment: `${OPENING}&coords=maths&dims=3&z2=5` },
  'Impact, direct': { fragment: '#page=impact', handle: /^Arrow/ },
  'Impact, oblique': { fragment: '#page=impact&m1=2&m2=3&ux1=4&uy1=2&ux2=-1&e=0.5', handle: /^Arrow/ },
  'Table, queue': { fragment: '#page=table' },
  'Table, impact': { fragment: '#page=table&panel=impact' },
  'Table, graphs': { fragment: '#page=table&panel=graphs' },
  Playback: { fragment: OPENING, plays: true },
  [LEAN_PEER]: LEAN,
  'lean peer, skipping moves': { ...LEAN, fragment: '#default' },
  'Check scene, 1366×768': { ...TALL, fragment: BOARD },
  'Bearings, 1366×768': { ...TALL, fragment: `${SHIPS}&angle1=60&x2=40&y2=-10` },
  'A course, 1366×768': { ...TALL, fragment: `${SHIPS}&steer=1&range2=30&bearing2=110` },
  '3D, 1366×768': { ...TALL, fragment: `${BOARD}&dims=3&z2=1` },
  'Slider of e, 1366×768': { ...TALL, fragment: STORY, slider: 'Try a value of e' },
  'Slider of e with graphs, 1366×768': {
    ...TALL,
    fragment: `${STORY}&panel=graphs`,
    slider: 'Try a value of e',
  },
  'bare Konva, CPU ÷ 4': { script: 'bare-konva.js', throttle: 4 },
  [SLOW_PEER]: { script: 'peer.js', check: checkPeer, throttle: 4 },
  'When, CPU ÷ 4': { fragment: OPENING, throttle: 4 },
  'Playback, CPU ÷ 4': { fragment: OPENING, throttle: 4, plays: true },
};

async function middleOfSlider(page, name) {
  const { x, y, width, height } = await page.getByRole('slider', { name }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A drag that took hold of nothing would be quick indeed. */
async function checkLive(page, { x, y }) {
  const panel = () => page.locator('#mathematics').innerHTML();
  const before = await panel();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 10);
  if ((await panel()) === before) throw new Error('The drag changed nothing.');
  await page.keyboard.press('Escape');
  await page.mouse.up();
}

async function measure(
  browser,
  { script, check, fragment, throttle = 1, zoom = 0, plays, handle, slider, height, sphere = SCRIPT_SPHERE },
) {
  const { page, client } = await (script
    ? openScript(browser, script, height, fragment)
    : openApp(browser, fragment, height));
  const start = script ? sphere : await (slider ? middleOfSlider(page, slider) : sphereOf(page, handle));
  await check?.(page, start);
  if (!script && !plays && !zoom && !slider) await checkLive(page, start);
  await page.mouse.move(start.x, start.y);
  for (let notch = 0; notch < zoom; notch++) await page.mouse.wheel(0, -300);
  const play = async () => {
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.waitForTimeout(3200);
  };
  const act = plays ? play : () => dragAround(client, start, MOVES);
  // Unmeasured, so that the compiler has warmed up.
  await (plays ? play() : dragAround(client, start, 400, 0));
  await client.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  const costs = await frameCosts(browser, page, act, throttle > 1 ? 'dur' : 'tdur');
  await page.context().close();
  return summary(costs, plays ? undefined : MOVES);
}

const peerOf = ({ against, throttle }) => against ?? (throttle ? SLOW_PEER : PEER);

/** The cases that match, and the yardsticks that those are measured against. */
function chooseCases(only) {
  const all = Object.entries(CASES);
  const peers = new Set(all.filter(([name]) => only.test(name)).map(([, setup]) => peerOf(setup)));
  if (peers.size === 0) throw new Error(`BENCH_CASES matches none of: ${Object.keys(CASES).join('; ')}.`);
  return all.filter(([name, setup]) => only.test(name) || (setup.script && peers.has(peerOf(setup))));
}

export async function benchFrames(browser, { only, rounds }) {
  const cases = chooseCases(only);
  const results = new Map(cases.map(([name]) => [name, []]));
  // Rounds are interleaved, so that a slow spell of the machine falls on every case alike.
  for (let round = 0; round < rounds; round++)
    for (const [name, setup] of cases) results.get(name).push(await measure(browser, setup));
  const typical = (name, key) => median(results.get(name).map((result) => result[key]));
  console.log(`\nDragging sphere 1, and playback: main-thread ms, median of ${rounds} rounds`);
  console.table(
    cases.map(([name, setup]) => ({
      case: name,
      mean: rounded(typical(name, 'mean')),
      '95th percentile': rounded(typical(name, 'p95')),
      '× peer': rounded(typical(name, 'mean') / typical(peerOf(setup), 'mean')),
    })),
  );
}
