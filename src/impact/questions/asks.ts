import { memoiseByIdentity } from '../../math/memoise.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import { LEG_IDS, VELOCITIES, type StoryAsk, type VelocityName } from '../../physics/impact/story.ts';
import { questionIdOf } from '../../working/question.ts';
import { askFor } from '../findings.ts';
import { askId, readAsks, splitImpactPrefix, withImpactPrefix } from '../ids.ts';
import type { ImpactScene } from '../scene.ts';

export const lastPlaceAsked = ({ asks }: { readonly asks: readonly string[] }): number =>
  Math.max(0, ...asks.map((id) => impactsNamedIn(id)));

const impactsNamedIn = (id: string) =>
  Math.max(
    ...questionIdOf(id)
      .split(/[-+/]/)
      .map((each) => splitImpactPrefix(each).impact),
  );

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
  /** Anything else that Find can ask. */
  readonly found?: StoryAsk;
}

const USUAL: readonly QuantityId[] = [
  'm1',
  'm2',
  'm3',
  'e',
  ...LEG_IDS,
  'mu',
  'released',
  'deflection1',
  'deflection2',
  'wall.angle',
  'impulse',
  'force',
  'energy.before',
  'energy.after',
  'energy.lost',
];

function sheetAskOf(found: StoryAsk): SheetAsk {
  if ('word' in found) return { index: found.impact, found };
  const { id: quantity, impact: index = 0, ratio } = found.quantity;
  return quantity && !found.with && !ratio ? { index, quantity } : { index, found };
}

/** By their ids: what the scene finds, then the usual ones in the order of the working. */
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
    return new Map<string, SheetAsk>([
      ...find.map((found) => [askId(found), sheetAskOf(found)] as const),
      ...usual,
    ]);
  },
);

/** A listed ask, or any other that Find could hold. */
export function findSheetAsk(scene: ImpactScene, id: string): SheetAsk | undefined {
  const listed = listSheetAsks(scene).get(id);
  const [found] = listed ? [] : (readAsks(id).value ?? []);
  return listed ?? (found && askId(found) === id ? sheetAskOf(found) : undefined);
}

export const storyAskOf = ({ index, quantity, found }: SheetAsk): StoryAsk =>
  found ?? (quantity ? askFor(quantity, index) : { word: 'again', impact: index });
