import jsQR from 'jsqr';
import { BOARD, BUILT, button, expect, open, test } from './app.ts';

/** As `npm run class` prints it: plain http, a number and a port. It is reserved for examples, and never reached. */
const CLASS = 'http://192.0.2.10:5173/';

/** From a picture of the screen, as a phone sees it. */
async function scan(page) {
  const picture = await page.getByRole('img', { name: /QR/ }).screenshot();
  const { data, width, height } = await page.evaluate(async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const bytes = context.getImageData(0, 0, image.width, image.height).data;
    return { data: bytes.join(), width: image.width, height: image.height };
  }, picture.toString('base64'));
  return jsQR(Uint8ClampedArray.from(data.split(',')), width, height, { inversionAttempts: 'dontInvert' })
    ?.data;
}

test.use({ offline: true, colorScheme: 'dark' });

for (const [fragment, shown] of [
  [BOARD, '[data-quantity=t0][data-value="0.4"]'],
  ['#page=impact&m1=2&m2=3&ux1=5&ux2=0&e=1/4', '[data-quantity="v2.x"][data-value="2.5"]'],
  ['#page=table&x1=0&vx1=2&ax1=5&ay1=-3&bx1=5&by1=3&duration=3', 'li:has-text("Sphere 1 and wall 1")'],
  ['#lesson=1&step=3', 'h2:has-text("Solve it")'],
  ['#sheet=1011-0616-1322&title=5B', 'h2:has-text("5B")'],
])
  test(`at a class's address, the QR code opens what is on screen: ${fragment}`, async ({
    page,
    context,
  }) => {
    await context.route(CLASS, (route) => route.fulfill({ path: BUILT }));
    await open(page, fragment, CLASS);
    await button(page, 'Share').click();
    const address = await scan(page);
    expect(address.split('#')[0]).toBe(CLASS);
    const phone = await context.newPage();
    await phone.goto(address);
    await expect(phone.locator(shown).first()).toBeVisible();
  });
