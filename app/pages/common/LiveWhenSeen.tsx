import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { getState, useStore } from '../../store/hooks.ts';

const Held = memo(
  ({ isHeld, children }: { readonly isHeld: boolean; readonly children: ReactNode }) => !isHeld && children,
  (_, next) => next.isHeld,
);

/** Content this near the edge of sight is kept live, so that a small shift of the layout finds it ready. */
const NEAR = { rootMargin: '24px', scrollMargin: '24px' };

/**
 * While a gesture is moving, content that is scrolled out of sight waits. It is blank meanwhile, so that it can
 * never be seen showing an earlier scene. It must take the scene from its props.
 */
export function LiveWhenSeen({ children }: { readonly children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  // What appears in mid-gesture is mostly out of sight, so it waits the one frame that it takes to know.
  const [isSeen, setSeen] = useState(() => !getState().editing.isMoving);
  const isHeld = useStore((state) => !isSeen && state.editing.isMoving);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setSeen(entries.at(-1)?.isIntersecting ?? true),
      NEAR,
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref} style={isHeld ? { visibility: 'hidden' } : undefined}>
      <Held isHeld={isHeld}>{children}</Held>
    </div>
  );
}
