// The figures of a sheet. Nothing in them is worked out from the solution.
import { cameraAround } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { gridMarks } from '../../drawing/grid.ts';
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { axesOf, stageViewport } from '../../drawing/projection.ts';
import { arrow, circle, DOTTED, line, point, type Figure, type Shape } from '../../drawing/shapes.ts';
import { shownImpact } from '../../impact/chain.ts';
import { ballMarks } from '../../impact/figure/balls.ts';
import { diagramMarks, isBehind } from '../../impact/figure/diagram.ts';
import { layoutOf } from '../../impact/figure/layout.ts';
import { revealImpact } from '../../impact/revealed.ts';
import { keyOfPart, type ImpactScene } from '../../impact/scene.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import { localeFor, type Locale } from '../../language/locale.ts';
import { advance, isZero, vec } from '../../math/vector.ts';
import { BOTH } from '../../physics/types.ts';
import { DEFAULT_DISPLAY } from '../display.ts';
import { REVEAL } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { crossingTime } from '../solution.ts';
import { backgroundMarks } from './stage-figure.ts';

const SIZE = { width: 300, height: 220 };
const TEXT_SIZE = 12;
/** The diagram has more words to fit, so it is drawn larger and then scaled down. */
const DIAGRAM_SIZES = {
  direct: { width: 360, height: 270, textSize: 13 },
  oblique: { width: 360, height: 360, textSize: 13 },
};

/** The givens on a grid. */
export function sceneFigure(scene: Scene, { language }: Locale): Figure {
  const { spheres, values } = scene;
  const locale = localeFor(language, scene);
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
    const label = index === 0 ? 'v₁' : 'v₂';
    return [
      ...(foot ? [line(position, foot, { ink: 'muted', width: 1, dash: DOTTED, isBackground: true })] : []),
      ...(tip && !isZero(velocity)
        ? [arrow(position, tip, { ink: 'text', width: 1.5, isVector: true, label })]
        : []),
      radius * viewport.scale.x < 3
        ? point(position, 'dot', { ink, size: 3.5, label: number })
        : circle(position, radius, { ink, width: 1.5, fill: 0.12, badge: number }),
    ];
  });
  return {
    ...SIZE,
    marks: [
      ...(viewport.axes
        ? backgroundMarks(viewport, values, locale, TEXT_SIZE)
        : gridMarks(viewport, values, locale, TEXT_SIZE, 11)),
      ...draw(
        shapes.toSorted((one, other) => Number(one.kind !== 'line') - Number(other.kind !== 'line')),
        viewport,
        { textSize: TEXT_SIZE, hasVectorArrows: CONVENTIONS[language].vectors === 'arrow' },
      ),
    ],
  };
}

/** The exam diagram of a chain's first impact: a later one would show the answers carried into it. */
export function impactFigure(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact({ ...scene, shown: 0 }), REVEAL.nothing);
  const size = DIAGRAM_SIZES[impact.problem.isOblique ? 'oblique' : 'direct'];
  const layout = layoutOf(impact, size);
  const still = diagramMarks(
    impact,
    layout,
    locale,
    (name) => keyOfPart(name, 'angle') in impact.setup.givens,
  );
  // Flat and pale, for a photocopier.
  const balls = ballMarks(impact, layout, 0).map((mark) =>
    mark.kind === 'circle' ? { ...mark, isShaded: false, fill: 0.25, width: 1.5 } : mark,
  );
  return {
    ...size,
    marks: [...still.filter(isBehind), ...balls, ...still.filter((mark) => !isBehind(mark))],
  };
}
