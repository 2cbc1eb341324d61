// A teacher's own sheet, ready to be done, and the keys by which answers find its problems.
import type { Reading } from '../language/refusal.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import type { Assignment } from '../teaching/assignment.ts';
import { exerciseOf, faultIn, MOST_FORMER_ASKS, problemOf, type OwnProblem } from './own-problem.ts';
import { badProblem, settingsText, type OwnSheet } from './own-sheet.ts';
import { fingerprint } from './packed.ts';

const withTurn = (name: string, turn: number) => (turn > 1 ? `${name}.${turn}` : name);

/** Tells equal names apart by their turn: a, a.2, a.3. */
export const distinct = (names: readonly string[]): string[] =>
  names.map((name, place) =>
    withTurn(name, names.slice(0, place + 1).filter((each) => each === name).length),
  );

const asksOf = ({ asks, formerAsks = [] }: OwnProblem) => [asks, ...formerAsks];

/** For each problem, and each list of asks that it has had, the keys that answers may name it by. */
function keysOf(problems: readonly OwnProblem[]): string[][][] {
  const names = problems.map((problem) =>
    asksOf(problem).map((asks) => fingerprint(`${settingsText(problem)} ${asks.join(' ')}`)),
  );
  const present = distinct(names.map(([name = '']) => name));
  return names.map((ofProblem, place) =>
    ofProblem.map((name, age) => [
      withTurn(name, names.slice(0, place + 1).filter((others) => others.includes(name)).length),
      ...(age === 0 ? present.slice(place, place + 1) : []),
    ]),
  );
}

/** A problem's key depends on its scene and what it asks, and not on its place or wording. */
export const prepareAssignment = memoiseByIdentity(({ id, problems }: OwnSheet): Reading<Assignment> => {
  for (const [place, problem] of problems.entries()) {
    const fault = faultIn(problem);
    if (fault) return badProblem(place, fault);
  }
  const written = keysOf(problems);
  // As the app would write each problem, in case a tool has since respelt the sheet's file.
  const usual = keysOf(problems.map((problem) => ({ ...problem, ...problemOf(exerciseOf(problem)) })));
  const editions = problems.map((problem, place) =>
    asksOf(problem).map((asks, age) => ({
      exercise: age === 0 ? exerciseOf(problem) : { ...exerciseOf(problem), asks },
      keys: [written, usual].flatMap((keys) => keys[place]?.[age] ?? []),
    })),
  );
  const keys = written.map(([present]) => present?.at(-1) ?? '');
  return { value: { id, variants: [problems.map(exerciseOf)], keys, editions } };
});

/** The sheet, with each problem remembering what it asked in `earlier`, so that answers to that still count. */
export function withFormerAsks(sheet: OwnSheet, earlier: OwnSheet): OwnSheet {
  if (sheet.problems.length !== earlier.problems.length) return sheet;
  const problems = sheet.problems.map((problem, place) => {
    const before = earlier.problems[place];
    const isMoved =
      earlier.problems.includes(problem) && before !== undefined && sheet.problems.includes(before);
    if (!before || isMoved || settingsText(before) !== settingsText(problem)) return problem;
    const all = [problem.asks, ...asksOf(before), ...asksOf(problem)];
    const formerAsks = [...new Map(all.map((asks) => [asks.join(' '), asks])).values()].slice(
      1,
      1 + MOST_FORMER_ASKS,
    );
    return formerAsks.join(';') === (problem.formerAsks ?? []).join(';')
      ? problem
      : { ...problem, formerAsks };
  });
  return { ...sheet, problems };
}
