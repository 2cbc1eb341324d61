import styles from './KeyList.module.css';

export function KeyList({ rows }: { readonly rows: readonly (readonly string[])[] }) {
  return (
    <dl className={styles.list}>
      {rows.map(([input, effect]) => (
        <div key={input}>
          <dt>{input}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
