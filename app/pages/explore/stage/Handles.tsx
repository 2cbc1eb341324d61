import { sphereOfHandle } from '../../../../src/explore/handles.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectSphere } from '../../../store/selection.ts';
import { Handle, type Knob } from '../../common/stage/Handle.tsx';
import { selectHandlePlaces, type HandlePlace } from './handle-places.ts';

const KNOBS: Partial<Record<HandlePlace['id'], Knob>> = {
  rim1: 'square',
  rim2: 'square',
  velocity2: 'round',
};

const onFocus = (id: string) => (id === 'sphere1' || id === 'sphere2') && selectSphere(sphereOfHandle(id));

// A rim comes straight after its sphere in the tab order: focusing the other sphere would replace it.
const ORDER: readonly HandlePlace['id'][] = [
  'sphere1',
  'rim1',
  'target',
  'sphere2',
  'rim2',
  'velocity2',
  'guess',
];

export function Handles() {
  const places = useStore(selectHandlePlaces);
  const { stage } = useText();
  return ORDER.flatMap((id) => places.filter((place) => place.id === id)).map(
    ({ id, at, standsFor, isAtEdge }) => (
      <Handle
        key={id}
        {...{ id, ...at, onFocus }}
        label={stage.handles[id]}
        knob={id === 'velocity2' && (standsFor ?? isAtEdge) ? 'parked' : KNOBS[id]}
        ink={id === 'rim1' ? 'sphere1' : 'sphere2'}
      />
    ),
  );
}
