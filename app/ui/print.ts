import { useWindowEvent } from './use-window-event.ts';

declare global {
  interface WindowEventMap {
    printrequest: Event;
  }
}

/** Opens the print dialog, at once or when the page has got its paper ready. */
export function requestPrint(): void {
  if (dispatchEvent(new Event('printrequest', { cancelable: true }))) print();
}

/** Takes over the app's Print commands and Ctrl+P. The handler must call `print` itself. */
export function usePrintRequest(onRequest: () => void): void {
  const takeOver = (event: Event) => {
    event.preventDefault();
    onRequest();
  };
  useWindowEvent('printrequest', takeOver);
  useWindowEvent('keydown', (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key === 'p')
      takeOver(event);
  });
}
