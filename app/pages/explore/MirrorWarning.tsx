import { breaksMomentum } from '../../../src/explore/verdict.ts';
import { memoiseByIdentity } from '../../../src/math/memoise.ts';
import { selectIsInLesson } from '../../store/base-selectors.ts';
import { change } from '../../store/explore/edits.ts';
import { selectRevealed } from '../../store/explore/selectors.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';

const applies = memoiseByIdentity(breaksMomentum);

export function MirrorWarning() {
  const { bounce } = useText();
  const isShown = useStore((state) => !selectIsInLesson(state) && applies(selectRevealed(state)));
  return (
    isShown && (
      <Callout tone="problem" role="note">
        <p>{bounce.notConserved}</p>
        <Button look="outlined" onClick={() => change({ model: 'impulse' })}>
          {bounce.useImpulse}
        </Button>
      </Callout>
    )
  );
}
