import { Fragment, useId } from 'react';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { CONVENTIONS } from '../../../src/language/languages.ts';
import { readExact } from '../../../src/language/read-number.ts';
import type { Exact } from '../../../src/math/exact.ts';
import { useLocale } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import styles from './AnswerForm.module.css';

interface Props {
  readonly label: string;
  /** One text for a number, two for a vector. */
  readonly texts: readonly string[];
  readonly onType: (texts: string[]) => void;
  readonly units: readonly string[];
  readonly onAnswer: (values: Exact[]) => void;
  readonly onUnreadable: (message: string) => void;
}

export function AnswerForm({ label, texts, onType, units, onAnswer, onUnreadable }: Props) {
  const id = useId();
  const locale = useLocale();
  const isVector = texts.length > 1;

  function submit() {
    const readings = texts.map((text) => readExact(text, { language: locale.language, units }));
    const refusal = readings.find((reading) => reading.refusal)?.refusal;
    if (refusal) onUnreadable(describeRefusal(refusal, locale));
    else onAnswer(readings.flatMap(({ value }) => value ?? []));
  }

  return (
    <div className={styles.answer}>
      <label htmlFor={id}>{label}</label>
      <div className={common.row}>
        {texts.map((text, index) => (
          <Fragment key={index}>
            {isVector && (
              <span aria-hidden>{index === 0 ? '(' : CONVENTIONS[locale.language].separator}</span>
            )}
            <input
              type="text"
              id={index === 0 ? id : undefined}
              aria-label={isVector ? `${label}, ${index === 0 ? 'x' : 'y'}` : undefined}
              autoComplete="off"
              enterKeyHint="done"
              value={text}
              onChange={(event) => onType(texts.with(index, event.target.value))}
              onKeyDown={onEnter(submit)}
            />
          </Fragment>
        ))}
        {isVector && <span aria-hidden>)</span>}
        <Button look="primary" onClick={submit}>
          {locale.text.lesson.check}
        </Button>
      </div>
    </div>
  );
}
