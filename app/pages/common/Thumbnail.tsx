import { useMemo } from 'react';
import type { Figure } from '../../../src/drawing/shapes.ts';
import type { Locale } from '../../../src/language/locale.ts';
import { useLocale } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import styles from './Thumbnail.module.css';

interface Props<Subject> {
  readonly of: Subject;
  readonly draw: (subject: Subject, locale: Locale) => Figure;
}

export function Thumbnail<Subject>({ of, draw }: Props<Subject>) {
  const locale = useLocale();
  return (
    <SvgFigure className={styles.thumbnail} figure={useMemo(() => draw(of, locale), [of, draw, locale])} />
  );
}
