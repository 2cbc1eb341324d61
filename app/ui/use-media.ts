import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { useWindowEvent } from './use-window-event.ts';

/** Where the page becomes one column that scrolls. The style sheets repeat this query. */
export const ONE_COLUMN = 'screen and (max-width: 859px), screen and (max-height: 459px)';

export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** What is only for paper is laid out only for printing. */
export function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  // Kept apart, because Chromium can leave the print medium and come back to it between those events.
  const [isPrintMedium, setPrintMedium] = useState(false);
  useWindowEvent('beforeprint', () => flushSync(() => setPrinting(true)));
  useWindowEvent('afterprint', () => setPrinting(false));
  useEffect(() => {
    // Printing does not wait for a font that nothing has used yet.
    void document.fonts.load('1em Formula');
    // Safari on phones and tablets prints without those two events.
    const media = matchMedia('print');
    const follow = () => flushSync(() => setPrintMedium(media.matches));
    media.addEventListener('change', follow);
    return () => media.removeEventListener('change', follow);
  }, []);
  return isPrinting || isPrintMedium;
}
