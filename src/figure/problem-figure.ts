import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { BOTH } from '../physics/types.ts';
import { add, isZero } from '../math/vector.ts';
import type { Scene } from '../scene/scene.ts';
import { cameraAround, viewportOf } from './camera.ts';
import { draw } from './draw.ts';
import { gridMarks } from './grid.ts';
import { SPHERE_INKS } from './palette.ts';
import { arrow, circle, type Figure } from './shapes.ts';

const SIZE = { width: 300, height: 220 };
const TEXT_SIZE = 12;

/** A problem's givens on a grid. Nothing here is worked out from the solution. */
export function problemFigure({ spheres, coords, values }: Scene, locale: Locale): Figure {
  const tips = spheres.map(({ position, velocity }) => ({ centre: add(position, velocity), radius: 0 }));
  const viewport = viewportOf(
    cameraAround([...spheres.map(({ position, radius }) => ({ centre: position, radius })), ...tips]),
    SIZE,
    coords,
  );
  const shapes = [
    ...BOTH.filter((index) => !isZero(spheres[index].velocity)).map((index) => {
      const { position, velocity } = spheres[index];
      return arrow(position, add(position, velocity), {
        ink: 'text',
        width: 1.5,
        isVector: true,
        label: index === 0 ? 'v₁' : 'v₂',
      });
    }),
    ...BOTH.map((index) =>
      circle(spheres[index].position, spheres[index].radius, {
        ink: SPHERE_INKS[index],
        width: 1.5,
        fill: 0.12,
        badge: String(index + 1),
      }),
    ),
  ];
  return {
    ...SIZE,
    marks: [
      ...gridMarks(viewport, values, locale, TEXT_SIZE, 11),
      ...draw(shapes, viewport, {
        textSize: TEXT_SIZE,
        hasVectorArrows: CONVENTIONS[locale.language].vectors === 'arrow',
      }),
    ],
  };
}
