import { memo } from 'react';
import type { SceneSolution } from '../../../../../src/explore/solution.ts';
import { catches, SUBSTEPS } from '../../../../../src/physics/sweep/sampling.ts';
import { setCount } from '../../../../store/explore/display.ts';
import { useStore, useText } from '../../../../store/hooks.ts';
import { ColourKey } from '../../../../ui/ColourKey.tsx';
import styles from './Strip.module.css';

/** One character for each N from 1: "1" when it catches. A string, so that an unchanged strip is not redrawn. */
export const catchesOf = (solution: SceneSolution): string =>
  Array.from({ length: SUBSTEPS.max }, (_, index) =>
    catches(solution, index + 1, solution.span) ? '1' : '0',
  ).join('');

/** A cell can be clicked as a shortcut; the Substeps slider is the full-size way to the same choice. */
export const Strip = memo(function Strip({
  catches: flags,
  isLocked,
}: {
  readonly catches: string;
  readonly isLocked: boolean;
}) {
  const { tunnelling } = useText();
  const current = useStore((state) => state.explore.display.substeps);
  return (
    <div className={styles.strip}>
      <ol aria-label={tunnelling.strip} translate="no">
        {Array.from(flags, (flag, index) => (
          <li
            key={index}
            className={flag === '1' ? styles.caught : styles.missed}
            aria-label={tunnelling.cell(index + 1, flag === '1')}
            aria-current={index + 1 === current}
            onClick={isLocked ? undefined : () => setCount('substeps', index + 1)}
          >
            {index + 1}
          </li>
        ))}
      </ol>
      <ColourKey
        names={[tunnelling.key.caught, tunnelling.key.missed]}
        classNames={[styles.caught, styles.missed]}
      />
    </div>
  );
});
