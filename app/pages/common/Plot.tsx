import { chartFigure, type Chart } from '../../../src/drawing/chart.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { useSize } from '../../ui/use-size.ts';
import styles from './Plot.module.css';

export function Plot({ chart, label }: { readonly chart: Chart; readonly label: string }) {
  const [ref, size] = useSize<HTMLDivElement>();
  const locale = useLocale();
  const described = [label, ...chart.shapes.flatMap((shape) => shape.label ?? [])].join('; ');
  return (
    <div ref={ref} className={styles.plot}>
      {size && <SvgFigure figure={chartFigure(chart, size, locale)} label={described} />}
    </div>
  );
}
