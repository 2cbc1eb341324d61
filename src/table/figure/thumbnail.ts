import { fitViewport } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { THUMBNAIL, type Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { wholeTable } from '../crowd.ts';
import type { TableScene } from '../scene.ts';
import { arrowShapes, discMarks, tableBalls, wallShapes } from './figure.ts';
import { arrowTimeOfTable, tableCamera } from './framing.ts';

/** A table in small, with no words. */
export function tableThumbnail(scene: TableScene, locale: Locale): Figure {
  const table = wholeTable(scene);
  const viewport = fitViewport(tableCamera(scene), THUMBNAIL, 'maths', 0.08);
  const input = {
    table,
    own: scene.spheres.length,
    selected: null,
    viewport,
    textSize: 10,
    arrowTime: arrowTimeOfTable(scene),
    locale,
  };
  const shapes = [
    ...wallShapes(input),
    ...tableBalls(input, table.spheres),
    ...arrowShapes(input, table.spheres),
  ].map((shape) => ({
    ...shape,
    width: shape.width && 1.5,
    label: undefined,
    badge: undefined,
  }));
  return { ...THUMBNAIL, marks: [...discMarks(input, table.spheres), ...draw(shapes, viewport, input)] };
}
