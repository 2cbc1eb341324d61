import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect } from 'react';
import { refreshLibrary, useLibrary } from '../store/library.ts';
import { isInLesson, isOnStage, useText } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { moveFor, setPresenting } from '../store/teaching.ts';
import { Button } from '../ui/Button.tsx';
import { ExamplesMenu } from './ExamplesMenu.tsx';
import { PanelButton } from './PanelButton.tsx';
import { PredictSwitch } from './SceneTools.tsx';

/** At the bottom, where a teacher at a whiteboard can reach it. */
export function PresenterBar() {
  const { presenting } = useText();
  const { scenes, currentId } = useLibrary();
  const hasStage = useStore(isOnStage);
  const isFree = !useStore(isInLesson) && hasStage;
  const [canGoBack, canGoOn] = [useStore(() => moveFor(-1) !== null), useStore(() => moveFor(1) !== null)];
  useEffect(() => void refreshLibrary(), []);
  return (
    <nav className="presenter-bar" aria-label={presenting.bar}>
      <h1 className="unseen">Sphere Collision</h1>
      <Button icon={X} className="collapsible" label={presenting.leave} onClick={() => setPresenting(false)}>
        {presenting.leave}
      </Button>
      {isFree && <PanelButton panel="showsControls" />}
      {hasStage && <PanelButton panel="showsMathematics" />}
      {isFree && <ExamplesMenu />}
      {isFree && <PredictSwitch />}
      <p className="scene-title">{isFree && scenes.find(({ id }) => id === currentId)?.name}</p>
      <Button
        icon={ChevronLeft}
        look="outlined"
        className="collapsible"
        label={presenting.previous}
        disabled={!canGoBack}
        onClick={() => moveFor(-1)?.()}
      >
        {presenting.previous}
      </Button>
      <Button
        icon={ChevronRight}
        look="primary"
        className="collapsible forward"
        label={presenting.next}
        disabled={!canGoOn}
        onClick={() => moveFor(1)?.()}
      >
        {presenting.next}
      </Button>
    </nav>
  );
}
