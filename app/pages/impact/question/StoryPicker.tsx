import { offerQuantities, offerWords } from '../../../../src/impact/wording.ts';
import type { Reference, Word } from '../../../../src/physics/impact/story.ts';
import { useLocale } from '../../../store/hooks.ts';
import { useImpact } from '../use-impact.ts';
import { Picker } from './Picker.tsx';

const ORDER = [
  'letters',
  'words',
  'speed',
  'number',
  'energy',
  'momentum',
  'angle',
  'mass',
  'other',
] as const;

interface Props {
  /** The ids of those that are there already. */
  readonly taken: readonly string[];
  readonly isAsk?: boolean;
  readonly onWord: (word: Word) => void;
  readonly onQuantity: (quantity: Reference) => void;
}

/** All that can be said or asked of the story: first of the impact on screen, then of the others. */
export function StoryPicker({ taken, isAsk, onWord, onQuantity }: Props) {
  const [impact, locale] = [useImpact(), useLocale()];
  const { question: words, chain } = locale.text.impact;
  const offers = [
    ...offerWords(impact, locale).map(({ item, label, ...offer }) => ({
      ...offer,
      label: isAsk ? words.whether(label) : label,
      kind: 'words' as const,
      pick: () => onWord(item),
    })),
    ...offerQuantities(impact, locale).map(({ item, dimension, label, ...offer }) => ({
      ...offer,
      label: isAsk && item.letter ? words.range(label) : label,
      kind: item.letter
        ? ('letters' as const)
        : (ORDER.find((kind) => kind === dimension) ?? ('other' as const)),
      pick: () => onQuantity(item),
    })),
  ];
  const rank = ({ impact: index = impact.index, kind }: (typeof offers)[number]) =>
    (index === impact.index ? 0 : index + 1) * ORDER.length + ORDER.indexOf(kind);
  const heading = ({ impact: index, kind }: (typeof offers)[number]) =>
    index === undefined || impact.scene.setups.length === 1
      ? words.groups[kind]
      : `${chain.impact(index + 1)} · ${words.groups[kind]}`;
  return (
    <Picker
      items={offers
        .filter(({ id }) => isAsk || !taken.includes(id))
        .toSorted((one, other) => rank(one) - rank(other))
        .map((offer) => ({ ...offer, group: heading(offer), isTicked: isAsk && taken.includes(offer.id) }))}
    />
  );
}
