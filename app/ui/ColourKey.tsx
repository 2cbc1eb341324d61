import styles from './ColourKey.module.css';

interface Props {
  readonly names: readonly string[];
  /** How each name's sample looks. */
  readonly classNames: readonly (string | undefined)[];
}

export function ColourKey({ names, classNames }: Props) {
  return (
    <p className={styles.key} aria-hidden>
      {names.map((name, index) => (
        <span key={index}>
          <i className={classNames[index]} />
          <span>{name}</span>
        </span>
      ))}
    </p>
  );
}
