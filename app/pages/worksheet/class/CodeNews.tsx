import { MOST_PUPILS } from '../../../../src/formats/class-list.ts';
import type { CodedHandIn, HandIn } from '../../../../src/formats/hand-in.ts';
import { OWN_SHEETS } from '../../../../src/formats/own-sheet.ts';
import { readSheetNumber } from '../../../../src/formats/sheet-number.ts';
import { takeCodesTo } from '../../../store/classes.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { selectShelf } from '../../../store/kept-selectors.ts';
import type { CodeReport } from '../../../store/state.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';

const MOST_LISTED = 100;

const listed = (names: readonly string[]) =>
  [
    ...names.slice(0, MOST_LISTED),
    ...(names.length > MOST_LISTED ? [`+${names.length - MOST_LISTED}`] : []),
  ].join(', ');
/** Right-to-left names would otherwise swap places in a list, and take its commas with them. */
const isolated = (name: string) =>
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
const namesIn = (handIns: readonly HandIn[]) =>
  listed([...new Set(handIns.map(({ name }) => isolated(name)))]);

function OtherSheet({ id, handIns }: { readonly id: string; readonly handIns: readonly CodedHandIn[] }) {
  const words = useText().classResults;
  const ownSheets = [...useStore((state) => selectShelf(state, OWN_SHEETS))];
  const [own, ownSheet] = ownSheets.find(([, sheet]) => sheet.id === id) ?? [];
  const number = readSheetNumber(id).value && id;
  const sheet = number ? { number, own: undefined } : own && { own };
  return (
    <Callout tone="problem">
      <p>{words.otherSheet(number ?? ownSheet?.title ?? '', namesIn(handIns))}</p>
      {sheet && (
        <Button look="outlined" onClick={() => takeCodesTo(sheet, handIns)}>
          {words.addThere}
        </Button>
      )}
    </Callout>
  );
}

/** What became of the codes that were last added. */
export function CodeNews({ report: { arrivals, faults, withoutCodes } }: { readonly report: CodeReport }) {
  const words = useText().classResults;
  const { added, updated, repeated, otherSheet, tooMany } = arrivals;

  const news = [
    added.length > 0 && words.added(added.length),
    updated.length > 0 && words.updated(namesIn(updated)),
    repeated.length > 0 && words.repeated(repeated.length),
  ].filter(Boolean);
  const problems = [
    ...(['damaged', 'newer'] as const).map((kind) => {
      const names = faults
        .filter(({ fault }) => fault === kind)
        .map(
          ({ label, file, position }) =>
            `${isolated(label) || '?'} (${file ? `${file}, ` : ''}${words.nthCode(position)})`,
        );
      return names.length > 0 && words[kind](listed(names));
    }),
    tooMany.length > 0 && words.tooMany(MOST_PUPILS, namesIn(tooMany)),
    withoutCodes.length > 0 && words.noCode(listed(withoutCodes.flatMap((file) => file ?? []))),
  ].filter(Boolean);
  return (
    <>
      {news.length > 0 && <Callout tone="right">{news.join(' ')}</Callout>}
      {problems.length > 0 && (
        <Callout tone="problem">
          {problems.map((problem, place) => (
            <p key={place}>{problem}</p>
          ))}
        </Callout>
      )}
      {[...new Set(otherSheet.map(({ sheet }) => sheet))].map((id) => (
        <OtherSheet key={id} id={id} handIns={otherSheet.filter(({ sheet }) => sheet === id)} />
      ))}
    </>
  );
}
