import {
  Bookmark,
  CircleHelp,
  Ellipsis,
  ListPlus,
  Presentation,
  Printer,
  Redo2,
  RotateCcw,
  Settings,
  Share2,
  Undo2,
} from 'lucide-react';
import { isWorkingPage, PAGES } from '../../src/route.ts';
import { selectHasStage, selectSubject } from '../store/base-selectors.ts';
import { reset } from '../store/editing.ts';
import { redo, undo } from '../store/history.ts';
import { useStore, useText } from '../store/hooks.ts';
import { openDialog } from '../store/layout.ts';
import { openPage } from '../store/navigation.ts';
import { offerScenes } from '../store/offers.ts';
import { startPresenting } from '../store/presentation.ts';
import { currentSceneNamed } from '../store/saved-scenes.ts';
import { Button } from '../ui/Button.tsx';
import { Popover } from '../ui/Popover.tsx';
import { requestPrint } from '../ui/print.ts';
import { Gallery } from './Gallery.tsx';
import styles from './Header.module.css';
import { PanelSwitches } from './PanelSwitches.tsx';
import { PredictSwitch } from './PredictSwitch.tsx';

const addToSheet = () => offerScenes([currentSceneNamed('').settings]);

function HistoryButtons() {
  const { shell } = useText();
  const canUndo = useStore((state) => state.history.past.length > 0);
  const canRedo = useStore((state) => state.history.future.length > 0);
  return (
    <>
      <Button icon={Undo2} label={shell.undo} disabled={!canUndo} onClick={undo} />
      <Button icon={Redo2} label={shell.redo} disabled={!canRedo} onClick={redo} />
      <Button icon={RotateCcw} label={shell.reset} onClick={reset} />
    </>
  );
}

export function Header() {
  const { shell, presenting, share, savedScenes, help, worksheet, ownSheets } = useText();
  const isOnOwnScene = useStore((state) => isWorkingPage(state.navigation.route));
  const current = useStore((state) => state.navigation.route.page);
  const hasStage = useStore(selectHasStage);
  const hasOneAnswer = useStore(selectSubject).hasOneAnswer && isOnOwnScene;
  return (
    <header className={styles.header}>
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden>
          <circle cx="20" cy="12" r="11" fill="var(--sphere2)" />
          <circle cx="7.5" cy="24.5" r="6.7" fill="var(--sphere1)" />
        </svg>
        <span translate="no">Sphere Collision</span>
      </h1>
      <nav aria-label={shell.pagesLabel}>
        {PAGES.map((page) => (
          <Button
            key={page}
            aria-current={page === current ? 'page' : undefined}
            onClick={() => openPage(page)}
          >
            {shell.pages[page]}
          </Button>
        ))}
      </nav>
      <div className={styles.sceneTools}>
        <Gallery />
        {hasStage && <HistoryButtons />}
        {hasOneAnswer && <PredictSwitch />}
        {hasStage && (
          <Button icon={Presentation} label={presenting.start} onClick={startPresenting}>
            {presenting.start}
          </Button>
        )}
        <Button icon={Bookmark} label={savedScenes.title} onClick={() => openDialog('savedScenes')} />
      </div>
      <div className={styles.appTools}>
        <Button icon={Share2} label={share.title} onClick={() => openDialog('share')}>
          {share.title}
        </Button>
        <Popover button={{ icon: Ellipsis, label: shell.more }} label={shell.more}>
          {hasOneAnswer && (
            <Button look="item" icon={ListPlus} data-closes onClick={addToSheet}>
              {ownSheets.addToSheet}
            </Button>
          )}
          <Button look="item" icon={Settings} data-closes onClick={() => openDialog('settings')}>
            {shell.settings}
          </Button>
          <Button look="item" icon={CircleHelp} data-closes onClick={() => openDialog('help')}>
            {help.title}
          </Button>
          {hasStage && (
            <Button look="item" icon={Printer} data-closes onClick={requestPrint}>
              {worksheet.print}
            </Button>
          )}
          {hasStage && <PanelSwitches />}
        </Popover>
      </div>
    </header>
  );
}
