import { cameraAround } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { axesOf, stageViewport, type Turn } from '../../drawing/projection.ts';
import { arrow, DASHED, type Figure, type Mark } from '../../drawing/shapes.ts';
import type { Size } from '../../drawing/viewport.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { ORIGIN, scale, subtract, vec } from '../../math/vector.ts';
import { angleBetween, type Totals } from '../../physics/conservation.ts';
import type { Choices } from '../fields.ts';

/** p₁ and p₂ tip to tail with their total, before and after, side by side at one scale. */
export function momentumFigure(
  totals: readonly [Totals, Totals],
  choices: Choices,
  turn: Turn,
  size: Size,
  textSize: number,
  { text, language }: Locale,
): Figure {
  const parts = totals.flatMap(({ momenta }) =>
    momenta.flatMap((momentum) => momentum.parts.map((part) => part.abs())),
  );
  const largest = parts.reduce((one, other) => (one.compare(other) >= 0 ? one : other));
  const unit = largest.sign === 0 ? Exact.of(1) : largest;
  const corners = totals.map(({ momenta, momentum }) => ({
    joint: momenta[0].over(unit).toVec(),
    tip: momentum.over(unit).toVec(),
  }));
  const camera = cameraAround(
    [ORIGIN, ...corners.flatMap(({ joint, tip }) => [joint, tip])].map((centre) => ({
      centre,
      radius: 0.04,
    })),
    axesOf(choices.dims, turn),
  );
  const isRightAngle = angleBetween(...totals[1].momenta)?.compare(90) === 0;
  const [width, top] = [size.width / 2, textSize * 1.5];
  const viewport = stageViewport(camera, { width, height: size.height - top }, choices, turn, 0.18);

  const marks = corners.flatMap(({ joint, tip }, side): Mark[] => {
    const box = { left: side * width, right: (side + 1) * width, top, bottom: size.height };
    const prime = side === 1 ? '′' : '';
    const shapes = [
      arrow(ORIGIN, joint, { ink: 'sphere1', width: 4, isVector: true, label: `p${prime}₁` }),
      arrow(joint, tip, { ink: 'sphere2', width: 4, isVector: true, label: `p${prime}₂` }),
      ...(side === 1 && isRightAngle
        ? [
            {
              kind: 'angle',
              at: joint,
              from: scale(joint, -1),
              to: subtract(tip, joint),
              ink: 'muted',
              width: 1,
              label: '90°',
            } as const,
          ]
        : []),
      arrow(ORIGIN, tip, { ink: 'text', width: 1.5, dash: DASHED, label: text.bounce.total.toLowerCase() }),
    ];
    const title = side === 0 ? text.bounce.before : text.bounce.after;
    return [
      {
        kind: 'text',
        at: vec((side + 0.5) * width, textSize * 0.8),
        text: title,
        size: textSize,
        ink: 'muted',
      },
      ...draw(
        shapes,
        { ...viewport, box },
        { textSize, hasVectorArrows: CONVENTIONS[language].vectors === 'arrow' },
      ),
    ];
  });
  return { ...size, marks };
}
