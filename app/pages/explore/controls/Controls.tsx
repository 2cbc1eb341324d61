import { useId, type CSSProperties } from 'react';
import { SPHERE_INKS } from '../../../../src/figure/palette.ts';
import { BOTH, type SphereIndex } from '../../../../src/physics/types.ts';
import { COORDS, fieldOf, type Coords } from '../../../../src/scene/scene.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { change } from '../../../store/scene.ts';
import { selectScene, selectShowsMasses } from '../../../store/selectors.ts';
import { classes } from '../../../ui/classes.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { KeyList } from '../../../ui/KeyList.tsx';
import common from '../../../ui/text.module.css';
import styles from './Controls.module.css';
import { FieldControl } from './FieldControl.tsx';

function SphereControls({ index }: { readonly index: SphereIndex }) {
  const showsMass = useStore(selectShowsMasses);
  return (
    <div className={styles.sphere} style={{ '--accent': `var(--${SPHERE_INKS[index]})` } as CSSProperties}>
      <h2>{useText().stage.sphere(index + 1)}</h2>
      <div className={styles.positions}>
        <FieldControl field={fieldOf('x', index)} />
        <FieldControl field={fieldOf('y', index)} />
      </div>
      {(['r', 'vx', 'vy'] as const).map((property) => (
        <FieldControl key={property} field={fieldOf(property, index)} />
      ))}
      {showsMass && <FieldControl field={fieldOf('m', index)} />}
    </div>
  );
}

function More() {
  const id = useId();
  const { controls } = useText();
  const coords = useStore((state) => selectScene(state).coords);
  return (
    <Disclosure summary={controls.more} isInUse={coords !== 'maths'}>
      <label className={common.caption} htmlFor={id}>
        {controls.coordinates}
      </label>
      <select id={id} value={coords} onChange={(event) => change({ coords: event.target.value as Coords })}>
        {COORDS.map((option) => (
          <option key={option} value={option}>
            {controls.coords[option]}
          </option>
        ))}
      </select>
    </Disclosure>
  );
}

export function Controls({ className }: { readonly className?: string }) {
  const { controls } = useText();
  return (
    <aside className={classes(styles.controls, className)} aria-label={controls.title}>
      {BOTH.map((index) => (
        <SphereControls key={index} index={index} />
      ))}
      <More />
      <div className={styles.keys}>
        <h2 className={common.caption}>{controls.keysTitle}</h2>
        <KeyList rows={controls.keys} />
      </div>
    </aside>
  );
}
