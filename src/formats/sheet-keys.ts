// A worksheet's route as the keys of a link.
import { NEW_SHEET, PROBLEMS_IN_FILE, type Sheet } from '../route.ts';
import { LONGEST_LINK, type LinkValues } from './keys.ts';
import { encoded } from './link-text.ts';

/** For the page's own address and the other keys. */
const SPARE_LENGTH = 300;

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
  const { own, isForPupils, showsClass, onScreen } = sheet;
  return {
    ...((own || isForPupils || showsClass) && { format: 2 }),
    ...(isForPupils && { pupil: 1 }),
    ...sourceValues(sheet),
    ...(onScreen && !isForPupils && { onscreen: 1 }),
    ...(showsClass && { class: 1 }),
  };
}

interface Given {
  readonly sheet?: string;
  readonly title?: string;
  readonly onscreen?: boolean;
  readonly variant?: number;
  readonly own?: string;
  readonly problems?: string;
  readonly pupil?: boolean;
  readonly class?: boolean;
}

export function sheetOf(given: Given): Sheet {
  const { own, problems } = given;
  const sheet = {
    number: given.sheet ?? null,
    title: given.title ?? '',
    onScreen: given.onscreen ?? false,
    variant: given.variant ?? 1,
  };
  if (problems || given.pupil)
    return { ...sheet, onScreen: true, isForPupils: true, ...(problems && { problems }) };
  return { ...sheet, ...(own && { own }), ...(given.class && { showsClass: true }) };
}
