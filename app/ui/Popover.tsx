import { useId, useLayoutEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Popover.module.css';

interface Props {
  readonly button: Omit<ButtonProps, 'ref'>;
  readonly label: string;
  readonly className?: string;
  /** A press on anything inside that has `data-closes` closes it. */
  readonly children: ReactNode;
}

/** From the window's edge, in pixels. */
const MARGIN = 8;

/** Under the button, or over it when there is more room there. CSS anchors are too new for school browsers. */
function place(popover: HTMLElement, button: DOMRect): void {
  const isBelow = button.top < innerHeight - button.bottom;
  const { style } = popover;
  style.maxHeight = `${(isBelow ? innerHeight - button.bottom : button.top) - MARGIN}px`;
  style.top = isBelow ? `${button.bottom}px` : 'auto';
  style.bottom = isBelow ? 'auto' : `${innerHeight - button.top}px`;
  style.left = '0';
  style.left = `${Math.max(MARGIN, button.right - popover.offsetWidth)}px`;
}

export function Popover({ button, label, className, children }: Props) {
  const id = useId();
  const [opener, popover] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (isOpen && popover.current && opener.current)
      place(popover.current, opener.current.getBoundingClientRect());
  }, [isOpen, opener, popover]);

  function closeIfAsked({ target }: MouseEvent) {
    if ((target as Element).closest('[data-closes]')) popover.current?.hidePopover();
  }

  return (
    <>
      {/* A double click would open it and close it again. */}
      <Button
        {...button}
        ref={opener}
        popoverTarget={id}
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      />
      <div
        ref={popover}
        id={id}
        popover="auto"
        role="group"
        aria-label={label}
        className={classes(styles.popover, className)}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        onClick={closeIfAsked}
      >
        {isOpen && children}
      </div>
    </>
  );
}
