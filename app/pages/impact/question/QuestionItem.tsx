import { Ellipsis, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { referenceId } from '../../../../src/impact/ids.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { askDimension, describeReference, offerQuantities } from '../../../../src/impact/wording.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { RATIO_NAMES, type Reference } from '../../../../src/physics/impact/story.ts';
import { useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Popover } from '../../../ui/Popover.tsx';
import { Picker, type Pickable } from './Picker.tsx';
import styles from './Question.module.css';

interface Props {
  readonly label: string;
  /** Its other forms, where it has any. */
  readonly forms?: () => readonly Pickable[];
  readonly onRemove: () => void;
  readonly children?: ReactNode;
}

const Forms = ({ forms }: Required<Pick<Props, 'forms'>>) => <Picker items={forms()} />;

/** One fact, or one thing to find. */
export function QuestionItem({ label, forms, onRemove, children }: Props) {
  const words = useText().impact.question;
  return (
    <li className={styles.item}>
      <p>{label}</p>
      {forms && (
        <Popover button={{ icon: Ellipsis, label: words.vary(label) }} label={words.vary(label)}>
          <Forms forms={forms} />
        </Popover>
      )}
      <Button icon={X} label={words.remove(label)} onClick={({ detail }) => detail < 2 && onRemove()} />
      {children}
    </li>
  );
}

/** The quantities that this one can be compared with. A letter may stand for anything. */
export function listAlike(impact: RevealedImpact, quantity: Reference, locale: Locale) {
  const dimension = askDimension(impact, { quantity });
  return offerQuantities(impact, locale).filter(
    (offer) =>
      offer.id !== referenceId(quantity) &&
      offer.dimension === dimension &&
      !offer.item.letter === !quantity.letter,
  );
}

/** An angle as it is, and by its tangent, cosine and sine. */
export function listRatios(
  impact: RevealedImpact,
  quantity: Reference,
  locale: Locale,
  pick: (form: Reference) => void,
): Pickable[] {
  const plain = { ...quantity, ratio: undefined };
  const ratios = askDimension(impact, { quantity: plain }) === 'angle' ? RATIO_NAMES : [];
  return [plain, ...ratios.map((ratio) => ({ ...plain, ratio }))].map((form) => ({
    id: referenceId(form),
    label: describeReference(impact, form, locale),
    group: locale.text.impact.question.forms.plain,
    pick: () => pick(form),
  }));
}
