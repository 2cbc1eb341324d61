import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import { memo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { SavedScene } from '../../src/formats/saved-scenes.ts';
import { LONGEST_NAME } from '../../src/formats/scene-file.ts';
import { closeDialog } from '../parts/AppDialog.tsx';
import { deleteScene, moveScene, openSavedScene, renameScene } from '../store/library.ts';
import { useText } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';

export const SceneRow = memo(function SceneRow({
  scene,
  number,
}: {
  readonly scene: SavedScene;
  readonly number: number;
}) {
  const { library } = useText();
  const [draft, setDraft] = useState<string | null>(null);
  const renameButton = useRef<HTMLButtonElement>(null);
  const name = scene.name.trim() || library.untitled(number);

  function finishRenaming() {
    if (draft?.trim()) renameScene(scene.id, draft.trim());
    setDraft(null);
  }

  return (
    <li>
      {draft === null ? (
        <Button
          className="scene-name"
          onClick={() => {
            openSavedScene(scene);
            closeDialog();
          }}
        >
          {name}
        </Button>
      ) : (
        <input
          type="text"
          autoFocus
          aria-label={library.rename(name)}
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
      <Button
        ref={renameButton}
        icon={Pencil}
        label={library.rename(name)}
        onClick={() => setDraft(scene.name)}
      />
      <Button icon={ArrowUp} label={library.moveUp(name)} onClick={() => moveScene(scene.id, -1)} />
      <Button icon={ArrowDown} label={library.moveDown(name)} onClick={() => moveScene(scene.id, 1)} />
      <Button icon={Trash2} label={library.delete(name)} onClick={() => deleteScene(scene)} />
    </li>
  );
});
