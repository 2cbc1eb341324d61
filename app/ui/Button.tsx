import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon. With text as well, the text is dropped on narrow screens. */
  readonly label?: string;
  readonly look?: 'outlined' | 'primary' | 'item';
  readonly isIconLast?: boolean;
}

export function Button({ icon: Icon, label, look, isIconLast, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes(styles.button, look && styles[look], isIconLast && styles.iconLast, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children !== undefined && <span className={label && styles.droppable}>{children}</span>}
    </button>
  );
}
