import { Crosshair } from 'lucide-react';
import { memo } from 'react';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import { aimAtSphere2 } from '../../../store/explore/edits.ts';
import { selectScene } from '../../../store/explore/selectors.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';

export const NoImpact = memo(function NoImpact() {
  const { when } = useText();
  const isLocked = useStore((state) => selectIsInLesson(state) || selectScene(state).values.steer !== 0);
  return (
    <Callout>
      <p>{when.noImpact}</p>
      {!isLocked && (
        <Button icon={Crosshair} look="outlined" onClick={aimAtSphere2}>
          {when.aimForOne}
        </Button>
      )}
    </Callout>
  );
});
