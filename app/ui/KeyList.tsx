export function KeyList({ rows }: { readonly rows: readonly (readonly string[])[] }) {
  return (
    <dl className="key-list">
      {rows.map(([input, effect]) => (
        <div key={input}>
          <dt>{input}</dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
