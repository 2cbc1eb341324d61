import { useId } from 'react';
import { BOTH, type SphereIndex } from '../../src/physics/types.ts';
import { COORDS, fieldOf, type Coords } from '../../src/scene/scene.ts';
import { FieldControl } from '../parts/FieldControl.tsx';
import { change } from '../store/editing.ts';
import { useText } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { KeyList } from '../ui/KeyList.tsx';

function SphereControls({ index }: { readonly index: SphereIndex }) {
  return (
    <div className="sphere-controls">
      <h2>{useText().stage.sphere(index + 1)}</h2>
      <div className="positions">
        <FieldControl field={fieldOf('x', index)} />
        <FieldControl field={fieldOf('y', index)} />
      </div>
      {(['r', 'vx', 'vy'] as const).map((property) => (
        <FieldControl key={property} field={fieldOf(property, index)} />
      ))}
    </div>
  );
}

export function Controls() {
  const id = useId();
  const { controls } = useText();
  const coords = useStore((state) => state.scene.coords);
  return (
    <aside className="controls" aria-label={controls.title}>
      {BOTH.map((index) => (
        <SphereControls key={index} index={index} />
      ))}
      <div>
        <h2>{controls.keysTitle}</h2>
        <KeyList rows={controls.keys} />
      </div>
      <div>
        <h2>
          <label htmlFor={id}>{controls.coordinates}</label>
        </h2>
        <select id={id} value={coords} onChange={(event) => change({ coords: event.target.value as Coords })}>
          {COORDS.map((option) => (
            <option key={option} value={option}>
              {controls.coords[option]}
            </option>
          ))}
        </select>
      </div>
    </aside>
  );
}
