import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  /** The name of a button that shows only its icon, or that drops its text on narrow screens. */
  readonly label?: string;
  readonly look?: 'plain' | 'outlined' | 'primary';
}

export function Button({ icon: Icon, label, look = 'plain', className = '', children, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${look} ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}
