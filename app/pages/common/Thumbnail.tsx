import { useMemo } from 'react';
import type { View } from '../../../src/scene/view.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import type { StagePage } from './stage-page.ts';
import styles from './Thumbnail.module.css';

export function Thumbnail({ view, page }: { readonly view: View; readonly page: StagePage }) {
  const locale = useLocale();
  return (
    <SvgFigure
      className={styles.thumbnail}
      figure={useMemo(() => page.thumbnail(view, locale), [view, page, locale])}
    />
  );
}
