// The figure on a sheet. Nothing in it is worked out from the solution.
import { backgroundMarks } from '../../drawing/background.ts';
import { cameraAround } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { gridMarks } from '../../drawing/grid.ts';
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { axesOf, stageViewport } from '../../drawing/projection.ts';
import { arrow, circle, DOTTED, line, point, type Figure, type Shape } from '../../drawing/shapes.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import { advance, isZero, ORIGIN, vec } from '../../math/vector.ts';
import { BOTH, forBoth } from '../../physics/types.ts';
import { REVEAL } from '../../working/hiding.ts';
import { DEFAULT_DISPLAY } from '../display.ts';
import { NAMES } from '../fields.ts';
import { localeFor } from '../messages/locale.ts';
import { lacksRange } from '../position.ts';
import { reveal } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { crossingTime, solveScene } from '../solution.ts';

const SIZE = { width: 300, height: 220 };
const TEXT_SIZE = 12;

/** The givens on a grid, which a sketch with no range lacks. A course that is to be found has no arrow. */
export function sceneFigure(whole: Scene, usual: Locale): Figure {
  const scene = whole.helm ? reveal(solveScene(whole), { level: REVEAL.nothing }).scene : whole;
  const { values } = scene;
  const spheres = forBoth((index) => ({
    ...scene.spheres[index],
    position: scene.places[index].toVec(),
    velocity: values.steer === index + 1 ? ORIGIN : scene.spheres[index].velocity,
  }));
  const locale = localeFor(usual, scene);
  const arrowTime = scene.isOneStep ? 1 : crossingTime(scene) / 3;
  const tips = spheres.map(({ position, velocity }) => advance(position, velocity, arrowTime));
  const feet = values.dims === 3 ? spheres.map(({ position: { x, y } }) => vec(x, y, 0)) : [];
  const discs = [
    ...spheres.map(({ position, radius }) => ({ centre: position, radius })),
    ...[...tips, ...feet].map((centre) => ({ centre, radius: 0 })),
  ];
  const camera = cameraAround(discs, axesOf(values.dims, DEFAULT_DISPLAY));
  const viewport = stageViewport(camera, SIZE, values, DEFAULT_DISPLAY);
  const shapes = BOTH.flatMap((index): Shape[] => {
    const { position, velocity, radius } = spheres[index];
    const [ink, number, tip, foot] = [SPHERE_INKS[index], String(index + 1), tips[index], feet[index]];
    const name = values[NAMES[index]];
    const label = index === 0 ? 'v₁' : 'v₂';
    return [
      ...(foot ? [line(position, foot, { ink: 'muted', width: 1, dash: DOTTED, isBackground: true })] : []),
      ...(tip && !isZero(velocity)
        ? [arrow(position, tip, { ink: 'text', width: 1.5, isVector: true, label })]
        : []),
      radius * viewport.scale.x < 3
        ? point(position, 'dot', { ink, size: 3.5, label: name || number })
        : circle(position, radius, {
            ink,
            width: 1.5,
            fill: 0.12,
            ...(name.length > 2 ? { badge: number, label: name } : { badge: name || number }),
          }),
    ];
  });
  return {
    ...SIZE,
    marks: [
      ...(lacksRange(values)
        ? []
        : viewport.axes
          ? backgroundMarks(viewport, values, locale, TEXT_SIZE)
          : gridMarks(viewport, values, locale, TEXT_SIZE, 11)),
      ...draw(
        shapes.toSorted((one, other) => Number(one.kind !== 'line') - Number(other.kind !== 'line')),
        viewport,
        { textSize: TEXT_SIZE, hasVectorArrows: CONVENTIONS[locale.language].vectors === 'arrow' },
      ),
    ],
  };
}
