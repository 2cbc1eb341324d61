import { useId } from 'react';
import { boxName, boxRefusal, describeBox } from '../../../../src/impact/boxes.ts';
import { readBox, spellGiven } from '../../../../src/impact/givens.ts';
import { givenDimension, shownSetup, type GivenKey } from '../../../../src/impact/scene.ts';
import { givenScale } from '../../../../src/impact/sliders.ts';
import type { Given } from '../../../../src/language/given.ts';
import { localiseText } from '../../../../src/language/read-number.ts';
import { Exact } from '../../../../src/math/exact.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { enterBox, previewBox, previewGivens } from '../../../store/impact/edits.ts';
import common from '../../../ui/text.module.css';
import { NumberBox, NumberSlider } from '../../common/NumberBox.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './GivenBox.module.css';

interface SliderProps {
  readonly name: GivenKey;
  readonly label: string;
  readonly given: Given;
  readonly text: string;
}

function GivenSlider({ name, label, given, text }: SliderProps) {
  const scale = givenScale(
    name,
    useStore((state) => shownSetup(state.impact.committed).givens),
  );
  const { letters } = useImpact();
  // A 0 among multiples of u has no letter of its own.
  const letter =
    given.letter ?? (givenDimension(name) === 'speed' && given.value.sign === 0 ? letters.u : '');
  return (
    <NumberSlider
      {...{ label, scale }}
      value={Exact.of(given.value.round(12)).toNumber()}
      valueText={text}
      preview={(value) => previewGivens({ [name]: spellGiven(Exact.of(value), letter) })}
    />
  );
}

interface Props {
  readonly name: GivenKey;
  readonly id?: string;
  /** Its column in the table, and the first of its rows. */
  readonly cell?: readonly [column: number, row: number];
}

/** A text box and, for a given, its slider. A blank one shows what is found for it. */
export function GivenBox({ name, id, cell }: Props) {
  const noteId = useId();
  const [impact, locale] = [useImpact(), useLocale()];

  const waiting = useStore((state) => state.impact.waiting.find(({ edit }) => edit[name])?.edit[name]);
  const [label, { kind, text, given, quantity }] = [
    boxName(impact, name, locale),
    describeBox(impact, name, locale),
  ];
  const words = locale.text.impact.givens;
  const read = (typed: string) =>
    readBox(name, typed, { language: locale.language, units: impact.scene.units });

  function preview(typed: string) {
    const { value, refusal } = read(typed);
    if (value) previewBox(name, value);
    return refusal;
  }

  function enter(typed: string) {
    const { value = null, refusal } = read(typed);
    if (refusal && refusal.kind !== 'empty' && typed.trim() !== '?') return refusal;
    enterBox(name, value);
    return undefined;
  }

  return (
    <div
      className={styles.box}
      data-kind={waiting ? 'waiting' : kind}
      data-small={text.length > 6 || undefined}
      data-in-table={cell ? '' : undefined}
      style={cell && ({ '--column': cell[0], '--row': cell[1] } as object)}
      translate="no"
    >
      {kind === 'carried' ? (
        <input id={id} type="text" readOnly aria-label={label} aria-describedby={noteId} value={text} />
      ) : (
        <NumberBox
          {...{ id, label, preview, enter }}
          text={waiting ? localiseText(waiting.text, locale.language) : given ? text : ''}
          placeholder={given ? '?' : text}
          describedBy={kind === 'found' ? noteId : undefined}
          describe={(refusal) => boxRefusal(name, refusal, locale)}
        />
      )}
      <div className={styles.under} data-quantity={quantity?.[0]} data-value={quantity?.[1]}>
        {given && <GivenSlider {...{ name, label, given, text }} />}
        {!waiting && (kind === 'found' || kind === 'carried') && (
          <small id={noteId}>
            <span>{words[kind]}</span>
            <span className={common.unseen}>{` ${text}`}</span>
          </small>
        )}
      </div>
    </div>
  );
}
