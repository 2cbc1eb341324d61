import { useId } from 'react';
import { ANGLE_FIELDS } from '../../../../src/explore/directions.ts';
import { ANGLES, NAMES, type Edit } from '../../../../src/explore/fields.ts';
import {
  lacksRange,
  POSITION_FORMS,
  positionEdit,
  positionFormOf,
} from '../../../../src/explore/position.ts';
import { formEdit, VELOCITY_FORMS, velocityFormOf } from '../../../../src/explore/velocity.ts';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import { readName } from '../../../../src/language/read-name.ts';
import { PHYSICAL_SYSTEMS } from '../../../../src/math/units.ts';
import { BOTH, type SphereIndex } from '../../../../src/physics/types.ts';
import { change, changeForm, setLimited } from '../../../store/explore/edits.ts';
import { selectScene } from '../../../store/explore/selectors.ts';
import { getState, useLocale, useStore, useText } from '../../../store/hooks.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { FieldRow } from '../../../ui/FieldRow.tsx';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import { TypedField } from '../../../ui/TypedField.tsx';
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

function PositionForm() {
  const { controls } = useText().navigation;
  return (
    <Select
      label={controls.position}
      options={POSITION_FORMS}
      names={controls.positionForms}
      value={useStore((state) => positionFormOf(selectScene(state).values))}
      editOf={(form) => positionEdit(selectScene(getState()).values, form)}
    />
  );
}

/** How the course is to be given, where no given angle says so. */
function CourseForm() {
  const { controls } = useText().navigation;
  const angles = useStore((state) => {
    const { values } = selectScene(state);
    return (
      values.steer !== 0 &&
      values.dims === 2 &&
      ANGLE_FIELDS.every((field) => values[field] === null) &&
      values.angles
    );
  });
  return (
    angles && (
      <Select
        label={controls.course}
        options={ANGLES}
        names={controls.angles}
        value={angles}
        editOf={(value) => ({ angles: value })}
      />
    )
  );
}

function NameBox({ index }: { readonly index: SphereIndex }) {
  const [id, locale] = [useId(), useLocale()];
  const label = locale.text.navigation.controls.name(index + 1);
  function rename(text: string) {
    const { value, refusal } = readName(text);
    if (!refusal) change({ [NAMES[index]]: value });
    return refusal && describeRefusal(refusal, locale);
  }
  return (
    <FieldRow htmlFor={id} label={label}>
      <TypedField
        {...{ id, label }}
        text={useStore((state) => selectScene(state).values[NAMES[index]])}
        onAccept={rename}
      />
    </FieldRow>
  );
}

function NamesAndTimes() {
  const { controls } = useText().navigation;
  const isInUse = useStore((state) => {
    const { values, hasStarts } = selectScene(state);
    return hasStarts || values.clock !== null || NAMES.some((name) => values[name]);
  });
  return (
    <Disclosure summary={controls.more} isInUse={isInUse}>
      {BOTH.map((index) => (
        <NameBox key={index} index={index} />
      ))}
      <FieldControl field="clock" />
      <FieldControl field="start1" />
      <FieldControl field="start2" />
      <p className={common.note}>{controls.startNote}</p>
    </Disclosure>
  );
}

/** What one frame of a game has no need of. It unfolds by itself for a scene that uses any of it. */
export function MoreControls() {
  const { controls } = useText();
  const isInUse = useStore(
    (state) =>
      selectScene(state).isBookProblem ||
      selectScene(state).coords !== 'maths' ||
      NAMES.some((name) => selectScene(state).values[name]),
  );
  const isUnlimited = useStore((state) => selectScene(state).exact.duration === null);
  const canLimit = useStore(
    (state) => selectScene(state).values.steer === 0 && !lacksRange(selectScene(state).values),
  );
  const isInSpace = useStore((state) => selectScene(state).values.dims === 3);
  return (
    <Disclosure summary={controls.more} isInUse={isInUse} isLazy>
      <div className={styles.more}>
        <Units />
        {BOTH.map((index) => (
          <VelocityForm key={index} index={index} />
        ))}
        <PositionForm />
        <CourseForm />
        {canLimit && <FieldControl field="duration" />}
        <FieldControl field="within" />
        <div className={styles.switches}>
          {canLimit && (
            <Toggle label={controls.noLimit} isOn={isUnlimited} onChange={(isOn) => setLimited(!isOn)} />
          )}
          <Toggle
            label={controls.space}
            isOn={isInSpace}
            onChange={(isOn) => changeForm({ dims: isOn ? 3 : 2 })}
          />
        </div>
        <NamesAndTimes />
      </div>
    </Disclosure>
  );
}
