import { isZero } from '../../src/math/vector.ts';
import { change } from '../store/editing.ts';
import { isInLesson, useText } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

/** Above every tab; with that panel folded away it floats on the stage, so that it never resizes it. */
export function MirrorWarning() {
  const { bounce } = useText();
  const applies = useStore(
    (state) =>
      state.followed.model === 'mirror' && !isZero(state.followed.spheres[1].velocity) && !isInLesson(state),
  );
  return (
    applies && (
      <div className="mirror-warning" role="note">
        <p>{bounce.notConserved}</p>
        <Button look="outlined" onClick={() => change({ model: 'impulse' })}>
          {bounce.useImpulse}
        </Button>
      </div>
    )
  );
}
