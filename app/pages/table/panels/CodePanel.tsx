import { useMemo } from 'react';
import { tableProgram } from '../../../../src/table/program.ts';
import { setDisplay } from '../../../store/display.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { copyText } from '../../../store/layout.ts';
import { selectRun } from '../../../store/table/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import { Program } from '../../common/Program.tsx';

export function CodePanel() {
  const { programs, impact } = useText();
  const table = useStore((state) => selectRun(state)?.table);
  const language = useStore((state) => state.table.display.codeLanguage);
  const source = useMemo(() => table && tableProgram(table, language, programs), [table, language, programs]);
  if (!source) return <Callout>{impact.hidden}</Callout>;
  return (
    <Program
      source={source}
      language={language}
      words={programs}
      note={programs.tableNote}
      onChoose={(codeLanguage) => setDisplay('table', { codeLanguage })}
      onCopy={copyText}
    />
  );
}
