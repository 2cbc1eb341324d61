import { Download, Trash2 } from 'lucide-react';
import { useLayoutEffect } from 'react';
import { PALETTES } from '../../../../src/figure/palette.ts';
import { classAsCsv } from '../../../../src/formats/class-csv.ts';
import { loadClass, removeHandIns } from '../../../store/classes.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import type { ClassList } from '../../../store/state.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { classes } from '../../../ui/classes.ts';
import { download } from '../../../ui/download.ts';
import { inksOf } from '../../../ui/inks.ts';
import common from '../../../ui/text.module.css';
import { useIsPrinting } from '../../../ui/use-media.ts';
import { useWindowEvent } from '../../../ui/use-window-event.ts';
import sheetStyles from '../Sheet.module.css';
import { SheetHead } from '../SheetHead.tsx';
import type { ShownSheet } from '../shown-sheet.ts';
import { VariantChoice } from '../VariantChoice.tsx';
import pageStyles from '../Worksheet.module.css';
import styles from './Class.module.css';
import { CodeNews } from './CodeNews.tsx';
import { PupilTable } from './PupilTable.tsx';
import { QuestionTable } from './QuestionTable.tsx';
import { useMarkedClass } from './use-marked-class.ts';

const NO_CLASS: ClassList = { handIns: [], stored: null, isUnsaved: false };

export function ClassResults({
  assignment,
  title,
  variant,
  number,
}: ShownSheet & { readonly number?: string }) {
  const locale = useLocale();
  const { classResults: words, worksheet } = locale.text;
  const { id, keys, usualKeys } = assignment;
  useLayoutEffect(() => void loadClass(id), [id]);
  useWindowEvent('storage', () => loadClass(id));
  const { handIns, isUnsaved } = useStore((state) => state.classes.lists[id] ?? NO_CLASS);
  const report = useStore((state) => state.classes.report);
  const { variants = [], isMarking } = useMarkedClass(assignment, handIns);
  const shown = variants[variant - 1];
  const changed = handIns.filter(({ answers }) =>
    [...answers.keys()].some((key) => !keys.includes(key) && !usualKeys?.includes(key)),
  ).length;
  const isEmpty = handIns.length === 0;
  const fileName = `${title.trim() || worksheet.defaultTitle} - ${words.mode}.csv`;
  return (
    <>
      <div className={pageStyles.tools}>
        <VariantChoice count={assignment.variants.length} variant={variant} />
        <div className={classes(common.row, common.pushed)}>
          <Button icon={Trash2} look="outlined" disabled={isEmpty} onClick={() => removeHandIns(id, handIns)}>
            {words.clear}
          </Button>
          <Button
            icon={Download}
            look="primary"
            disabled={isEmpty || isMarking}
            onClick={() => download(fileName, new Blob([classAsCsv(variants, locale)], { type: 'text/csv' }))}
          >
            {words.csv}
          </Button>
        </div>
      </div>
      <div
        className={classes(sheetStyles.screenSheet, styles.results)}
        style={useIsPrinting() ? inksOf(PALETTES.print) : undefined}
      >
        <SheetHead {...{ title, number }} variant={null} />
        <div aria-live="polite">
          {report?.id === id && <CodeNews report={report} />}
          {isUnsaved && <Callout tone="problem">{words.unsaved}</Callout>}
          {changed > 0 && <Callout tone="problem">{words.changed(changed)}</Callout>}
          <p className={common.note}>
            {isEmpty ? words.none : isMarking ? words.marking : words.handedIn(handIns.length)}
          </p>
        </div>
        {!isEmpty && shown && (
          <QuestionTable results={shown} variant={variants.length > 1 ? variant : null} />
        )}
        {!isEmpty && shown && <PupilTable sheetId={id} variants={variants} />}
      </div>
    </>
  );
}
