import { ErrorBoundary } from '../pages/common/ErrorBoundary.tsx';
import { LessonCard } from '../pages/lessons/LessonCard.tsx';
import { LessonList } from '../pages/lessons/LessonList.tsx';
import { selectStagePage } from '../pages/stage-pages.ts';
import { Worksheet } from '../pages/worksheet/Worksheet.tsx';
import { selectHasStage, selectStage } from '../store/base-selectors.ts';
import { useStore } from '../store/hooks.ts';
import { selectIsForPupils } from '../store/sheet-selectors.ts';
import common from '../ui/text.module.css';
import { AddToSheetDialog } from './AddToSheetDialog.tsx';
import styles from './App.module.css';
import { Header } from './Header.tsx';
import { HelpDialog } from './HelpDialog.tsx';
import { NoticeBar } from './NoticeBar.tsx';
import { PresenterBar } from './PresenterBar.tsx';
import { SavedScenesDialog } from './saved-scenes/SavedScenesDialog.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { CopyByHand } from './share/CopyByHand.tsx';
import { ShareDialog } from './share/ShareDialog.tsx';
import { usePageEvents } from './use-page-events.ts';
import { useShortcuts } from './use-shortcuts.ts';

const DIALOGS = {
  share: <ShareDialog />,
  savedScenes: <SavedScenesDialog />,
  addToSheet: <AddToSheetDialog />,
  settings: <SettingsDialog />,
  help: <HelpDialog />,
};

function Page() {
  const route = useStore((state) => state.navigation.route);
  const Stage = useStore(selectStagePage).Page;
  if (route.page === 'worksheet') return <Worksheet sheet={route.sheet} />;
  if (route.page !== 'lessons') return <Stage />;
  return route.at ? <Stage card={<LessonCard at={route.at} />} /> : <LessonList />;
}

const PAGE = <Page />;

export function App() {
  usePageEvents();
  useShortcuts();
  const page = useStore((state) =>
    selectHasStage(state) ? selectStage(state) : state.navigation.route.page,
  );
  const isPresenting = useStore((state) => state.presentation.isOn);
  const isBare = useStore((state) => state.layout.embedded || selectIsForPupils(state));
  const dialog = useStore((state) => state.layout.dialog);
  const textToCopy = useStore((state) => state.layout.textToCopy);
  return (
    <div className={styles.app}>
      {isPresenting || isBare ? (
        <header className={common.unseen}>
          <h1>Sphere Collision</h1>
        </header>
      ) : (
        <Header />
      )}
      <ErrorBoundary key={page}>{PAGE}</ErrorBoundary>
      {isPresenting && <PresenterBar />}
      {dialog ? <ErrorBoundary key={dialog}>{DIALOGS[dialog]}</ErrorBoundary> : <NoticeBar />}
      {textToCopy !== null && <CopyByHand text={textToCopy} />}
    </div>
  );
}
