import { useMemo } from 'react';
import { tableThumbnail } from '../../../src/figure/table/thumbnail.ts';
import type { TableScene } from '../../../src/scene/table/scene.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import styles from '../common/Thumbnail.module.css';

export function TableThumbnail({ scene }: { readonly scene: TableScene }) {
  const locale = useLocale();
  return (
    <SvgFigure
      className={styles.thumbnail}
      figure={useMemo(() => tableThumbnail(scene, locale), [scene, locale])}
    />
  );
}
