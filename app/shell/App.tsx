import { LessonList } from '../lessons/LessonList.tsx';
import { LibraryDialog } from '../library/LibraryDialog.tsx';
import { Guard } from '../parts/Guard.tsx';
import { NoticeBar } from '../parts/NoticeBar.tsx';
import { CopyByHand } from '../share/CopyByHand.tsx';
import { ShareDialog } from '../share/ShareDialog.tsx';
import { isOnStage, useView } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Worksheet } from '../worksheet/Worksheet.tsx';
import { Header } from './Header.tsx';
import { HelpDialog } from './HelpDialog.tsx';
import { PresenterBar } from './PresenterBar.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { usePageEvents } from './use-page-events.ts';
import { Workspace } from './Workspace.tsx';

const DIALOGS = {
  share: <ShareDialog />,
  library: <LibraryDialog />,
  settings: <SettingsDialog />,
  help: <HelpDialog />,
};
const PAGES = { explore: <Workspace />, lessons: <LessonList />, worksheet: <Worksheet /> };

export function App() {
  usePageEvents();
  const page = useStore((state) => (isOnStage(state) ? 'explore' : state.view.page));
  const presenting = useStore((state) => state.presenting);
  const isEmbedded = useView('embedded');
  const dialog = useStore((state) => state.dialog);
  const textToCopy = useStore((state) => state.textToCopy);
  return (
    <div className={isEmbedded ? 'app embedded' : 'app'}>
      {!presenting &&
        (isEmbedded ? (
          <header className="unseen">
            <h1>Sphere Collision</h1>
          </header>
        ) : (
          <Header />
        ))}
      <Guard key={page}>{PAGES[page]}</Guard>
      {presenting && <PresenterBar />}
      {dialog ? <Guard key={dialog}>{DIALOGS[dialog]}</Guard> : <NoticeBar />}
      {textToCopy !== null && <CopyByHand text={textToCopy} />}
    </div>
  );
}
