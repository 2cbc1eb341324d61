import { Download, Save, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { LONGEST_NAME } from '../../src/formats/scene-file.ts';
import { AppDialog } from '../parts/AppDialog.tsx';
import { downloadScenes } from '../parts/download-scenes.ts';
import { importFile, refreshLibrary, saveScene, useLibrary } from '../store/library.ts';
import { useText } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';
import { SceneRow } from './SceneRow.tsx';

/** Rows are laid out this many at a time, so that a library of thousands opens at once. */
const BATCH = 40;

function SaveForm({ suggestion }: { readonly suggestion: string }) {
  const { library } = useText();
  const [name, setName] = useState('');
  function submit(event: FormEvent) {
    event.preventDefault();
    if (saveScene(name.trim() || suggestion)) setName('');
  }
  return (
    <form className="row save" onSubmit={submit}>
      <input
        type="text"
        aria-label={library.name}
        placeholder={suggestion}
        maxLength={LONGEST_NAME}
        value={name}
        data-first-focus
        onChange={(event) => setName(event.target.value)}
      />
      <Button type="submit" icon={Save} look="primary">
        {library.save}
      </Button>
    </form>
  );
}

export function LibraryDialog() {
  const { library, refusals } = useText();
  const { scenes, unreadable, isBlocked } = useLibrary();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(BATCH);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void refreshLibrary(), []);
  const isSearchable = scenes.length > BATCH / 4;
  const found = scenes.filter(
    ({ name }) => !isSearchable || name.toLowerCase().includes(search.trim().toLowerCase()),
  );

  return (
    <AppDialog title={library.title} className="library">
      <SaveForm suggestion={library.untitled(scenes.length + 1)} />
      {isBlocked && (
        <p className="callout problem" role="alert">
          {refusals.storageBlocked}
        </p>
      )}
      {unreadable > 0 && <p className="callout problem">{library.unreadable(unreadable)}</p>}
      {isSearchable && (
        <input
          type="search"
          aria-label={library.search}
          placeholder={library.search}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      {scenes.length === 0 && <p className="note">{library.empty}</p>}
      <ol className="saved-scenes">
        {found.slice(0, shown).map((scene, index) => (
          <SceneRow key={scene.id} scene={scene} number={index + 1} />
        ))}
        {found.length > shown && (
          <li>
            <Button onClick={() => setShown(shown + 2 * BATCH)}>
              {library.showMore(found.length - shown)}
            </Button>
          </li>
        )}
      </ol>
      <div className="row">
        <Button
          icon={Download}
          look="outlined"
          disabled={scenes.length === 0}
          onClick={() => downloadScenes(refreshLibrary())}
        >
          {library.export}
        </Button>
        <Button icon={Upload} look="outlined" onClick={() => picker.current?.click()}>
          {library.import}
        </Button>
        <p className="note">{library.dropNote}</p>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            // Cleared afterwards, so that choosing the same file again is noticed.
            if (file) void importFile(file).then(() => (target.value = ''));
          }}
        />
      </div>
    </AppDialog>
  );
}
