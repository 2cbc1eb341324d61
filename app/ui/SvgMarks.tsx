import { createElement, memo, type ComponentProps } from 'react';
import type { Ink } from '../../src/figure/palette.ts';
import type { Figure, Mark } from '../../src/figure/shapes.ts';
import { svgElementOf } from '../../src/figure/svg.ts';

const themed = (ink: Ink) => `var(--${ink})`;

export const SvgMarks = memo(function SvgMarks({ marks }: { readonly marks: readonly Mark[] }) {
  return marks.map((mark, key) => {
    const { tag, attributes, text } = svgElementOf(mark, themed);
    return createElement(tag, { key, ...attributes }, text);
  });
});

interface Props extends ComponentProps<'svg'> {
  readonly figure: Figure;
  readonly label: string;
}

export function SvgFigure({ figure: { width, height, marks }, label, ...rest }: Props) {
  return (
    <svg className="figure" role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`} {...rest}>
      <SvgMarks marks={marks} />
    </svg>
  );
}
