import { useLayoutEffect, useRef } from 'react';
import { keepScroll, keptScroll } from '../../store/sheets.ts';

/** Brings a sheet back where it was left. Its own element scrolls on a wide screen, and the page on a phone. */
export function useKeptScroll(sheetKey: string) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scrollers = [ref.current?.closest('main'), document.scrollingElement].flatMap(
      (element) => element ?? [],
    );
    for (const element of scrollers) element.scrollTop = keptScroll(sheetKey);
    const keep = () => keepScroll(sheetKey, Math.max(...scrollers.map(({ scrollTop }) => scrollTop)));
    addEventListener('scroll', keep, true);
    return () => removeEventListener('scroll', keep, true);
  }, [sheetKey]);
  return ref;
}
