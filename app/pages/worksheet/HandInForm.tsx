import { Copy, Download, Send } from 'lucide-react';
import { useId, useState } from 'react';
import type { Answers } from '../../../src/formats/answers.ts';
import { LONGEST_PUPIL_NAME } from '../../../src/formats/hand-in.ts';
import type { Desk } from '../../../src/teaching/assignment.ts';
import { useText } from '../../store/hooks.ts';
import { copyText } from '../../store/layout.ts';
import { handIn, setPupilName } from '../../store/turns.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { download } from '../../ui/download.ts';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import styles from './Screen.module.css';

interface Props {
  readonly desk: Desk;
  readonly title: string;
  readonly answers: Answers;
  /** A platform has given her name. */
  readonly isNamed?: boolean;
}

export function HandInForm({ desk, title, answers: { problems, name = '' }, isNamed }: Props) {
  const id = useId();
  const { handIn: words, worksheet } = useText();
  const [made, setMade] = useState<{ code: string | null; from: string }>();
  const work = JSON.stringify([problems, name]);
  const submit = () => setMade({ code: name.trim() ? handIn(desk) : null, from: work });
  // A code that no longer holds the answers on screen must not be sent.
  const code = made?.from === work ? made.code : undefined;
  const fileName = `${name.trim()} - ${title.trim() || worksheet.defaultTitle}.txt`;
  return (
    <div className={styles.handIn}>
      {!isNamed && <label htmlFor={id}>{words.name}</label>}
      <div className={common.row}>
        {!isNamed && (
          <input
            id={id}
            type="text"
            dir="auto"
            autoComplete="off"
            maxLength={LONGEST_PUPIL_NAME}
            value={name}
            onChange={({ target }) => setPupilName(desk, target.value)}
            onKeyDown={onEnter(submit)}
          />
        )}
        <Button icon={Send} look="primary" onClick={submit}>
          {isNamed ? words.asCode : words.title}
        </Button>
      </div>
      <div aria-live="polite">
        {code !== undefined && (
          <Callout tone={code ? undefined : 'problem'}>{code ? words.note : words.needsName}</Callout>
        )}
      </div>
      {code && (
        <div ref={showWhole}>
          <textarea
            readOnly
            rows={3}
            aria-label={words.code}
            value={code}
            onFocus={({ target }) => target.select()}
          />
          <div className={common.row}>
            <Button icon={Copy} look="outlined" onClick={() => void copyText(code)}>
              {words.copy}
            </Button>
            <Button
              icon={Download}
              look="outlined"
              onClick={() => download(fileName, new Blob([`${code}\n`], { type: 'text/plain' }))}
            >
              {words.download}
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}

/** It appears at the foot of the page, often out of sight. */
export function showWhole(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
