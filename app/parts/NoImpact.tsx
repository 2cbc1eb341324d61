import { Crosshair } from 'lucide-react';
import { aimForImpact } from '../../src/scene/handles.ts';
import { change, keepInView } from '../store/editing.ts';
import { isInLesson, useText } from '../store/selectors.ts';
import { getState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

function aim(): void {
  change(aimForImpact(getState().scene));
  keepInView();
}

export function NoImpact() {
  const { when } = useText();
  const isLocked = useStore(isInLesson);
  return (
    <div className="callout">
      <p>{when.noImpact}</p>
      {!isLocked && (
        <Button icon={Crosshair} look="outlined" onClick={aim}>
          {when.aimForOne}
        </Button>
      )}
    </div>
  );
}
