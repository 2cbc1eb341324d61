import { triangleFigure } from '../../../../src/explore/figure/triangle-figure.ts';
import { Scene } from '../../../../src/explore/scene.ts';
import { useLocale } from '../../../store/hooks.ts';
import { classes } from '../../../ui/classes.ts';
import { SvgFigure } from '../../../ui/SvgMarks.tsx';
import { useSize } from '../../../ui/use-size.ts';
import styles from './Graph.module.css';

export function TriangleView({ scene }: { readonly scene: Scene }) {
  const [ref, size] = useSize<HTMLDivElement>();
  const locale = useLocale();
  const title = locale.text.navigation.triangle;
  return (
    <figure className={styles.graph} aria-label={title}>
      <div className={classes(styles.plot, styles.triangle)} ref={ref}>
        {size && <SvgFigure figure={triangleFigure(scene, size, size.textSize, locale)} label={title} />}
      </div>
    </figure>
  );
}
