import { addressOf } from '../../pages/common/addresses.ts';
import type { State } from '../../store/state.ts';

export function writeEmbedCode(state: State, route = state.navigation.route): string {
  const source = addressOf(state, true, route).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<iframe src="${source}" title="Sphere Collision" width="100%" height="520" style="border: 1px solid #ccc" allow="clipboard-write" allowfullscreen></iframe>`;
}

export function isOnlyHere({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  return (
    !protocol.startsWith('http') ||
    /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)
  );
}
