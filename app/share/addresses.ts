import { writeLink } from '../../src/formats/link.ts';
import { viewToShare, type View } from '../../src/scene/view.ts';
import type { State } from '../store/store.ts';

/** Built from the store, because the address bar is updated a moment late. */
export function addressOf({ scene, view, language }: State, change: Partial<View> = {}): string {
  return (
    location.href.replace(/#.*/s, '') +
    writeLink({ scene, view: { ...viewToShare(view), ...change }, language })
  );
}

export function embedCodeOf(state: State): string {
  const source = addressOf(state, { embedded: true }).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<iframe src="${source}" title="Sphere Collision" width="100%" height="520" style="border: 1px solid #ccc" allowfullscreen></iframe>`;
}

export function isOnlyHere({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  return (
    !protocol.startsWith('http') ||
    /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)
  );
}
