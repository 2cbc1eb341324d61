import { useMemo } from 'react';
import { impactThumbnail } from '../../../src/figure/impact/thumbnail.ts';
import type { ImpactScene } from '../../../src/scene/impact/scene.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import styles from '../common/Thumbnail.module.css';

export function ImpactThumbnail({ scene }: { readonly scene: ImpactScene }) {
  const locale = useLocale();
  return (
    <SvgFigure
      className={styles.thumbnail}
      figure={useMemo(() => impactThumbnail(scene, locale), [scene, locale])}
    />
  );
}
