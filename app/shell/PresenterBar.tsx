import { ChevronLeft, ChevronRight, Ellipsis, ListChecks, X } from 'lucide-react';
import { isWorkingPage } from '../../src/route.ts';
import { selectHasBoard, selectIsPredicting } from '../store/base-selectors.ts';
import { useStore, useText } from '../store/hooks.ts';
import { showWholeSolution, stopPresenting } from '../store/presentation.ts';
import { selectSceneName } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';
import { Popover } from '../ui/Popover.tsx';
import { clickerMove } from './clicker.ts';
import { Gallery } from './Gallery.tsx';
import { PanelSwitches } from './PanelSwitches.tsx';
import { PredictSwitch } from './PredictSwitch.tsx';
import styles from './PresenterBar.module.css';

/** At the bottom, where a teacher at a whiteboard can reach it. */
export function PresenterBar() {
  const { presenting, shell } = useText();
  const [hasBoard, name] = [useStore(selectHasBoard), useStore(selectSceneName)];
  const hasExamples = useStore((state) => isWorkingPage(state.navigation.route));
  const isWhole = useStore((state) => state.presentation.lines === Infinity || selectIsPredicting(state));
  const [canGoBack, canGoOn] = [
    useStore(() => clickerMove(-1) !== null),
    useStore(() => clickerMove(1) !== null),
  ];
  return (
    <nav className={styles.bar} aria-label={presenting.bar}>
      <Button icon={X} label={presenting.leave} onClick={stopPresenting}>
        {presenting.leave}
      </Button>
      {hasExamples && <Gallery />}
      {hasBoard && <PredictSwitch />}
      <Popover button={{ icon: Ellipsis, label: shell.more }} label={shell.more}>
        <PanelSwitches />
      </Popover>
      <p className={styles.name} dir="auto">
        {name}
      </p>
      {hasBoard && (
        <Button icon={ListChecks} label={presenting.whole} disabled={isWhole} onClick={showWholeSolution}>
          {presenting.whole}
        </Button>
      )}
      <Button
        icon={ChevronLeft}
        look="outlined"
        label={presenting.previous}
        disabled={!canGoBack}
        onClick={() => clickerMove(-1)?.()}
      >
        {presenting.previous}
      </Button>
      <Button
        icon={ChevronRight}
        look="primary"
        isIconLast
        label={presenting.next}
        disabled={!canGoOn}
        onClick={() => clickerMove(1)?.()}
      >
        {presenting.next}
      </Button>
    </nav>
  );
}
