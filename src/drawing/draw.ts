import { advance, direction, subtract, type Vec } from '../math/vector.ts';
import { clipSegment } from './clip.ts';
import { arrowhead, drawShape } from './draw-shape.ts';
import { facing, positionsAround } from './label-positions.ts';
import { placeLabels, type Label } from './labels.ts';
import type { Mark, Shape } from './shapes.ts';
import { inflated, middleOf, toScreen, type Box, type Viewport } from './viewport.ts';

const POINTER_INSET = 24;

export interface DrawOptions {
  readonly textSize: number;
  /** How far past the box shapes are cut, so that the cut edges stay out of sight. */
  readonly bleed?: number;
  readonly hasVectorArrows?: boolean;
  /** Boxes that labels keep out of. */
  readonly reserved?: readonly Box[];
}

/** Where the edge of the box points at something beyond it. */
export function edgePoint(box: Box, beyond: Vec): Vec {
  const inner = inflated(box, -Math.min(POINTER_INSET, (box.bottom - box.top) / 12));
  return clipSegment(middleOf(box), beyond, inner)?.[1] ?? middleOf(box);
}

export function draw(
  shapes: readonly Shape[],
  viewport: Viewport,
  { textSize, bleed = 20, hasVectorArrows, reserved = [] }: DrawOptions,
): Mark[] {
  const screen = (place: Vec) => toScreen(viewport, place);
  const clip = inflated(viewport.box, bleed);
  // Lines thicken with the text, to stay visible from the back of a room.
  const weight = Math.max(1, textSize / 15);
  const marks: Mark[] = [];
  const labels: Label[] = [];
  for (const [owner, shape] of shapes.entries()) {
    const { ink, width = 2, dash, fill, opacity, isShaded, label, pointer } = shape;
    const style = {
      ink,
      width: width * weight,
      dash: dash?.map((length) => length * weight),
      fill,
      opacity,
      isShaded,
    };
    const drawn = drawShape(shape, { screen, viewport, clip, textSize, style, weight });
    const isGuide = shape.isBackground || shape.kind === 'area';
    marks.push(...(isGuide && !label ? drawn.marks : drawn.marks.map((mark) => ({ ...mark, owner }))));
    if (drawn.labelPositions) {
      const positions = facing(drawn.labelPositions, shape.towards);
      if (label)
        labels.push({ text: label, ink, owner, positions, hasArrows: hasVectorArrows && shape.isVector });
    } else if (pointer && (shape.kind === 'circle' || shape.kind === 'point')) {
      const beyond = screen(shape.kind === 'circle' ? shape.centre : shape.at);
      const at = edgePoint(viewport.box, beyond);
      const heading = direction(subtract(beyond, middleOf(viewport.box)));
      marks.push({ ...arrowhead(advance(at, heading, 8), heading, 16, style), owner });
      labels.push({ text: pointer, ink, owner, positions: positionsAround(at, 8) });
    }
  }
  return [...marks, ...placeLabels(labels, marks, viewport.box, reserved, textSize)];
}
