import type { ComponentProps } from 'react';
import styles from './Callout.module.css';
import { classes } from './classes.ts';

interface Props extends ComponentProps<'div'> {
  readonly tone?: 'problem' | 'right';
}

export const Callout = ({ tone, ...rest }: Props) => (
  <div className={classes(styles.callout, tone && styles[tone])} {...rest} />
);
