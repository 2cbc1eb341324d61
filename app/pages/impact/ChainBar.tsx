import { CornerDownRight } from 'lucide-react';
import { velocityAmong } from '../../../src/impact/readings.ts';
import { MOST_IMPACTS } from '../../../src/impact/scene.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { addImpact, showImpact } from '../../store/impact/edits.ts';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/Popover.tsx';
import common from '../../ui/text.module.css';
import styles from './ChainBar.module.css';
import { useImpact } from './use-impact.ts';

/** Offers each sphere whose velocity is known to a wall, a new sphere, or the one it met before. */
export function NextImpact() {
  const [{ scene, problem, readings, numbers, partners, status }, { chain }] = [
    useImpact(),
    useText().impact,
  ];
  const isJoined = problem.sticks && !problem.isWall;
  const places = (problem.isWall || isJoined ? ([0] as const) : ([1, 0] as const)).filter((place) =>
    velocityAmong(readings, place === 0 ? 'v1' : 'v2'),
  );
  if (scene.shown < scene.setups.length - 1)
    return (
      <Button
        icon={CornerDownRight}
        look="outlined"
        onClick={({ detail }) => detail < 2 && showImpact(scene.shown + 1)}
      >
        {chain.next}
      </Button>
    );
  const hasHappened = status && status.kind !== 'conflict' && status.kind !== 'apart';
  if (!hasHappened || places.length === 0 || scene.setups.length >= MOST_IMPACTS) return null;
  return (
    <Popover button={{ icon: CornerDownRight, look: 'outlined', children: chain.next }} label={chain.next}>
      {isJoined && <p className={common.note}>{chain.joined(numbers[0])}</p>}
      {places.flatMap((place) => {
        const partner = partners[place];
        const offers = [
          ...(partner === undefined ? [] : [['partner', chain.partner(numbers[place], partner)] as const]),
          ...(['wall', 'sphere'] as const).map((kind) => [kind, chain.onto[kind](numbers[place])] as const),
        ];
        return offers.map(([kind, words]) => (
          <Button key={words} look="item" data-closes onClick={() => addImpact(place, kind)}>
            {words}
          </Button>
        ));
      })}
    </Popover>
  );
}

/** Moves between the impacts of a chain. One impact alone needs none. */
export function ChainBar() {
  const { chain } = useText().impact;
  const count = useStore((state) => state.impact.committed.setups.length);
  const shown = useStore((state) => state.impact.committed.shown);
  if (count === 1) return null;
  return (
    <div className={styles.bar} role="group" aria-label={chain.title}>
      {Array.from({ length: count }, (_, place) => (
        <Button key={place} aria-pressed={place === shown} onClick={() => showImpact(place)}>
          {chain.impact(place + 1)}
        </Button>
      ))}
    </div>
  );
}
