import type { CSSProperties } from 'react';
import { SPHERE_INKS } from '../../../../src/drawing/palette.ts';
import { fieldOf, vectorFields, type Field } from '../../../../src/explore/fields.ts';
import { exploreKeys } from '../../../../src/explore/key-list.ts';
import { velocityFormOf, type VelocityForm } from '../../../../src/explore/velocity.ts';
import { BOTH, type SphereIndex } from '../../../../src/physics/types.ts';
import { selectForm, selectScene, selectShowsMasses } from '../../../store/explore/selectors.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { classes } from '../../../ui/classes.ts';
import { KeyList } from '../../../ui/KeyList.tsx';
import common from '../../../ui/text.module.css';
import styles from '../../common/Controls.module.css';
import { FieldControl } from './FieldControl.tsx';
import { MoreControls } from './MoreControls.tsx';

/** The boxes that a velocity has in each form. */
function velocityFields(form: VelocityForm, index: SphereIndex, dims: number): Field[] {
  const [speed, components] = [fieldOf('speed', index), vectorFields('velocity', index, dims)];
  if (form === 'components') return components;
  if (form === 'course') return [speed];
  return form === 'direction' ? [speed, ...components] : [speed, fieldOf('angle', index)];
}

function SphereControls({ index }: { readonly index: SphereIndex }) {
  const showsMass = useStore(selectShowsMasses);
  const dims = useStore((state) => selectScene(state).values.dims);
  const form = useStore((state) => velocityFormOf(selectScene(state).values, index));
  const hasBearing = useStore((state) => index === 1 && selectScene(state).values.bearing2 !== null);
  const fields = [
    ...(hasBearing ? (['range2', 'bearing2'] as const) : []),
    fieldOf('r', index),
    ...velocityFields(form, index, dims),
    ...(showsMass ? [fieldOf('m', index)] : []),
  ];
  return (
    <div className={styles.sphere} style={{ '--accent': `var(--${SPHERE_INKS[index]})` } as CSSProperties}>
      <h2>{useText().stage.sphere(index + 1)}</h2>
      <div className={styles.positions}>
        {vectorFields('position', index, dims)
          .slice(hasBearing ? 2 : 0)
          .map((field) => (
            <FieldControl key={field} field={field} />
          ))}
      </div>
      {fields.map((field) => (
        <FieldControl key={field} field={field} />
      ))}
    </div>
  );
}

export function Controls({ className }: { readonly className?: string }) {
  const text = useText();
  const { shell, help } = text;
  return (
    <aside className={classes(styles.controls, className)} aria-label={shell.controls}>
      {BOTH.map((index) => (
        <SphereControls key={index} index={index} />
      ))}
      <MoreControls />
      <div className={styles.keys}>
        <h2 className={common.caption}>{help.keysTitle}</h2>
        <KeyList rows={exploreKeys(useStore(selectForm), text)} />
      </div>
    </aside>
  );
}
