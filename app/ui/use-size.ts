import { useLayoutEffect, useRef, useState, type RefObject } from 'react';

export interface Measured {
  readonly width: number;
  readonly height: number;
  /** The element's font size, which figures follow. */
  readonly textSize: number;
}

/** Null until the element has been laid out. */
export function useSize<Element extends HTMLElement>(): [RefObject<Element | null>, Measured | null] {
  const ref = useRef<Element>(null);
  const [size, setSize] = useState<Measured | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      const textSize = parseFloat(getComputedStyle(element).fontSize);
      setSize((old) =>
        old?.width === width && old.height === height && old.textSize === textSize
          ? old
          : { width, height, textSize },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
