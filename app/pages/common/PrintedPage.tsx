import type { ReactNode } from 'react';
import type { Step } from '../../../src/explain/tokens.ts';
import { PALETTES } from '../../../src/figure/palette.ts';
import { useStore } from '../../store/hooks.ts';
import { selectSceneName } from '../../store/selectors.ts';
import { inksOf } from '../../ui/inks.ts';
import styles from './PrintedScene.module.css';
import { PrintedSteps } from './PrintedSteps.tsx';

/** One of the two columns, in digits. */
const ROOM = 40;

interface Props {
  readonly givens?: ReactNode;
  /** The picture, and what stands beside it. */
  readonly children: ReactNode;
  readonly verdict: string;
  readonly steps: readonly Step[];
}

/** The givens, the figure and the whole working, dark on white in either theme. */
export function PrintedPage({ givens, children, verdict, steps }: Props) {
  return (
    <div className={styles.page} style={inksOf({ ...PALETTES.light, paper: '#fff', text: '#000' })}>
      <h2>{useStore(selectSceneName) || 'Sphere Collision'}</h2>
      {givens}
      <div className={styles.figures}>{children}</div>
      <p className={styles.verdict}>{verdict}</p>
      <div className={styles.working}>
        <PrintedSteps steps={steps} room={ROOM} />
      </div>
    </div>
  );
}
