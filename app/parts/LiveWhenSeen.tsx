import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from '../store/store.ts';

const Held = memo(
  ({ children }: { readonly isHeld: boolean; readonly children: ReactNode }) => children,
  (_, next) => next.isHeld,
);

/** While a gesture is moving, content that is scrolled out of sight waits. It catches up when the gesture rests. */
export function LiveWhenSeen({ children }: { readonly children: ReactNode }) {
  const ref = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(true);
  const isHeld = useStore((state) => !isSeen && state.worked !== state.scene);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? true));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={ref}>
      <Held isHeld={isHeld}>{children}</Held>
    </div>
  );
}
