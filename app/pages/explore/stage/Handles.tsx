import { memo, useId } from 'react';
import { sphereOfHandle } from '../../../../src/scene/handles.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectSphere } from '../../../store/selection.ts';
import { selectHandlePlaces, type HandlePlace } from './handle-places.ts';
import styles from './Handles.module.css';

interface Props {
  readonly id: HandlePlace['id'];
  readonly x: number;
  readonly y: number;
  /** It is not on what it moves. */
  readonly isParked: boolean;
  readonly helpId: string;
}

const Handle = memo(function Handle({ id, x, y, isParked, helpId }: Props) {
  return (
    <button
      type="button"
      className={styles.handle}
      data-handle={id}
      data-parked={isParked || undefined}
      aria-label={useText().stage.handles[id]}
      aria-describedby={helpId}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      onFocus={() => (id === 'sphere1' || id === 'sphere2') && selectSphere(sphereOfHandle(id))}
    />
  );
});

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

/** The canvas has no focus and no names, so each thing that moves has a button over it. */
export function Handles() {
  const places = useStore(selectHandlePlaces);
  const helpId = useId();
  const { stage } = useText();
  return (
    <>
      {ORDER.flatMap((id) => places.filter((place) => place.id === id)).map(
        ({ id, at, standsFor, isAtEdge }) => (
          <Handle key={id} {...{ id, ...at, helpId }} isParked={Boolean(standsFor ?? isAtEdge)} />
        ),
      )}
      <span id={helpId} hidden>
        {stage.handleHelp}
      </span>
    </>
  );
}
