import { useMemo } from 'react';
import { thumbnailOf } from '../../../src/figure/thumbnail.ts';
import type { SceneView } from '../../../src/scene/scene-view.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { tabNamed } from './tabs/index.ts';
import styles from '../common/Thumbnail.module.css';

export function Thumbnail({ view }: { readonly view: SceneView }) {
  const locale = useLocale();
  const figure = useMemo(() => thumbnailOf(view, tabNamed(view.display.tab), locale), [view, locale]);
  return <SvgFigure className={styles.thumbnail} figure={figure} />;
}
