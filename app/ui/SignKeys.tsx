import type { RefObject } from 'react';
import { Button } from './Button.tsx';
import styles from './SignKeys.module.css';

const SIGNS = ['−', '/', '√', '(', ')', 'π'];

interface Props {
  readonly input: RefObject<HTMLInputElement | null>;
  readonly signs?: readonly string[];
  readonly onType: (text: string) => void;
}

/** The signs that a phone's keyboard hides. The box keeps the focus, and so the keyboard stays up. */
export function SignKeys({ input, signs = SIGNS, onType }: Props) {
  function type(sign: string) {
    const box = input.current;
    if (!box) return;
    box.setRangeText(sign, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    onType(box.value);
  }
  return (
    <div className={styles.keys} translate="no" onMouseDown={(event) => event.preventDefault()}>
      {signs.map((sign) => (
        <Button key={sign} look="outlined" tabIndex={-1} onClick={() => type(sign)}>
          {sign}
        </Button>
      ))}
    </div>
  );
}
