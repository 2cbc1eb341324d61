import { createElement, memo, useId, type ComponentProps, type ReactNode } from 'react';
import type { Ink } from '../../src/drawing/palette.ts';
import type { Figure, Mark } from '../../src/drawing/shapes.ts';
import { shadingElement, writeSvgElements, type SvgElement } from '../../src/drawing/svg.ts';
import { classes } from './classes.ts';
import styles from './SvgMarks.module.css';

const themed = (ink: Ink) => `var(--${ink})`;

const nodeOf = ({ tag, attributes, content }: SvgElement, key: number | string): ReactNode =>
  createElement(tag, { key, ...attributes }, typeof content === 'object' ? content.map(nodeOf) : content);

/** A file edges its words with a second text. A browser can do it in one, which is half the layout. */
function elementsOf(mark: Mark, shadingId: string): SvgElement[] {
  const elements = writeSvgElements(mark, themed, shadingId);
  const letters = mark.kind === 'text' && mark.halo && elements.at(-1);
  if (!letters) return elements;
  return [
    {
      ...letters,
      attributes: { ...letters.attributes, stroke: themed('paper'), strokeWidth: 3, paintOrder: 'stroke' },
    },
  ];
}

export const SvgMarks = memo(function SvgMarks({ marks }: { readonly marks: readonly Mark[] }) {
  const shadingId = useId();
  const isShaded = marks.some((mark) => mark.kind === 'circle' && mark.isShaded);
  // By what it draws, so that one more tick on an axis does not rebuild all that comes after it.
  const counts = new Map<string, number>();
  const nodes = marks.flatMap((mark) =>
    elementsOf(mark, shadingId).map((element) => {
      const role = `${element.tag} ${mark.ink} ${mark.kind === 'text' && mark.owner === undefined ? mark.text : ''}`;
      counts.set(role, (counts.get(role) ?? 0) + 1);
      return nodeOf(element, `${role} ${counts.get(role)}`);
    }),
  );
  return isShaded ? [nodeOf(shadingElement(shadingId), 0), ...nodes] : nodes;
});

interface Props extends ComponentProps<'svg'> {
  readonly figure: Figure;
  /** With none, the figure only decorates words that say the same. */
  readonly label?: string;
}

export function SvgFigure({ figure: { width, height, marks }, label, className, ...rest }: Props) {
  return (
    <svg
      className={classes(styles.figure, className)}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      viewBox={`0 0 ${width} ${height}`}
      {...{ translate: 'no', ...rest }}
    >
      <SvgMarks marks={marks} />
    </svg>
  );
}
