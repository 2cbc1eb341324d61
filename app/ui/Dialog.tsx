import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';

interface Props {
  readonly title: string;
  readonly closeLabel: string;
  readonly onClose: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** The second click of a double click would save twice, or land on whatever the first had moved under it. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button, [type=checkbox]')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A native modal dialog, open for as long as it is rendered. */
export function Dialog({ title, closeLabel, onClose, className, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    // Closing it, rather than just removing it, hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, className)}
      onClickCapture={ignoreSecondClick}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <Button icon={X} label={closeLabel} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
