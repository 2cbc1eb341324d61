import { useId } from 'react';
import type { Edit } from '../../../../src/explore/fields.ts';
import { formEdit, VELOCITY_FORMS, velocityFormOf } from '../../../../src/explore/velocity.ts';
import { PHYSICAL_SYSTEMS } from '../../../../src/math/units.ts';
import { BOTH, type SphereIndex } from '../../../../src/physics/types.ts';
import { changeForm, setLimited } from '../../../store/explore/edits.ts';
import { selectScene } from '../../../store/explore/selectors.ts';
import { getState, useStore, useText } from '../../../store/hooks.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { Toggle } from '../../../ui/Toggle.tsx';
import { FieldControl } from './FieldControl.tsx';
import styles from './MoreControls.module.css';

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly names: Record<Value, string>;
  readonly value: Value;
  readonly editOf: (value: Value) => Edit;
}

function Select<Value extends string>({ label, options, names, value, editOf }: SelectProps<Value>) {
  const id = useId();
  return (
    <div className={styles.select}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => changeForm(editOf(event.target.value as Value))}>
        {options.map((option) => (
          <option key={option} value={option}>
            {names[option]}
          </option>
        ))}
      </select>
    </div>
  );
}

function Units() {
  const { controls } = useText();
  return (
    <Select
      label={controls.units}
      options={['maths', ...PHYSICAL_SYSTEMS, 'screen']}
      names={controls.systems}
      value={useStore((state) => {
        const { coords, units } = selectScene(state).values;
        return coords === 'physics' ? units : coords;
      })}
      editOf={(name) =>
        name === 'maths' || name === 'screen' ? { coords: name } : { coords: 'physics', units: name }
      }
    />
  );
}

function VelocityForm({ index }: { readonly index: SphereIndex }) {
  const { controls } = useText();
  return (
    <Select
      label={controls.velocityOf(index + 1)}
      options={VELOCITY_FORMS}
      names={controls.forms}
      value={useStore((state) => velocityFormOf(selectScene(state).values, index))}
      editOf={(form) => formEdit(selectScene(getState()).values, index, form)}
    />
  );
}

/** What one frame of a game has no need of. It unfolds by itself for a scene that uses any of it. */
export function MoreControls() {
  const { controls } = useText();
  const isInUse = useStore(
    (state) => selectScene(state).isBookProblem || selectScene(state).coords !== 'maths',
  );
  const isUnlimited = useStore((state) => selectScene(state).exact.duration === null);
  const isInSpace = useStore((state) => selectScene(state).values.dims === 3);
  return (
    <Disclosure summary={controls.more} isInUse={isInUse}>
      <div className={styles.more}>
        <Units />
        {BOTH.map((index) => (
          <VelocityForm key={index} index={index} />
        ))}
        <FieldControl field="duration" />
        <FieldControl field="within" />
        <div className={styles.switches}>
          <Toggle label={controls.noLimit} isOn={isUnlimited} onChange={(isOn) => setLimited(!isOn)} />
          <Toggle
            label={controls.space}
            isOn={isInSpace}
            onChange={(isOn) => changeForm({ dims: isOn ? 3 : 2 })}
          />
        </div>
      </div>
    </Disclosure>
  );
}
