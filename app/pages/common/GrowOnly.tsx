import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useStore } from '../../store/hooks.ts';

/** While a gesture is moving it never shrinks, so that what lies below does not jump each time a formula changes form. */
export function GrowOnly({ children }: { readonly children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const isMoving = useStore((state) => state.editing.isMoving);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!isMoving || !element) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      if (entry) element.style.minHeight = `${entry.contentRect.height}px`;
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      element.style.minHeight = '';
    };
  }, [isMoving]);
  return <div ref={ref}>{children}</div>;
}
