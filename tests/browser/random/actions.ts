// What the random user can do.
import { BOARD, nextFrames } from '../app.ts';
import { fingersOn } from '../fingers.ts';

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
  '2m',
  '72 km/h',
  'k',
  'e',
  '-u',
  'θ',
  '13:09',
  'N40°E',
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
  'Delete',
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
  '#page=impact&m1=2m&m2=3m&ux1=2u&ux2=-u',
  '#page=impact&name1=P&m1=m&m2=km&ux1=5u&ux2=u&e=e&i2carry=2&i2with=wall&i2e=1/2&fact1=turns1&fact2=letter.k:is:7&find=e',
  '#page=impact&m1=2&m2=1&uspeed1=5&uangle1=30&ux2=0&e=1/2&panel=trials',
  '#page=impact&with=wall&ux1=3&uy1=4&e=0.7&reveal=0',
  '#page=impact&name1=P&name2=Q&m1=m&m2=3m&ux1=4u&ux2=0&i2carry=2&i2with=wall&i2e=1/2&fact1=i2.again&find=e&panel=graphs',
  '#page=impact&burst=1&m1=1&m2=k&m3=2&ux1=0&vx1=3&vy1=0&vx2=0&vy2=4',
  '#page=impact&stick=1&m1=0.01&m2=2&ux2=0&rise1=0.1',
  '#r1=0&r2=0&units=km&angles=bearing&clock=12:00&steer=1&speed1=16&range2=6&bearing2=290&speed2=22&angle2=70',
  '#r1=0&r2=0&x2=10&vx2=3&vy2=4&speed1=6&steer=1&start2=1&tab=code',
  '#page=table',
  '#page=table&bx1=20&ax2=20&bx2=20&by2=9&crowd=40&e=0.3&steps=5&duration=3',
  '#page=table&x1=0&vx1=4&x2=5&x3=7&ax1=12&ay1=-1&bx1=12&by1=0.5&panel=impact&t=impact',
  '#page=lessons',
  '#lesson=4&step=2',
  '#lesson=5&step=2',
  '#lesson=5&step=6',
  '#lesson=6&step=2',
  '#page=worksheet',
  '#sheet=104106112345&onscreen=1',
  '#sheet=104106112345&pupil=1',
];
const STUDIED = ['#lesson=5&step=8', '#lesson=1&step=3', '#sheet=104106112345&pupil=1'];
const STAGE = '.Stage-surface';
const PRESSABLE =
  'button:not(:disabled, [data-handle]), summary, input:is([type=checkbox], [type=radio], [type=range]), article a';

/** Runs in the page. Leaves out what would open the system's own windows. */
function spotOf([selector, share]) {
  const scope = document.querySelector('dialog:last-of-type, :popover-open') ?? document;
  const found = [...scope.querySelectorAll(selector)].filter(
    (element) =>
      element.checkVisibility() &&
      !/Print|Impr|Import|Rest(o|au)re|SVG|PNG|Download|Télécharger|Export|Pr[eé]sent/.test(
        element.textContent + element.ariaLabel,
      ),
  );
  const element = found[Math.floor(share * found.length)];
  element?.scrollIntoView({ block: 'nearest' });
  return element?.getBoundingClientRect().toJSON();
}

/** Each is as likely as the times that it is listed. */
export async function actionsOn(page, random) {
  const { swipe } = await fingersOn(page);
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
      await pointIn(random.pick(['[data-handle], [data-knob]', STAGE])),
      await pointIn(STAGE),
    ];
    if (!from || !to) return;
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    if (random.between(0, 7) === 0) await page.keyboard.press('Escape');
    await page.mouse.up();
  }
  async function type() {
    if (!(await click('input[type=text], textarea'))) return;
    await page.keyboard.press('Control+a');
    await page.keyboard.insertText(random.pick(TEXTS));
    await page.keyboard.press('Enter');
  }
  const press = () => click(PRESSABLE);
  const key = () => page.keyboard.press(random.pick(KEYS));
  async function wheel() {
    const point = await pointIn(STAGE);
    if (point) await page.mouse.move(...point).then(() => page.mouse.wheel(0, random.between(-300, 300)));
  }
  const resize = ([width, height] = random.pick(SIZES)) => page.setViewportSize({ width, height });
  const link = () => page.evaluate((hash) => void (location.hash = hash), random.pick(LINKS));
  async function doubleClick() {
    const point = await pointIn(PRESSABLE);
    if (point) await page.mouse.dblclick(...point);
  }
  async function tap() {
    const point = await pointIn(random.pick([PRESSABLE, STAGE]));
    if (point) await page.touchscreen.tap(...point);
  }
  async function finger() {
    const [x, y] = (await pointIn(random.pick(['[data-handle], [data-knob]', STAGE, '[type=range]']))) ?? [];
    if (x !== undefined) await swipe({ x, y }, random.between(-90, 90), random.between(-60, 60));
  }
  async function choose() {
    const lists = await page.locator('select:visible:enabled').all();
    const list = lists.length > 0 && random.pick(lists);
    if (list)
      await list.selectOption({ index: Math.floor(share() * (await list.locator('option').count())) });
  }
  /** Straight to where a pupil leaves work, which a walk by chance seldom reaches. */
  async function study() {
    await page.evaluate((hash) => void (location.hash = hash), random.pick(STUDIED));
    await click('.Screen-pupils > button, .Screen-pupil > :first-child, .Experiment-controls button');
    if (await click('.AnswerForm-answer input')) await page.keyboard.insertText(random.pick(TEXTS));
    await page.keyboard.press('Enter');
  }
  /** Likewise to a fact or a thing to find, and then along a letter's slider. */
  async function pose() {
    await page.evaluate(
      (hash) => void (location.hash = hash),
      random.pick(LINKS.filter((each) => each.includes('impact&'))),
    );
    await nextFrames(page);
    if (await click('[class^=Question-] [popovertarget]')) await nextFrames(page).then(press);
    await page.keyboard.press('Escape');
    await click('.Letters-letters [type=range]');
  }

  const turnPage = () => click('header nav button');
  const reload = () => page.reload().then(() => page.locator('main').waitFor());
  const travel = (way) =>
    page.evaluate(async (name) => {
      if (navigation[name === 'back' ? 'canGoBack' : 'canGoForward'])
        await navigation[name]().finished.catch(() => {});
    }, way);
  const back = () => travel('back');
  const forward = () => travel('forward');
  return [
    ...[drag, type, key].flatMap((action) => Array(4).fill(action)),
    ...Array(9).fill(press),
    ...[doubleClick, tap, link, study, pose].flatMap((action) => [action, action]),
    finger,
    choose,
    wheel,
    resize,
    turnPage,
    reload,
    back,
    forward,
  ];
}
