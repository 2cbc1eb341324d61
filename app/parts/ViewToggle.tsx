import type { Switch } from '../../src/scene/view.ts';
import { keepInView } from '../store/editing.ts';
import { setView } from '../store/navigation.ts';
import { useView } from '../store/selectors.ts';
import { Toggle } from '../ui/Toggle.tsx';

interface Props {
  readonly name: Switch;
  readonly label: string;
  readonly disabled?: boolean;
}

export function ViewToggle({ name, ...rest }: Props) {
  return (
    <Toggle
      {...rest}
      isOn={useView(name)}
      onChange={(isOn) => {
        setView({ [name]: isOn });
        if (name === 'fromSphere2' || name === 'passThrough') keepInView();
      }}
    />
  );
}
