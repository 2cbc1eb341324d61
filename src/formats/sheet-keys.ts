// A worksheet's route as the keys of a link.
import { NEW_SHEET, PROBLEMS_IN_FILE, type Sheet } from '../route.ts';
import { flag, KeyReader, wholeNumber, type LinkValues, type Reader } from '../scene/keys.ts';
import { VARIANTS } from '../teaching/sheet-plan.ts';
import { keyOf, LONGEST_LINK, LONGEST_TITLE } from './keys.ts';
import { encoded } from './link-text.ts';
import { unpack } from './packed.ts';
import { readSheetNumber, writeSheetNumber } from './sheet-number.ts';

/** For the page's own address and the other keys. */
const SPARE_LENGTH = 300;

/** The longest link that Google Classroom takes. */
export const LONGEST_POSTED_LINK = 2024;

export const fitsInLink = ({ problems = '', title }: Sheet): boolean =>
  problems !== PROBLEMS_IN_FILE && problems.length + encoded(title).length + SPARE_LENGTH <= LONGEST_LINK;

function sourceValues(sheet: Sheet): LinkValues {
  const { problems, own, number, title, variant } = sheet;
  if (own) return { own };
  return {
    ...(problems
      ? { problems: fitsInLink(sheet) ? problems : PROBLEMS_IN_FILE }
      : number && { sheet: number }),
    ...(title && { title }),
    ...(variant !== NEW_SHEET.variant && { variant }),
  };
}

export function sheetValues(sheet: Sheet): LinkValues {
  const { isForPupils, showsClass, onScreen } = sheet;
  return {
    ...(isForPupils && { pupil: 1 }),
    ...sourceValues(sheet),
    ...(onScreen && !isForPupils && { onscreen: 1 }),
    ...(showsClass && { class: 1 }),
  };
}

const sheetNumber: Reader<string> = (text) => {
  const reading = readSheetNumber(text);
  return reading.refusal ? reading : { value: writeSheetNumber(reading.value) };
};

const shortTitle: Reader<string> = (value) =>
  value.length > LONGEST_TITLE ? { refusal: { kind: 'textTooLong', limit: LONGEST_TITLE } } : { value };

const packedProblems: Reader<string> = (value) =>
  value === PROBLEMS_IN_FILE || unpack(value) !== null ? { value } : { refusal: { kind: 'sheetDamaged' } };

export function readSheet(keys: KeyReader): Sheet {
  const sheet = {
    number: keys.take('sheet', sheetNumber) ?? null,
    title: keys.take('title', shortTitle, true) ?? '',
    onScreen: keys.take('onscreen', flag) ?? false,
    variant: keys.take('variant', wholeNumber(VARIANTS)) ?? 1,
  };
  const [own, problems] = [
    keys.take('own', (text) => ({ value: keyOf(text) })),
    keys.take('problems', packedProblems),
  ];
  const [isForPupils, showsClass] = [keys.take('pupil', flag), keys.take('class', flag)];
  if (problems || isForPupils)
    return { ...sheet, onScreen: true, isForPupils: true, ...(problems && { problems }) };
  return { ...sheet, ...(own && { own }), ...(showsClass && { showsClass }) };
}
