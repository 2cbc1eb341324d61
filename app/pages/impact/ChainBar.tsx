import { useStore, useText } from '../../store/hooks.ts';
import { visitImpact } from '../../store/impact/story.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './ChainBar.module.css';

/** Moves between the impacts of a chain. One impact alone needs none. */
export function ChainBar() {
  const { chain } = useText().impact;
  const count = useStore((state) => state.impact.committed.setups.length);
  const shown = useStore((state) => state.impact.committed.shown);
  if (count === 1) return null;
  return (
    <div className={styles.bar} role="group" aria-label={chain.title}>
      {Array.from({ length: count }, (_, place) => (
        <Button key={place} aria-pressed={place === shown} onClick={() => visitImpact(place)}>
          {chain.impact(place + 1)}
        </Button>
      ))}
    </div>
  );
}
