import { Fragment, useId, type FormEvent } from 'react';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { CONVENTIONS } from '../../src/language/languages.ts';
import { readExact } from '../../src/language/read-number.ts';
import type { Exact } from '../../src/math/exact.ts';
import { useLocale } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';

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

  function submit(event: FormEvent) {
    event.preventDefault();
    const readings = texts.map((text) => readExact(text, { language: locale.language, units }));
    const refusal = readings.find((reading) => reading.refusal)?.refusal;
    if (refusal) onUnreadable(describeRefusal(refusal, locale));
    else onAnswer(readings.flatMap(({ value }) => value ?? []));
  }

  return (
    <form className="answer" onSubmit={submit}>
      <label htmlFor={id}>{label}</label>
      <div className="row">
        {texts.map((text, index) => (
          <Fragment key={index}>
            {isVector && (
              <span aria-hidden>{index === 0 ? '(' : CONVENTIONS[locale.language].separator}</span>
            )}
            <input
              type="text"
              className="typed"
              id={index === 0 ? id : undefined}
              aria-label={isVector ? `${label}, ${index === 0 ? 'x' : 'y'}` : undefined}
              autoComplete="off"
              value={text}
              onChange={(event) => onType(texts.with(index, event.target.value))}
            />
          </Fragment>
        ))}
        {isVector && <span aria-hidden>)</span>}
        <Button type="submit" look="primary">
          {locale.text.lesson.check}
        </Button>
      </div>
    </form>
  );
}
