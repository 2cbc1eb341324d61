// The triangle of velocities, lettered as in the working: v₁ and v₂ from one point, and w from the tip of v₂ to that of v₁.
import { cameraAround } from '../../drawing/camera.ts';
import { draw } from '../../drawing/draw.ts';
import { SPHERE_INKS } from '../../drawing/palette.ts';
import { isYDown, stageViewport } from '../../drawing/projection.ts';
import { arrow, DASHED, SUBSCRIPTS, type Figure, type Shape } from '../../drawing/shapes.ts';
import type { Size } from '../../drawing/viewport.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { isZero, ORIGIN, subtract, vec, type Vec } from '../../math/vector.ts';
import { BOTH, forBoth, type Pair, type SphereIndex } from '../../physics/types.ts';
import { DEFAULT_DISPLAY, type Display } from '../display.ts';
import { fieldOf } from '../fields.ts';
import { chooseMethod, hasTriangle } from '../method.ts';
import type { Revealed } from '../revealed.ts';
import { Scene } from '../scene.ts';
import { polarVelocity } from '../steps/polar.ts';
import { isFirstSideLonger } from '../steps/triangle.ts';
import { otherThan } from '../velocity.ts';

function corner(at: Vec, one: Vec, other: Vec, label: string): Shape[] {
  const [from, to] = [subtract(one, at), subtract(other, at)];
  return isZero(from) || isZero(to)
    ? []
    : [{ kind: 'angle', at, from, to, ink: 'muted', width: 1, fill: 0.12, label }];
}

function cornerShapes(scene: Scene, tips: Pair<Vec>): Shape[] {
  const { helm } = scene;
  const atTip = (index: SphereIndex, label: string) =>
    corner(tips[index], ORIGIN, tips[otherThan(index)], label);
  const gamma = corner(ORIGIN, ...tips, 'γ');
  if (!helm) return [...gamma, ...atTip(isFirstSideLonger(scene) ? 0 : 1, 'β')];
  if (helm.kind !== 'meets') return [...gamma, ...atTip(helm.index, '90°')];
  const isObtuse = helm.courses[0].velocity.dot(helm.gap).sign < 0;
  return [...atTip(helm.index, isObtuse ? 'α′' : 'α'), ...atTip(otherThan(helm.index), 'β')];
}

/** For a scene that `hasTriangle`. It gives no number that is to be found. */
export function triangleFigure(scene: Scene, size: Size, textSize: number, locale: Locale): Figure {
  const { values, helm } = scene;
  const speeds = forBoth((index) => polarVelocity(scene, index).size.value as Exact);
  const unit = speeds[0].compare(speeds[1]) >= 0 ? speeds[0] : speeds[1];
  const tips = forBoth((index) => scene.exact.spheres[index].velocity.over(unit).toVec());
  const later = helm?.courses[1]?.velocity.over(unit).toVec();
  const north = values.angles === 'bearing' ? [vec(0, isYDown(values) ? -0.3 : 0.3)] : [];
  const camera = cameraAround(
    [ORIGIN, ...tips, ...(later ? [later] : []), ...north].map((centre) => ({ centre, radius: 0.02 })),
  );
  const viewport = stageViewport(camera, size, values, DEFAULT_DISPLAY, 0.13);

  const sides = BOTH.map((index) => {
    const given = values[fieldOf('speed', index)];
    const label = `v${SUBSCRIPTS[index]}${given === null ? '' : ` (${locale.numbers.field(given)})`}`;
    return arrow(ORIGIN, tips[index], { ink: SPHERE_INKS[index], width: 3, isVector: true, label });
  });
  const second =
    helm && later
      ? [
          arrow(ORIGIN, later, {
            ink: SPHERE_INKS[helm.index],
            width: 1.75,
            dash: DASHED,
            isVector: true,
            label: `v′${SUBSCRIPTS[helm.index]}`,
          }),
        ]
      : [];
  const shapes = [
    ...north.map((tip) =>
      arrow(ORIGIN, tip, {
        ink: 'muted',
        width: 1,
        label: locale.text.stage.labels.north,
        towards: vec(0, -1),
      }),
    ),
    ...cornerShapes(scene, tips),
    ...sides,
    arrow(tips[1], tips[0], { ink: 'w', width: 3, isVector: true, label: 'w' }),
    ...second,
  ];
  return {
    ...size,
    marks: draw(shapes, viewport, {
      textSize,
      hasVectorArrows: CONVENTIONS[locale.language].vectors === 'arrow',
    }),
  };
}

/** The scene whose triangle takes the place of the graph: for a course, and whenever the working uses it. */
export function triangleShown({ scene, when, isSketched }: Revealed, { method }: Display): Scene | null {
  if (!(when || isSketched) || (scene.values.steer !== 0 && !scene.helm)) return null;
  return (scene.helm ? hasTriangle(scene) : chooseMethod(scene, method) === 'triangle') ? scene : null;
}
