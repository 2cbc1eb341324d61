import { useId, useRef, useState, type KeyboardEvent } from 'react';
import { SignKeys } from './SignKeys.tsx';
import styles from './TypedField.module.css';

interface Props {
  readonly label: string;
  /** The value that is computed with. */
  readonly text: string;
  /** Takes finished text, and returns a message if it is refused. */
  readonly onAccept: (text: string) => string | undefined;
  readonly onType?: (text: string) => void;
  readonly onCancel?: () => void;
  /** When it changes, so has everything that the typed text was about. */
  readonly revision?: number;
  /** For a number: on a touch screen, offers the signs that its keyboard hides. */
  readonly hasSignKeys?: boolean;
  readonly id?: string;
  readonly placeholder?: string;
  readonly describedBy?: string;
}

const SETTLE_MS = 200;

/** Leaves half-typed text alone, judges it on Enter or on leaving, then shows the value that was taken. */
export function TypedField({
  label,
  text,
  onAccept,
  onType,
  onCancel,
  revision,
  hasSignKeys,
  id,
  placeholder,
  describedBy,
}: Props) {
  const messageId = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<{ message: string; against: string } | null>(null);

  const input = useRef<HTMLInputElement>(null);
  const [showsKeys, setShowsKeys] = useState(false);
  const [seenRevision, setSeenRevision] = useState(revision);

  function clear() {
    setDraft(null);
    setRefusal(null);
  }
  // The value has been changed some other way, so the refused text is out of date.
  if (refusal && refusal.against !== text) clear();
  if (revision !== seenRevision) {
    setSeenRevision(revision);
    clear();
  }

  function accept() {
    if (draft === null) return;
    const message = onAccept(draft);
    if (message === undefined) clear();
    else setRefusal({ message, against: text });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') accept();
    if (event.key !== 'Escape' || draft === null) return;
    event.preventDefault();
    onCancel?.();
    clear();
  }

  function type(value: string) {
    setDraft(value);
    setRefusal(null);
    onType?.(value);
  }

  function leave() {
    accept();
    // Not at once: the page would shift under the very tap that is taking the focus away.
    if (showsKeys) setTimeout(() => setShowsKeys(document.activeElement === input.current), SETTLE_MS);
  }

  const shown = draft ?? text;
  return (
    <>
      <input
        ref={input}
        type="text"
        className={styles.typed}
        data-long={shown.length > 6 || undefined}
        aria-label={label}
        data-settled={draft === null || undefined}
        aria-invalid={refusal !== null}
        aria-describedby={refusal ? messageId : describedBy}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={shown}
        {...{ id, placeholder, onKeyDown }}
        onChange={({ target }) => type(target.value)}
        onFocus={() => hasSignKeys && setShowsKeys(matchMedia('(pointer: coarse)').matches)}
        onBlur={leave}
      />
      {showsKeys && <SignKeys input={input} onType={type} />}
      {refusal && (
        <p className={styles.refusal} id={messageId} role="alert">
          {refusal.message}
        </p>
      )}
    </>
  );
}
