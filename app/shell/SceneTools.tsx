import { EyeOff, Redo2, RotateCcw, Undo2 } from 'lucide-react';
import { useStore as useZustand } from 'zustand';
import { reset, travel } from '../store/editing.ts';
import { useText, useView } from '../store/selectors.ts';
import { undoHistory } from '../store/store.ts';
import { togglePrediction } from '../store/teaching.ts';
import { Button } from '../ui/Button.tsx';

export function HistoryButtons() {
  const { shell } = useText();
  const canUndo = useZustand(undoHistory, (history) => history.pastStates.length > 0);
  const canRedo = useZustand(undoHistory, (history) => history.futureStates.length > 0);
  return (
    <>
      <Button icon={Undo2} label={shell.undo} disabled={!canUndo} onClick={() => travel('undo')} />
      <Button icon={Redo2} label={shell.redo} disabled={!canRedo} onClick={() => travel('redo')} />
      <Button icon={RotateCcw} label={shell.reset} onClick={reset} />
    </>
  );
}

export function PredictSwitch() {
  const { title } = useText().predict;
  return (
    <Button
      icon={EyeOff}
      className="collapsible"
      role="switch"
      aria-checked={useView('reveal') !== null}
      label={title}
      onClick={togglePrediction}
    >
      {title}
    </Button>
  );
}
