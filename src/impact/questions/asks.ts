import { memoiseByIdentity } from '../../math/memoise.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import {
  referencesIn,
  VELOCITIES,
  type Reference,
  type StoryAsk,
  type VelocityName,
} from '../../physics/impact/story.ts';
import { askId, splitImpactPrefix, withImpactPrefix } from '../ids.ts';
import type { ImpactScene } from '../scene.ts';

export const lastPlaceAsked = ({ asks }: { readonly asks: readonly string[] }): number =>
  Math.max(0, ...asks.map((id) => splitImpactPrefix(id).impact));

export interface PosedChain {
  readonly page: 'impact';
  readonly scene: ImpactScene;
}

/** A sheet asks for a quantity, for a whole velocity, or whether two spheres ever meet again. */
export interface SheetAsk {
  readonly index: number;
  /** Of a whole velocity, its x part. */
  readonly quantity?: QuantityId;
  readonly whole?: VelocityName;
  /** One of the scene's own asks that is none of those. */
  readonly found?: StoryAsk;
}

const USUAL: readonly QuantityId[] = [
  'm1',
  'm2',
  'e',
  'deflection1',
  'deflection2',
  'wall.angle',
  'impulse',
  'force',
  'energy.before',
  'energy.after',
  'energy.lost',
];

/** By their ids, in the order of the working. */
export const listSheetAsks = memoiseByIdentity(
  ({ setups, find }: ImpactScene): ReadonlyMap<string, SheetAsk> => {
    const usual = setups.flatMap((_, index) => {
      const named = (id: string, ask: Omit<SheetAsk, 'index'>) =>
        [withImpactPrefix(index, id), { index, ...ask }] as const;
      const plain = (quantity: QuantityId) => named(quantity, { quantity });
      return [
        ...VELOCITIES.flatMap((whole) => [
          named(whole, { whole, quantity: `${whole}.x` }),
          ...(['x', 'y', 'speed', 'angle'] as const).map((part) => plain(`${whole}.${part}`)),
        ]),
        ...USUAL.map(plain),
        named('again', {}),
      ];
    });
    const asks = new Map<string, SheetAsk>(usual);
    for (const found of find) {
      const [id, { id: quantity, impact: index = 0, ratio } = {} as Partial<Reference>] = [
        askId(found),
        ...referencesIn(found),
      ];
      const isPlain = 'quantity' in found && !found.with && !ratio;
      if (!asks.has(id))
        asks.set(
          id,
          isPlain && quantity
            ? { index, quantity }
            : { index: 'word' in found ? found.impact : index, found },
        );
    }
    return asks;
  },
);
