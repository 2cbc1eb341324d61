import { useState } from 'react';
import { selectHasDraft } from '../../store/base-selectors.ts';
import { getState, useStore } from '../../store/hooks.ts';
import type { State } from '../../store/state.ts';

/** For what only a screen reader gets: the value as it was when the last gesture ended, not at each of its moves. */
export function useAtRest<T extends object>(selector: (state: State) => T): T {
  const [last, setLast] = useState(() => selector(getState()));
  const now = useStore((state) => (selectHasDraft(state) ? null : selector(state)));
  if (now && now !== last) setLast(now);
  return now ?? last;
}
