import { useEffect, useEffectEvent } from 'react';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
  capture = false,
): void {
  const onEvent = useEffectEvent(handle);
  useEffect(() => {
    const listener = (event: WindowEventMap[Name]) => onEvent(event);
    addEventListener(name, listener, capture);
    return () => removeEventListener(name, listener, capture);
  }, [name, capture]);
}

export const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;
export const TEXT_ENTRY = 'input[type=text], input[type=search], textarea';
export const OVERLAYS = 'dialog, [role=dialog], [role=menu]';
