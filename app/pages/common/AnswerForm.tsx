import { Fragment, useId } from 'react';
import { CONVENTIONS } from '../../../src/language/languages.ts';
import { useLocale } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import styles from './AnswerForm.module.css';

interface Props {
  readonly label: string;
  /** One text for a number; one for each coordinate of a vector. */
  readonly texts: readonly string[];
  readonly onType: (texts: string[]) => void;
  readonly onCheck: () => void;
}

export function AnswerForm({ label, texts, onType, onCheck }: Props) {
  const id = useId();
  const locale = useLocale();
  const isVector = texts.length > 1;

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
              aria-label={isVector ? `${label}, ${'xyz'.charAt(index)}` : undefined}
              autoComplete="off"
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
    </div>
  );
}
