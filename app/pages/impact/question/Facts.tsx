import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { readFactValue, splitRelation, systemFor } from '../../../../src/impact/givens.ts';
import { factText, referenceId } from '../../../../src/impact/ids.ts';
import { MOST_FACTS, plainGiven } from '../../../../src/impact/scene.ts';
import { askDimension, describeFact, describeReference } from '../../../../src/impact/wording.ts';
import type { Given } from '../../../../src/language/given.ts';
import { localiseText } from '../../../../src/language/reader/characters.ts';
import { unitOf } from '../../../../src/math/units.ts';
import { FACT_RELATIONS, type FactRelation, type Measurement } from '../../../../src/physics/impact/story.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { previewFact, setFact } from '../../../store/impact/edits.ts';
import { classes } from '../../../ui/classes.ts';
import { Popover } from '../../../ui/Popover.tsx';
import { Select } from '../../../ui/Select.tsx';
import common from '../../../ui/text.module.css';
import { NumberBox } from '../../common/NumberBox.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './Question.module.css';
import { listAlike, listRatios, QuestionItem } from './QuestionItem.tsx';
import { StoryPicker } from './StoryPicker.tsx';

/** A fact about a quantity. It joins the scene once it has a value. */
type Comparison = Omit<Measurement, 'value'> & { readonly value?: Given };

const RELATIONS = Object.keys(FACT_RELATIONS) as FactRelation[];

interface Props {
  readonly fact: Comparison;
  readonly place: number;
  /** For one that has no value yet. Null drops it. */
  readonly onUnfinished: (fact: Comparison | null) => void;
}

function ComparisonItem({ fact, place, onUnfinished }: Props) {
  const [impact, locale] = [useImpact(), useLocale()];
  const [{ quantity, relation, value, times }, words] = [fact, locale.text.impact.question];
  const [label, context] = [
    describeReference(impact, quantity, locale),
    { language: locale.language, units: impact.scene.units, angles: impact.scene.angles },
  ];
  const [alike, dimension] = [listAlike(impact, quantity, locale), askDimension(impact, { quantity })];
  const unit = times || value?.letter ? '' : unitOf(dimension, systemFor(quantity.id, context.units))?.symbol;
  const row = useRef<HTMLDivElement>(null);
  const isNew = value === undefined;
  useEffect(() => {
    if (isNew) row.current?.querySelector('input')?.focus();
  }, [isNew]);

  function change(part: Partial<Comparison>) {
    const next = { ...fact, ...part };
    // A multiple that is not given is 1, as in "P's speed is Q's". A value with a unit cannot be one.
    const text = value?.text ?? (next.times && '1');
    const reread = text && (readFactValue(next, text, context).value ?? plainGiven(1));
    if (!reread) return onUnfinished(next);
    setFact({ ...next, value: reread }, place);
    if (isNew) onUnfinished(null);
  }

  function preview(text: string) {
    const { relation: sign = relation, rest } = splitRelation(text);
    const { value: typed, refusal } = readFactValue(fact, rest, context);
    if (typed) previewFact({ ...fact, relation: sign, value: typed }, place);
    return refusal;
  }

  return (
    <QuestionItem
      label={label}
      forms={
        dimension === 'angle' || quantity.ratio
          ? () => listRatios(impact, quantity, locale, (form) => change({ quantity: form, times: undefined }))
          : undefined
      }
      onRemove={() => (isNew ? onUnfinished(null) : setFact(null, place))}
    >
      <div ref={row} className={styles.comparison}>
        <Select
          label={words.relation(label)}
          options={RELATIONS}
          labelOf={(each) => words.relations[each]}
          value={relation}
          onChange={(each) => change({ relation: each })}
        />
        <NumberBox
          label={words.value(label)}
          text={value ? localiseText(value.text, locale.language) : ''}
          preview={preview}
          enter={(text) => {
            const refusal = preview(text);
            if (!refusal && isNew) onUnfinished(null);
            return refusal;
          }}
        />
        <span>{times ? '×' : unit}</span>
        {(alike.length > 0 || times) && (
          <Select
            className={times ? styles.times : classes(styles.times, styles.unused)}
            label={words.times(label)}
            options={[...new Set(['', ...alike.map(({ id }) => id), ...(times ? [referenceId(times)] : [])])]}
            labelOf={(id) =>
              alike.find((offer) => offer.id === id)?.label ??
              (id && times ? describeReference(impact, times, locale) : words.noMultiple)
            }
            value={times ? referenceId(times) : ''}
            onChange={(id) => change({ times: alike.find((offer) => offer.id === id)?.item })}
          />
        )}
      </div>
    </QuestionItem>
  );
}

export function Facts() {
  const [impact, locale] = [useImpact(), useLocale()];
  // A fact whose value is being typed is still the unfinished one, so that its box keeps the focus.
  const facts = useStore((state) => state.impact.committed.facts);
  const [unfinished, setUnfinished] = useState<Comparison | null>(null);
  const words = locale.text.impact.question;
  const all = [...facts, ...(unfinished && facts.length < MOST_FACTS ? [unfinished] : [])];
  return (
    <section className={styles.list} aria-label={words.facts}>
      {all.length > 0 && <h2 className={common.caption}>{words.facts}</h2>}
      <ul>
        {all.map((fact, place) =>
          'word' in fact ? (
            <QuestionItem
              key={place}
              label={describeFact(impact, fact, locale)}
              onRemove={() => setFact(null, place)}
            />
          ) : (
            <ComparisonItem
              key={`${place} ${referenceId({ ...fact.quantity, ratio: undefined })}`}
              {...{ fact, place }}
              onUnfinished={setUnfinished}
            />
          ),
        )}
      </ul>
      {facts.length < MOST_FACTS && (
        <Popover button={{ icon: Plus, children: words.addFact }} label={words.facts}>
          <StoryPicker
            taken={facts.map(factText)}
            onWord={(word) => setFact(word)}
            onQuantity={(quantity) => setUnfinished({ quantity, relation: 'is' })}
          />
        </Popover>
      )}
    </section>
  );
}
