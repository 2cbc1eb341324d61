import type { KeyboardEvent } from 'react';

/** In place of a form, which a frame sandboxed without allow-forms never submits. */
export const onEnter =
  (submit: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    // Or the key would also press whichever button takes the focus next.
    event.preventDefault();
    submit();
  };
