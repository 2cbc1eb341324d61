import { memo, useId } from 'react';
import { useShallow } from 'zustand/shallow';
import { sphereOfHandle } from '../../src/scene/handles.ts';
import { useText } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { gripsOf, type GripId } from './grips.ts';

interface Props {
  readonly id: GripId;
  readonly x: number;
  readonly y: number;
  readonly isParked?: boolean;
  readonly helpId: string;
}

const Handle = memo(function Handle({ id, x, y, isParked, helpId }: Props) {
  return (
    <button
      type="button"
      className={isParked ? 'handle parked' : 'handle'}
      data-grip={id}
      aria-label={useText().stage.handles[id]}
      aria-describedby={helpId}
      style={{ transform: `translate(${x}px, ${y}px)` }}
      onFocus={() => (id === 'sphere1' || id === 'sphere2') && setState({ selected: sphereOfHandle(id) })}
    />
  );
});

/** The canvas has no focus and no names, so each thing that moves has a button over it. */
export function Handles() {
  // Moving them makes the browser repaint the page. Under a dragging pointer they are unseen, and can trail.
  const state = useStore(
    useShallow((now) => (now.dragging ? { ...now, scene: now.followed, worked: now.followed } : now)),
  );
  const grips = gripsOf(state);
  const helpId = useId();
  const { stage } = useText();
  // A rim comes straight after its sphere in the tab order: focusing the other sphere would replace it.
  const order: GripId[] = ['sphere1', 'rim1', 'target', 'sphere2', 'rim2', 'velocity2', 'guess'];
  return (
    <>
      {order
        .flatMap((id) => grips.filter((grip) => grip.id === id))
        .map(({ id, at, isParked }) => (
          <Handle key={id} {...{ id, ...at, isParked, helpId }} />
        ))}
      <span id={helpId} hidden>
        {stage.handleHelp}
      </span>
    </>
  );
}
