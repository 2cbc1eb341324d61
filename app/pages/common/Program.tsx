import { Copy, Download } from 'lucide-react';
import type { Ref } from 'react';
import type { Messages } from '../../../src/language/locale.ts';
import { CODE_LANGUAGES, type CodeLanguage } from '../../../src/listing/translate.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { download } from '../../ui/download.ts';
import common from '../../ui/text.module.css';
import styles from './Program.module.css';

const FILES: Record<CodeLanguage, { name: string; file: string; command: string }> = {
  javascript: { name: 'JavaScript', file: 'spheres.js', command: 'node spheres.js' },
  typescript: { name: 'TypeScript', file: 'spheres.ts', command: 'npx tsx spheres.ts' },
  python: { name: 'Python', file: 'spheres.py', command: 'python3 spheres.py' },
  csharp: { name: 'C#', file: 'Program.cs', command: 'dotnet run' },
};

interface Props {
  readonly source: string;
  readonly language: CodeLanguage;
  readonly words: Messages['programs'];
  readonly note?: string;
  readonly onChoose: (language: CodeLanguage) => void;
  readonly onCopy: (source: string) => unknown;
  readonly ref?: Ref<HTMLElement>;
}

/** A whole program to take away, in a choice of languages. */
export function Program({ source, language, words, note, onChoose, onCopy, ref }: Props) {
  const { file, command } = FILES[language];
  return (
    <section ref={ref} className={styles.program} aria-label={words.heading}>
      <Choice
        legend={words.heading}
        options={CODE_LANGUAGES}
        labelOf={(option) => FILES[option].name}
        value={language}
        onChange={onChoose}
      />
      <div className={common.row}>
        <Button icon={Copy} look="primary" onClick={() => onCopy(source)}>
          {words.copy}
        </Button>
        <Button icon={Download} look="outlined" onClick={() => download(file, new Blob([source]))}>
          {words.download}
        </Button>
      </div>
      <p className={common.note}>
        <span>{words.howToRun[language]}</span> <code translate="no">{command}</code>
      </p>
      <textarea readOnly wrap="off" rows={18} translate="no" aria-label={words.program} value={source} />
      {note && <p className={common.note}>{note}</p>}
    </section>
  );
}
