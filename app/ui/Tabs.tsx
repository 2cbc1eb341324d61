import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

interface Props<Name> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly labelOf: (name: Name) => string;
  readonly selected: Name;
  readonly onSelect: (name: Name) => void;
  readonly children: ReactNode;
}

export function Tabs<Name extends string>({
  label,
  names,
  labelOf,
  selected,
  onSelect,
  children,
}: Props<Name>) {
  const id = useId();

  function onKeyDown(event: KeyboardEvent) {
    const place = names.indexOf(selected);
    const goal = { ArrowLeft: place - 1, ArrowRight: (place + 1) % names.length, Home: 0, End: -1 }[
      event.key
    ];
    const name = goal === undefined ? undefined : names.at(goal);
    if (!name) return;
    event.preventDefault();
    onSelect(name);
    document.getElementById(id + name)?.focus();
  }

  return (
    <div className={styles.tabs}>
      <div className={styles.list} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === selected}
            aria-controls={id}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {labelOf(name)}
          </button>
        ))}
      </div>
      <div
        key={selected}
        id={id}
        className={styles.panel}
        role="tabpanel"
        aria-labelledby={id + selected}
        tabIndex={0}
      >
        {children}
      </div>
    </div>
  );
}
