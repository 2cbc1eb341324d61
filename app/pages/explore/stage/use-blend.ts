import { useEffect, useRef, useState } from 'react';

const DURATION_MS = 700;
const eased = (share: number) => share * share * (3 - 2 * share);

/** Glides between 0 and 1 as `isOn` changes; jumps under reduced motion. */
export function useBlend(isOn: boolean): number {
  const goal = isOn ? 1 : 0;
  const [blend, setBlend] = useState<number>(goal);
  const reached = useRef<number>(goal);
  useEffect(() => {
    const [from, start] = [reached.current, performance.now()];
    if (from === goal) return;
    const isInstant = matchMedia('(prefers-reduced-motion: reduce)').matches;
    let frame = requestAnimationFrame(function tick(now) {
      const share = isInstant ? 1 : Math.max(0, (now - start) / DURATION_MS);
      reached.current = share >= 1 ? goal : from + (goal - from) * eased(share);
      setBlend(reached.current);
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [goal]);
  return blend;
}
