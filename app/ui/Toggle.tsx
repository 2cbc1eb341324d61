import styles from './Toggle.module.css';

interface Props {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  readonly disabled?: boolean;
  readonly role?: 'switch' | 'checkbox';
}

export function Toggle({ label, isOn, onChange, disabled, role = 'switch' }: Props) {
  return (
    <label className={styles.toggle}>
      <input
        type="checkbox"
        role={role}
        checked={isOn}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
