import { useRef, type PointerEvent } from 'react';

/** A finger must go this many pixels sideways, and further sideways than down, to count as sliding. */
const SLIDE = 8;

/**
 * A finger that lands on a slider or the graph may only be starting to scroll the page. Until it has shown which,
 * its press is 'undecided', and must change nothing.
 */
export function useSidewaysPress() {
  const press = useRef({ state: 'none' as 'none' | 'undecided' | 'held' | 'cancelled', x: 0, y: 0 });
  return {
    state: () => press.current.state,
    begin: ({ pointerType, clientX: x, clientY: y }: PointerEvent) => {
      press.current = { state: pointerType === 'mouse' ? 'held' : 'undecided', x, y };
    },
    move: ({ clientX, clientY }: PointerEvent) => {
      const { state, x, y } = press.current;
      const [across, down] = [Math.abs(clientX - x), Math.abs(clientY - y)];
      if (state === 'undecided' && Math.max(across, down) > SLIDE)
        press.current.state = across > down ? 'held' : 'cancelled';
    },
    cancel: () => void (press.current.state = 'cancelled'),
    end: () => void (press.current.state = 'none'),
  };
}
