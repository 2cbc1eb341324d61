import { EyeOff } from 'lucide-react';
import { selectIsPredicting } from '../store/base-selectors.ts';
import { useStore, useText } from '../store/hooks.ts';
import { togglePrediction } from '../store/prediction.ts';
import { Button } from '../ui/Button.tsx';

export function PredictSwitch() {
  const { title } = useText().predict;
  // The second click of a double click would show the class the answer again.
  return (
    <Button
      icon={EyeOff}
      role="switch"
      aria-checked={useStore(selectIsPredicting)}
      label={title}
      onClick={({ detail }) => detail < 2 && togglePrediction()}
    >
      {title}
    </Button>
  );
}
