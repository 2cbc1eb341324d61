import type { RevealedImpact } from '../../../src/impact/revealed.ts';
import { useStore } from '../../store/hooks.ts';
import { selectImpact } from '../../store/impact/selectors.ts';

export const useImpact = (): RevealedImpact => useStore(selectImpact);
