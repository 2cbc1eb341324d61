import { Plus } from 'lucide-react';
import { askId } from '../../../../src/impact/ids.ts';
import { MOST_ASKS } from '../../../../src/impact/scene.ts';
import { wordAsk } from '../../../../src/impact/statement.ts';
import type { StoryAsk, Wanted } from '../../../../src/physics/impact/story.ts';
import { useLocale } from '../../../store/hooks.ts';
import { setAsk } from '../../../store/impact/edits.ts';
import { reportRefusal } from '../../../store/layout.ts';
import { Popover } from '../../../ui/Popover.tsx';
import common from '../../../ui/text.module.css';
import { useImpact } from '../use-impact.ts';
import type { Pickable } from './Picker.tsx';
import styles from './Question.module.css';
import { listAlike, listRatios, QuestionItem } from './QuestionItem.tsx';
import { StoryPicker } from './StoryPicker.tsx';

const OPERATIONS = ['/', '-', '+'] as const;

export function Asks() {
  const [impact, locale] = [useImpact(), useLocale()];
  const [{ find }, words] = [impact.scene, locale.text.impact.question];

  function toggle(ask: StoryAsk) {
    const place = find.map(askId).indexOf(askId(ask));
    if (place >= 0) setAsk(null, place);
    else if (find.length < MOST_ASKS) setAsk(ask);
    else reportRefusal({ kind: 'tooManyAsks', limit: MOST_ASKS });
  }

  const formsOf = ({ quantity }: Wanted, place: number): Pickable[] => [
    ...listRatios(impact, quantity, locale, (form) => setAsk({ quantity: form }, place)),
    ...OPERATIONS.flatMap((operation) =>
      listAlike(impact, quantity, locale).map(({ id, label, item }) => ({
        id: operation + id,
        label,
        group: words.forms[operation],
        pick: () => setAsk({ quantity, with: { operation, quantity: item } }, place),
      })),
    ),
  ];

  return (
    <section className={styles.list} aria-label={words.find}>
      {find.length > 0 && <h2 className={common.caption}>{words.find}</h2>}
      <ul>
        {find.map((ask, place) => (
          <QuestionItem
            key={place}
            label={wordAsk(impact, ask, locale)}
            forms={'word' in ask ? undefined : () => formsOf(ask, place)}
            onRemove={() => setAsk(null, place)}
          />
        ))}
      </ul>
      <Popover button={{ icon: Plus, children: words.addAsk }} label={words.find}>
        <StoryPicker
          isAsk
          taken={find.map(askId)}
          onWord={toggle}
          onQuantity={(quantity) => toggle({ quantity })}
        />
      </Popover>
    </section>
  );
}
