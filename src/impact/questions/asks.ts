import type { ImpactScene } from '../scene.ts';

/** In a chain, an ask about the second impact starts with "i2.", as its keys do in a link. */
export const impactAsk = (place: number, name: string): string =>
  place === 0 ? name : `i${place + 1}.${name}`;

export function readImpactAsk(id: string): { place: number; name: string } {
  const [, number = 1, name = id] = /^i(\d)\.(.+)/.exec(id) ?? [];
  return { place: Number(number) - 1, name };
}

export const lastPlaceAsked = ({ asks }: { readonly asks: readonly string[] }): number =>
  Math.max(0, ...asks.map((id) => readImpactAsk(id).place));

export interface PosedChain {
  readonly page: 'impact';
  readonly scene: ImpactScene;
}
