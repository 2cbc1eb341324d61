// The problems that stand in "Add to a sheet". What was typed there outlives the dialog until it is added.
import { problemFromScene, type OwnProblem } from '../../src/formats/own-problem.ts';
import { MOST_PROBLEMS, settingsText } from '../../src/formats/own-sheet.ts';
import type { LinkValues } from '../../src/scene/keys.ts';
import { refreshKept } from './kept.ts';
import { notify, openDialog, reportRefusal } from './layout.ts';
import { addProblems } from './own-sheets.ts';
import { getState, update } from './store.ts';

const isOfSameScene = (one: OwnProblem, other: OwnProblem) => settingsText(one) === settingsText(other);

const unaddedApartFrom = (problems: readonly OwnProblem[]) =>
  getState().ownSheets.unadded.filter((left) => !problems.some((problem) => isOfSameScene(left, problem)));

/** Opens "Add to a sheet" with these scenes, leaving out any that has nothing to ask. */
export function offerScenes(scenes: readonly LinkValues[]): void {
  if (scenes.length > MOST_PROBLEMS) return reportRefusal({ kind: 'tooManyProblems', limit: MOST_PROBLEMS });
  const { unadded } = refreshKept().ownSheets;
  const offered = scenes
    .flatMap((settings) => problemFromScene(settings) ?? [])
    .map((problem) => unadded.find((left) => isOfSameScene(left, problem)) ?? problem);
  if (offered.length === 0) return reportRefusal({ kind: 'nothingToAsk' });
  update('ownSheets', { offered });
  openDialog('addToSheet');
  const leftOut = scenes.length - offered.length;
  if (leftOut > 0) notify({ isProblem: true, words: ({ text }) => text.ownSheets.leftOut(leftOut) });
}

export function changeOffered(place: number, problem: OwnProblem): void {
  update('ownSheets', {
    offered: getState().ownSheets.offered.with(place, problem),
    unadded: [problem, ...unaddedApartFrom([problem])].slice(0, MOST_PROBLEMS),
  });
}

export const retitleOffered = (offeredTitle: string): void => update('ownSheets', { offeredTitle });

/** With no key, to a new sheet. Returns the sheet's key, or null when they do not fit. */
export function addOffered(sheetKey: string | undefined): string | null {
  const { offered, offeredTitle, unadded } = getState().ownSheets;
  const key = addProblems(sheetKey, offered, offeredTitle.trim());
  const isUsed = ({ wording }: OwnProblem) => wording && offered.some((added) => added.wording === wording);
  update('ownSheets', {
    unadded: key ? unaddedApartFrom(offered).filter((left) => !isUsed(left)) : unadded,
    offeredTitle: key ? '' : offeredTitle,
  });
  return key;
}
