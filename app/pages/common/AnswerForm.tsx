import { Fragment, useId, useRef, useState } from 'react';
import { CONVENTIONS } from '../../../src/language/languages.ts';
import type { Markable } from '../../../src/teaching/marker.ts';
import { readAs } from '../../../src/teaching/marking/as-read.ts';
import { useLocale } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Formula } from '../../ui/Formula.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import { SignKeys } from '../../ui/SignKeys.tsx';
import common from '../../ui/text.module.css';
import styles from './AnswerForm.module.css';

interface Props {
  readonly label: string;
  /** "(b)". */
  readonly part?: string;
  readonly question: Markable<unknown>;
  /** One text for a number; one for each coordinate of a vector. */
  readonly texts: readonly string[];
  readonly onType: (texts: string[]) => void;
  readonly onCheck: () => void;
}

/** The width of a phone, in digits. */
const ROOM = 30;

/** What a phone's keyboard hides, for an answer that is more than a number. */
function signsFor(question: Markable<unknown>): string[] {
  if ('stretches' in question) return [question.letter, '<', '≤', '>', '≥', '/'];
  if (!('formula' in question)) return [];
  return ['(', ')', '+', '−', '/', '²', '√', ...question.names.filter((name) => !/^\w+$/.test(name))];
}

export function AnswerForm({ label, part, question, texts, onType, onCheck }: Props) {
  const id = useId();
  const locale = useLocale();
  const isVector = texts.length > 1;
  const input = useRef<HTMLInputElement>(null);
  const [hasBeenTouched, setTouched] = useState(false);
  const [read, signs] = [readAs(texts, question, locale), signsFor(question)];

  return (
    <div className={styles.answer}>
      <p className={styles.label}>
        {part && <span>{`${part} `}</span>}
        <label htmlFor={id}>{label}</label>
      </p>
      <div className={common.row}>
        {texts.map((text, index) => (
          <Fragment key={index}>
            {isVector && (
              <span aria-hidden>{index === 0 ? '(' : CONVENTIONS[locale.language].separator}</span>
            )}
            <input
              type="text"
              id={index === 0 ? id : undefined}
              aria-label={isVector ? `${label}, ${'xyz'.charAt(index)}` : undefined}
              ref={input}
              data-wide={!isVector || undefined}
              aria-describedby={`${id}-read`}
              autoComplete="off"
              autoCapitalize="off"
              autoCorrect="off"
              spellCheck={false}
              onFocus={() => setTouched(signs.length > 0 && matchMedia('(pointer: coarse)').matches)}
              enterKeyHint="done"
              value={text}
              onChange={(event) => onType(texts.with(index, event.target.value))}
              onKeyDown={onEnter(onCheck)}
            />
          </Fragment>
        ))}
        {isVector && <span aria-hidden>)</span>}
        <Button look="primary" onClick={() => onCheck()}>
          {locale.text.lesson.check}
        </Button>
      </div>
      {hasBeenTouched && <SignKeys {...{ input, signs }} onType={(text) => onType([text])} />}
      <div className={styles.read} id={`${id}-read`}>
        {read && (
          <>
            <span className={common.caption}>{locale.text.marks.readAs}</span>
            <Formula {...read} language={locale.language} room={ROOM} />
          </>
        )}
      </div>
    </div>
  );
}
