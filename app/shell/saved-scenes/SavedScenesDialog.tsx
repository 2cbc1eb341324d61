import { Download, ListPlus, Save, Trash2, Undo2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { SAVED_SCENES } from '../../../src/formats/saved-scenes.ts';
import { LONGEST_NAME } from '../../../src/formats/scene-file.ts';
import { useStore, useText } from '../../store/hooks.ts';
import { selectSavedScenes, selectUnreadable } from '../../store/kept-selectors.ts';
import { offerScenes } from '../../store/offers.ts';
import { openFiles } from '../../store/open-files.ts';
import { deleteScenes, refreshSavedScenes, saveScene, undoSavedScenes } from '../../store/saved-scenes.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import { AppDialog } from '../AppDialog.tsx';
import { downloadScenes } from '../download-scenes.ts';
import styles from './SavedScenes.module.css';
import { SceneRow } from './SceneRow.tsx';

/** Rows are laid out this many at a time, so that a list of thousands opens at once. */
const BATCH = 40;

function SaveForm({ suggestion }: { readonly suggestion: string }) {
  const { savedScenes } = useText();
  const [name, setName] = useState('');

  function submit() {
    if (saveScene(name.trim() || suggestion)) setName('');
  }

  return (
    <div className={styles.save}>
      <input
        type="text"
        dir="auto"
        aria-label={savedScenes.name}
        placeholder={suggestion}
        maxLength={LONGEST_NAME}
        value={name}
        data-first-focus
        onChange={(event) => setName(event.target.value)}
        onKeyDown={onEnter(submit)}
      />
      <Button icon={Save} look="primary" onClick={submit}>
        {savedScenes.save}
      </Button>
    </div>
  );
}

export function SavedScenesDialog() {
  const { savedScenes: words, ownSheets, refusals, shell } = useText();
  const scenes = useStore(selectSavedScenes);
  const unreadable = useStore((state) => selectUnreadable(state, SAVED_SCENES));
  const isBlocked = useStore((state) => state.kept.isBlocked);
  const past = useStore((state) => state.savedScenes.past);
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(BATCH);
  const [ticked, setTicked] = useState<readonly string[]>([]);
  const tick = useCallback(
    (id: string, isTicked: boolean) =>
      setTicked((ids) => (isTicked ? [...ids, id] : ids.filter((other) => other !== id))),
    [],
  );
  useEffect(() => void refreshSavedScenes(), []);
  const isSearchable = scenes.length > BATCH / 4;
  const found = scenes.filter(
    ({ name }) => !isSearchable || name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const selected = found.filter(({ id }) => ticked.includes(id));

  function deleteSelected() {
    deleteScenes(selected);
    setTicked([]);
  }

  return (
    <AppDialog title={words.title} className={styles.dialog}>
      <SaveForm suggestion={words.untitled(scenes.length + 1)} />
      <div className={styles.list}>
        {isBlocked && (
          <Callout tone="problem" role="alert">
            {refusals.storageBlocked}
          </Callout>
        )}
        {unreadable > 0 && <Callout tone="problem">{words.unreadable(unreadable)}</Callout>}
        {isSearchable && (
          <input
            type="search"
            dir="auto"
            aria-label={words.search}
            placeholder={words.search}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        {scenes.length === 0 && <p className={common.note}>{`${words.empty} ${words.dropNote}`}</p>}
        <ol>
          {found.slice(0, shown).map((scene, index) => (
            <SceneRow
              key={scene.id}
              scene={scene}
              number={index + 1}
              isTicked={ticked.includes(scene.id)}
              onTick={tick}
            />
          ))}
        </ol>
        {found.length > shown && (
          <Button onClick={() => setShown(shown + 2 * BATCH)}>{words.showMore(found.length - shown)}</Button>
        )}
      </div>
      <div className={common.row}>
        <Button
          icon={Download}
          look="outlined"
          disabled={scenes.length === 0}
          onClick={() => downloadScenes(refreshSavedScenes())}
        >
          {words.export}
        </Button>
        <FileButton title={words.dropNote} onFiles={openFiles}>
          {words.import}
        </FileButton>
        <div className={styles.edits}>
          <Button
            icon={ListPlus}
            label={ownSheets.addToSheet}
            disabled={selected.length === 0}
            onClick={() => offerScenes(selected.map(({ settings }) => settings))}
          />
          <Button
            icon={Trash2}
            label={words.deleteSelected}
            disabled={selected.length === 0}
            onClick={deleteSelected}
          >
            {words.deleteSelected}
          </Button>
          <Button icon={Undo2} label={shell.undo} disabled={past.length === 0} onClick={undoSavedScenes}>
            {shell.undo}
          </Button>
        </div>
      </div>
      <p className={common.note}>{words.backupNote}</p>
    </AppDialog>
  );
}
