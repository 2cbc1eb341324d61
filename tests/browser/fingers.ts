import { nextFrames } from './app.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export async function fingersOn(page) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    screen.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  async function swipe(from, across, down) {
    await touch('touchStart', from);
    for (let step = 1; step <= 8; step++) {
      await touch('touchMove', { x: from.x + (across * step) / 8, y: from.y + (down * step) / 8 });
      await nextFrames(page);
    }
    await touch('touchEnd');
  }
  const pen = (type, point) =>
    screen.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      pointerType: 'pen',
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
    });
  return { touch, swipe, pen };
}
