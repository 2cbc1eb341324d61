// What the stage has really painted.
import { nextFrames } from './app.ts';

/** Which of red, green and blue dominate some pixel near a point, on the layers above the grid. */
export async function coloursAt(page, { x, y }) {
  await nextFrames(page);
  return page.evaluate(
    (point) => {
      const found = new Set();
      for (const canvas of [...document.querySelectorAll('canvas')].slice(1)) {
        const { left, top, width } = canvas.getBoundingClientRect();
        const ratio = canvas.width / width;
        const { data } = canvas
          .getContext('2d')
          .getImageData((point.x - left - 7) * ratio, (point.y - top - 7) * ratio, 14 * ratio, 14 * ratio);
        for (let index = 0; index < data.length; index += 4) {
          const channels = data.slice(index, index + 3);
          const [highest, second] = channels.toSorted((a, b) => b - a);
          if (data[index + 3] > 150 && highest - second > 30)
            found.add(['red', 'green', 'blue'][channels.indexOf(highest)]);
        }
      }
      return [...found];
    },
    { x, y },
  );
}

/** From the next page on, each canvas lists in `painted` its words and circles, in the window's pixels. */
export const recordPainting = (page) =>
  page.addInitScript(() => {
    const prototype = CanvasRenderingContext2D.prototype;
    const before = (name, record) => {
      const original = prototype[name];
      prototype[name] = function (...values) {
        record(this, ...values);
        return original.apply(this, values);
      };
    };
    const placeOf = (context, x, y) => {
      const { left, top } = context.canvas.getBoundingClientRect();
      const point = context.getTransform().transformPoint({ x, y });
      return { x: left + point.x / devicePixelRatio, y: top + point.y / devicePixelRatio };
    };
    before('clearRect', ({ canvas }) => (canvas.painted = []));
    before('arc', (context, x, y, radius) =>
      context.canvas.painted?.push({ ...placeOf(context, x, y), radius }),
    );
    before('fillText', (context, text, ...at) => {
      const [{ x, y }, size] = [placeOf(context, ...at), context.measureText(text)];
      context.canvas.painted?.push({
        text,
        size: parseFloat(/[\d.]+px/.exec(context.font)),
        left: x - size.actualBoundingBoxLeft,
        right: x + size.actualBoundingBoxRight,
        top: y - size.actualBoundingBoxAscent,
        bottom: y + size.actualBoundingBoxDescent,
      });
    });
  });

/** The words on each layer, from the grid's to the front. */
export const paintedWords = (page) =>
  page
    .locator('canvas')
    .evaluateAll((layers) => layers.map(({ painted = [] }) => painted.filter(({ text }) => text)));
