import { ArrowDown, ArrowUp, ListPlus, Pencil, Save, Trash2 } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { SavedScene } from '../../../src/formats/saved-scenes.ts';
import { LONGEST_NAME } from '../../../src/formats/scene-file.ts';
import { useText } from '../../store/hooks.ts';
import { closeDialog } from '../../store/layout.ts';
import { offerScenes } from '../../store/offers.ts';
import {
  deleteScenes,
  moveScene,
  openSavedScene,
  renameScene,
  updateScene,
} from '../../store/saved-scenes.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './SavedScenes.module.css';

interface Props {
  readonly scene: SavedScene;
  readonly number: number;
  readonly isTicked: boolean;
  readonly onTick: (id: string, isTicked: boolean) => void;
}

export const SceneRow = memo(function SceneRow({ scene, number, isTicked, onTick }: Props) {
  const { savedScenes: words, ownSheets } = useText();
  const [draft, setDraft] = useState<string | null>(null);
  const renameButton = useRef<HTMLButtonElement>(null);
  const name = scene.name.trim() || words.untitled(number);

  function open() {
    closeDialog();
    openSavedScene(scene);
  }

  function finishRenaming() {
    if (draft?.trim()) renameScene(scene, draft.trim());
    setDraft(null);
  }

  return (
    <li className={styles.row}>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={words.select(name)}
          checked={isTicked}
          onChange={(event) => onTick(scene.id, event.target.checked)}
        />
      </label>
      {draft === null ? (
        <Button className={styles.name} translate="no" onClick={open}>
          <bdi>{name}</bdi>
        </Button>
      ) : (
        <input
          type="text"
          className={styles.name}
          dir="auto"
          autoFocus
          aria-label={words.rename(name)}
          maxLength={LONGEST_NAME}
          value={draft}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={finishRenaming}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            if (event.key === 'Escape') flushSync(() => setDraft(scene.name));
            renameButton.current?.focus();
          }}
        />
      )}
      <div className={styles.tools}>
        <Button
          icon={ListPlus}
          label={ownSheets.addNamed(name)}
          onClick={() => offerScenes([scene.settings])}
        />
        <Button icon={Save} label={words.update(name)} onClick={() => updateScene(scene)} />
        <Button
          ref={renameButton}
          icon={Pencil}
          label={words.rename(name)}
          onClick={() => setDraft(scene.name)}
        />
        <Button icon={ArrowUp} label={words.moveUp(name)} onClick={() => moveScene(scene.id, -1)} />
        <Button icon={ArrowDown} label={words.moveDown(name)} onClick={() => moveScene(scene.id, 1)} />
        <Button icon={Trash2} label={words.delete(name)} onClick={() => deleteScenes([scene])} />
      </div>
    </li>
  );
});
