// The pupils who do a sheet in this browser. Each has her own answers, and a tab shows those whose turn it is.
import { ANSWERS, deskOf, deskOfAnswers, NO_ANSWERS, type Answers } from '../../src/formats/answers.ts';
import { isSharedId, lastingPupilId, writeHandIn } from '../../src/formats/hand-in.ts';
import { carriedOver, type Desk } from '../../src/teaching/assignment.ts';
import { attemptsWith, type Progress } from '../../src/teaching/attempts.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import { selectLanguage } from './base-selectors.ts';
import { selectKept } from './kept-selectors.ts';
import { bringIn, keep, refreshKept } from './kept.ts';
import { dismissNotice, notify } from './layout.ts';
import { changePlatformAnswers, isOnPlatform } from './platform.ts';
import type { PupilTurn } from './state.ts';
import { newId } from './storage.ts';
import { getState, update } from './store.ts';

export const deskName = ({ assignment, variant }: Desk): string => deskOf(assignment.id, variant);

const setTurn = (desk: Desk, turn: PupilTurn | undefined) =>
  update('sheets', { turns: { ...getState().sheets.turns, [deskName(desk)]: turn } });

const newPupilId = () => newId().padStart(8, '0').slice(-8);

/** Those with a name or an answer, the latest first. */
export const workAt = (desk: string, all: ReadonlyMap<string, Answers>): [id: string, answers: Answers][] =>
  [...all]
    .filter(
      ([id, { name, problems }]) => deskOfAnswers(id) === desk && (name || Object.keys(problems).length > 0),
    )
    .toSorted(([, one], [, other]) => (other.changedAt ?? 0) - (one.changedAt ?? 0));

/** With no id, the sheet asks whose turn it is. */
export function giveTurn(desk: Desk, id: string | undefined): void {
  dismissNotice();
  setTurn(desk, id === undefined ? undefined : { id });
}

/** A blank sheet, for a pupil with an id of her own. Nothing is stored until she writes. */
export const giveNewTurn = (desk: Desk): void =>
  setTurn(desk, { id: `${desk.assignment.id}:${desk.variant}:${newPupilId()}` });

export function startAgain(desk: Desk): void {
  giveNewTurn(desk);
  notify({ words: ({ text }) => text.turns.setAside });
}

export function removeAnswers(id: string): void {
  const answers = selectKept(refreshKept(), ANSWERS, id);
  if (!answers) return;
  keep(ANSWERS, id, () => undefined);
  notify({ words: ({ text }) => text.classResults.removed(1), undo: () => bringIn(ANSWERS, id, answers) });
}

function changeAnswers(desk: Desk, change: (answers: Answers) => Partial<Answers>): Answers {
  if (isOnPlatform(desk)) return changePlatformAnswers(change);
  const id = getState().sheets.turns[deskName(desk)]?.id;
  let changed = NO_ANSWERS;
  if (id === undefined) return changed;
  keep(ANSWERS, id, (present) => {
    const { problems, name, pupil } = present ?? NO_ANSWERS;
    const answers = {
      problems: carriedOver(desk.assignment, desk.variant, problems),
      name,
      pupil: pupil && (name || !isSharedId(pupil)) ? lastingPupilId(pupil, name ?? '') : newPupilId(),
    };
    changed = { ...answers, ...change(answers), changedAt: Date.now() };
    return changed;
  });
  return changed;
}

export const setProgress = (desk: Desk, problem: string, progress: Progress): void =>
  void changeAnswers(desk, ({ problems }) => ({ problems: { ...problems, [problem]: progress } }));

export const setPupilName = (desk: Desk, name: string): void => void changeAnswers(desk, () => ({ name }));

/** The pupil's code. What stands in a box counts, even if it was never checked. */
export function handIn(desk: Desk): string {
  const { assignment, variant } = desk;
  const { problems, name = '', pupil = '' } = changeAnswers(desk, () => ({}));
  const [turn, language] = [getState().sheets.turns[deskName(desk)], selectLanguage(getState())];
  setTurn(desk, turn && { ...turn, isHandedIn: true });
  const answers = assignment.keys.flatMap((problem, place) => {
    const [progress, exercise] = [problems[problem], assignment.variants[variant - 1]?.[place]];
    if (!progress || !exercise) return [];
    return [
      [problem, attemptsWith(progress, questionsOf(exercise), { texts: progress.typed, language })] as const,
    ];
  });
  const time = Math.floor(Date.now() / 1000);
  return writeHandIn({ sheet: assignment.id, variant, pupil, name, time, answers: new Map(answers) });
}
