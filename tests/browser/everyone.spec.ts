import { LOCALES } from '../../src/locales.ts';
import { NONSENSE } from '../support/text.ts';
import {
  BOARD,
  boardMap,
  button,
  expect,
  HOSTED,
  nextFrames,
  open,
  show,
  test,
  type,
  verdict,
} from './app.ts';
import { expectNoViolationsInEitherTheme } from './axe.ts';
import { coloursAt } from './canvas.ts';

const STORY =
  '#page=impact&name1=truck&m1=m&m2=5m&uspeed1=u&uslant1=θ&uspeed2=0&e=1/2&fact1=energy1.after:is:1:energy2.after&i2carry=2&i2with=wall&find=letter.θ.tan';
const SCREENS = [
  '#page=explore',
  `${BOARD}&tab=bounce&model=impulse&e=0.5`,
  `${BOARD}&vx2=-3&tab=tunnelling`,
  `${BOARD}&y2=6&tab=code`,
  `${BOARD}&reveal=0`,
  `${BOARD}&embed=1`,
  '#r1=0&r2=0&duration=any&units=km&dims=3&y2=5&z2=1&vx1=8&speed2=9&vx2=1&vy2=-2&within=4',
  STORY,
  '#page=table',
  '#page=table&panel=impact&t=impact&steps=10',
  '#page=table&crowd=30&bx1=20&ax2=20&bx2=20&by2=9&panel=graphs',
  '#page=table&panel=code',
  '#page=lessons',
  '#lesson=1&step=3',
  '#sheet=1011-0616-1322',
  '#sheet=1011-0616-1322&onscreen=1',
];

test.use({ reducedMotion: 'reduce' });

// The languages share their markup, so they take the screens in turn.
for (const [turn, { language, text }] of Object.values(LOCALES).entries()) {
  const inTurn = (all) => all.filter((_, place) => place % 2 === turn);

  test.describe(`axe finds nothing (${language})`, () => {
    test.use({ locale: language });

    test('on any page or tab', async ({ page }) => {
      for (const fragment of inTurn(SCREENS)) {
        await show(page, fragment);
        await expect(page.locator('html')).toHaveAttribute('lang', language);
        await expectNoViolationsInEitherTheme(page, fragment);
      }
    });

    test('in any dialog or menu, or when presenting', async ({ page }) => {
      await open(page, BOARD, HOSTED);
      for (const name of inTurn([
        text.share.title,
        text.savedScenes.title,
        text.shell.settings,
        text.help.title,
        text.shell.more,
        text.stage.view,
        text.shell.examples,
        text.timeline.options,
        text.presenting.start,
      ])) {
        if (name === text.shell.settings || name === text.help.title)
          await button(page, text.shell.more).click();
        await button(page, name).click();
        if (name === text.savedScenes.title) await button(page, text.savedScenes.save).click();
        await expectNoViolationsInEitherTheme(page, name);
        await page.keyboard.press('Escape');
      }
    });
  });
}

/** Elements that stick out sideways from the box that should hold them. */
const spilling = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'html, header, [role=tabpanel], .Controls-controls, .GivensPanel-panel, .LessonCard-body, .Timeline-timeline, .PredictBar-predict, .Formula-formula',
      ),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.className || element.tagName),
  );

// 683×300 is 1366×600 at 200% zoom, and 320 wide is WCAG's reflow width.
const SIZES = [
  [1366, 600],
  [1920, 1080],
  [1024, 768],
  [390, 844],
  [360, 740],
  [683, 300],
  [320, 640],
];
const LONG = '#x1=0.1234567890123&vx1=987654.321&vy1=0.7&r1=2.5&x2=8123.45&y2=3&r2=3.00001&model=impulse';

test('at any size nothing is clipped', async ({ page }) => {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const fragment of [
      '#tab=when',
      LONG,
      `${LONG}&tab=bounce`,
      '#tab=tunnelling',
      '#tab=code',
      '#r1=0&r2=0&duration=any&units=km&dims=3&x1=2&y2=15&z2=1&vx1=2&speed2=90&vx2=-1&vy2=-3&within=9',
      '#reveal=1',
      STORY,
      '#page=table&steps=10',
      '#page=table&panel=impact&impact=4',
      '#lesson=2&step=7',
      SCREENS.at(-1),
    ]) {
      await show(page, `${fragment}&lang=fr`);
      expect.soft(await spilling(page), `${fragment} at ${width}`).toEqual([]);
      if (width >= 1024)
        expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), fragment).toBe(height);
    }
  }
});

test('on a phone the stage stays in view above the panels', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await button(page, 'Positions at impact').focus();
  await expect(button(page, 'Positions at impact')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Stage' })).toBeInViewport({ ratio: 1 });
});

test('a screen reader gets the scene and the graph in words', async ({ page }) => {
  await open(page, BOARD);
  await expect(page.getByRole('region', { name: 'Stage' })).toContainText(
    'Sphere 1 has radius 2 and starts at (0, 0) with velocity (10, 0).',
  );
  await expect(page.getByRole('img', { name: /parabola/ })).toHaveAccessibleName(
    /crosses zero at t\s=\s0.4 and t\s=\s1.2/,
  );
});

test('the canvas follows a change of pixel ratio', async ({ page, context }) => {
  await open(page);
  const ratio = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas) => Math.round(canvas.width / canvas.clientWidth));
  expect(await ratio()).toBe(1);
  await (
    await context.newCDPSession(page)
  ).send('Emulation.setDeviceMetricsOverride', {
    width: 1400,
    height: 600,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await expect.poll(ratio).toBe(2);
});

test('under reduced motion the point of view changes at once', async ({ page }) => {
  await open(page, BOARD);
  const at = await boardMap(page);
  expect(await coloursAt(page, at(-0.8, 0.8))).toEqual(['green']);
  await page.getByRole('switch', { name: 'From sphere 2' }).click();
  await nextFrames(page);
  await nextFrames(page);
  expect(await coloursAt(page, at(-0.8, 0.8))).toEqual([]);
  expect(await coloursAt(page, at(8, -2))).not.toEqual([]);
});

test('scenes at the limits draw on every tab', async ({ page }) => {
  const limits = [
    '#x1=-1e12&vx1=1e12&x2=1e12&vx2=-1e12&r1=1e12&r2=1e-30&m1=1e30&m2=1e-30&model=impulse',
    '#x1=-1e12&y1=5e-324&vx1=1e12&vy1=5e-324&r1=5e-324&r2=1e6&e=5e-324&model=impulse',
    '#vx1=5e-324&r1=5e-324&x2=1e-300&r2=0',
    '#x1=1e12&x2=1e12&r1=1e-30&r2=0',
    '#vx1=10&x2=8&y2=1&vy1=5e-324&vy2=1e-200&r2=5e-324&r1=2&e=5e-324&model=impulse',
    '#vx1=1e12&vy1=5e-324&r1=5e-324&x2=5e11&r2=0',
  ];
  for (const scene of limits) {
    for (const tab of [
      'when&aim=1&through=1',
      'bounce&momentum=1&centre=1',
      'tunnelling&substeps=64',
      'code',
    ]) {
      await show(page, `${scene}&t=0.5&tab=${tab}`);
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect(await page.locator('main').innerText()).not.toMatch(NONSENSE);
      expect((await verdict(page).innerText()).length).toBeLessThan(200);
    }
  }
});

test('a page translator, which swaps text nodes for its own, leaves no stale words', async ({ page }) => {
  await open(page, BOARD);
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        if (node.parentElement.closest('[translate=no], script, style, font')) continue;
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      }
    });
  for (const y of ['6', '5', '0']) {
    await translate();
    await type(page, 'Sphere 2 y', y);
  }
  await type(page, 'Sphere 2 y', '7');
  const translated = await page.locator('main').innerText();
  await page.reload();
  await expect.poll(() => page.locator('main').innerText()).toContain(await verdict(page).innerText());
  const withoutAnnouncement = (text) => [...new Set(text.split('\n').filter(Boolean))];
  expect(withoutAnnouncement(translated)).toEqual(
    withoutAnnouncement(await page.locator('main').innerText()),
  );
  await expect(page.locator('meta[name=darkreader-lock]')).toHaveCount(1);
});
