import { Scene } from '../scene.ts';

/** The asks that need the bounce, and those that need the substeps. */
export const BOUNCE_ASKS = ['normal', 'impulse', 'after1', 'after2', 'final1', 'lost'];
export const SAMPLING_ASKS = ['caught', 'enough'];

/** Kept answers are counted along these lists, so a released one never changes. */
export const TOPIC_ASKS = {
  when: ['a', 'b', 'c', 'delta', 'outcome', 't0'],
  bounce: ['t0', 'normal', 'after1', 'final1'],
  momentum: ['t0', 'normal', 'impulse', 'after1', 'after2', 'lost'],
  tunnelling: ['entry', 'exit', 'caught', 'enough'],
  meeting: ['outcome', 't0', 'p1'],
};

export interface PosedSweep {
  readonly page: 'explore';
  readonly scene: Scene;
  readonly substeps: number;
}
export type AskedSweep = PosedSweep & { readonly asks: readonly string[] };
