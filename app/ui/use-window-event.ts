import { useEffect, useEffectEvent } from 'react';

/** An element's events bubble up to the window too. */
type Events = WindowEventMap & ElementEventMap;

export function useWindowEvent<Name extends keyof Events>(
  name: Name,
  handle: (event: Events[Name]) => void,
  capture = false,
): void {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: Event) => onEvent(event as Events[Name]);
    addEventListener(name, listener, capture);
    return () => removeEventListener(name, listener, capture);
  }, [name, capture]);
}

export const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
export const TEXT_ENTRY = 'input[type=text], input[type=search], textarea';
export const OVERLAYS = 'dialog, [popover]';
