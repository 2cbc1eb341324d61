import { Download, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { PALETTES } from '../../../../src/drawing/palette.ts';
import { classAsCsv } from '../../../../src/formats/class-csv.ts';
import { CLASSES, NO_CLASS } from '../../../../src/formats/class-list.ts';
import { generateSheet, readSheetNumber } from '../../../../src/formats/sheet-number.ts';
import { sourcesOf, type Assignment } from '../../../../src/teaching/assignment.ts';
import { removeHandIns } from '../../../store/classes.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectIsUnsaved, selectKept } from '../../../store/kept-selectors.ts';
import { selectClassId } from '../../../store/sheet-selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { classes } from '../../../ui/classes.ts';
import { download } from '../../../ui/download.ts';
import { inksOf } from '../../../ui/inks.ts';
import common from '../../../ui/text.module.css';
import { useIsPrinting } from '../../../ui/use-media.ts';
import { BackupButton } from '../BackupTools.tsx';
import sheetStyles from '../Sheet.module.css';
import { SheetHead } from '../SheetHead.tsx';
import type { ShownSheet } from '../shown-sheet.ts';
import { VariantChoice } from '../VariantChoice.tsx';
import pageStyles from '../Worksheet.module.css';
import styles from './Class.module.css';
import { CodeNews } from './CodeNews.tsx';
import { PupilTable } from './PupilTable.tsx';
import { QuestionTable } from './QuestionTable.tsx';
import { ReplacedCodes } from './ReplacedCodes.tsx';
import { useMarkedClass } from './use-marked-class.ts';

/** With every variant that a pupil has answered, even if the sheet has fewer now. */
function widened(assignment: Assignment, variants: number): Assignment {
  const plan = variants > assignment.variants.length && readSheetNumber(assignment.id).value;
  return plan ? { ...assignment, variants: generateSheet({ ...plan, variants }) } : assignment;
}

export function ClassResults({
  assignment: given,
  sheet,
  title,
  number,
}: ShownSheet & { readonly number?: string }) {
  const locale = useLocale();
  const { classResults: words, worksheet } = locale.text;
  const id = useStore(selectClassId);
  const { handIns, replaced, isInFile } = useStore((state) => selectKept(state, CLASSES, id) ?? NO_CLASS);
  const isUnsaved = useStore((state) => selectIsUnsaved(state, CLASSES, id));
  const isUnreadable =
    useStore((state) => state.kept.texts.has(CLASSES.prefix + id)) && handIns === NO_CLASS.handIns;
  const answered = Math.max(1, ...handIns.map((handIn) => handIn.variant));
  const assignment = useMemo(() => widened(given, answered), [given, answered]);
  const variant = Math.min(sheet.variant, assignment.variants.length);
  const report = useStore((state) => state.classes.report);
  const { variants = [], isMarking } = useMarkedClass(assignment, handIns);
  const shown = variants[variant - 1];
  const changed = useMemo(
    () =>
      handIns.filter(
        (each) => sourcesOf(assignment, each.variant, each.answers).flat().length < each.answers.size,
      ).length,
    [assignment, handIns],
  );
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
          {isUnreadable && <Callout tone="problem">{locale.text.savedScenes.unreadable(1)}</Callout>}
          {changed > 0 && <Callout tone="problem">{words.changed(changed)}</Callout>}
          <p className={common.note}>
            {isEmpty ? words.none : isMarking ? words.marking : words.handedIn(handIns.length)}
          </p>
        </div>
        {!isEmpty && !isInFile && (
          <div className={styles.onlyHere}>
            <p className={common.note}>{words.onlyHere}</p>
            <BackupButton />
          </div>
        )}
        {!isEmpty && shown && (
          <QuestionTable results={shown} variant={variants.length > 1 ? variant : null} />
        )}
        {!isEmpty && shown && <PupilTable classId={id} variants={variants} />}
        <ReplacedCodes classId={id} replaced={replaced} />
      </div>
    </>
  );
}
