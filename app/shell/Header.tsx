import { Bookmark, CircleHelp, Presentation, Settings, Share2 } from 'lucide-react';
import { PAGES } from '../../src/scene/view.ts';
import { openPage } from '../store/navigation.ts';
import { isInLesson, isOnStage, useText, useView } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { setPresenting } from '../store/teaching.ts';
import { Button } from '../ui/Button.tsx';
import { ExamplesMenu } from './ExamplesMenu.tsx';
import { HistoryButtons, PredictSwitch } from './SceneTools.tsx';

export function Header() {
  const { shell, presenting, share, library, help } = useText();
  const current = useView('page');
  const hasStage = useStore(isOnStage);
  const isFree = !useStore(isInLesson) && hasStage;
  return (
    <header className="top">
      <h1>
        <svg viewBox="0 0 32 32" aria-hidden>
          <circle cx="20" cy="12" r="11" fill="var(--start)" />
          <circle cx="7.5" cy="24.5" r="5.5" fill="none" stroke="var(--impact)" strokeWidth="2.5" />
        </svg>
        <span>Sphere Collision</span>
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
      <div className="scene-tools">
        {isFree && <ExamplesMenu />}
        {hasStage && <HistoryButtons />}
        {isFree && <PredictSwitch />}
        {hasStage && (
          <Button
            icon={Presentation}
            className="collapsible"
            label={presenting.start}
            onClick={() => setPresenting(true)}
          >
            {presenting.start}
          </Button>
        )}
        <Button icon={Bookmark} label={library.title} onClick={() => setState({ dialog: 'library' })} />
      </div>
      <div className="app-tools">
        <Button
          icon={Share2}
          className="collapsible"
          label={share.title}
          onClick={() => setState({ dialog: 'share' })}
        >
          {share.title}
        </Button>
        <Button icon={Settings} label={shell.settings} onClick={() => setState({ dialog: 'settings' })} />
        <Button icon={CircleHelp} label={help.title} onClick={() => setState({ dialog: 'help' })} />
      </div>
    </header>
  );
}
