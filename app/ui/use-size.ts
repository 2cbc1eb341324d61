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

/** A digit of the formula font is a little over half as wide as the text is high. */
const DIGIT_WIDTH = 0.53;

/** How many digits fit across an element that has the formulas' font size, less `margin` of them. */
export function useRoom(margin: number): [RefObject<HTMLDivElement | null>, number] {
  const [ref, size] = useSize<HTMLDivElement>();
  return [ref, size ? Math.floor(size.width / (size.textSize * DIGIT_WIDTH)) - margin : 30];
}
