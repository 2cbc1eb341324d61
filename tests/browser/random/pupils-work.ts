// No action of the random user's may lose a pupil's answers or her work on a lesson.
import { stepAt } from '../../../src/teaching/lessons/index.ts';
import { expect } from '../app.ts';

const entriesOf = ({ stored }, prefix) =>
  Object.entries(stored)
    .filter(([key]) => key.startsWith(`sphere-collision:${prefix}`))
    .map(([key, text]) => [key.slice(`sphere-collision:${prefix}`.length), JSON.parse(text)]);

/** Text that cannot be read is no attempt, and gives way to the next. A plain number always can be. */
const isPlain = ({ texts }) => texts.every((text) => /^-?\d+(\.\d+)?$/.test(text));

/** A question's first attempt is never replaced, and stays its own pupil's. */
const firstAttempts = (seen) =>
  entriesOf(seen, 'answers:').flatMap(([id, { problems }]) =>
    Object.entries(problems).flatMap(([key, { attempts = [] }]) =>
      attempts.flatMap(([first], place) =>
        first && isPlain(first) ? JSON.stringify([id, key, place, first]) : [],
      ),
    ),
  );

/** Across a lesson's present and earlier work. */
const inLessons = (seen, partsOf) =>
  entriesOf(seen, 'lesson:').flatMap(([id, { steps }]) =>
    Object.entries(steps).flatMap(([step, work]) =>
      partsOf(work).map((part) => JSON.stringify([parseInt(id), step, part])),
    ),
  );
const endings = (seen) => inLessons(seen, ({ ending }) => (ending ? ['ended'] : []));
const trials = (seen) => inLessons(seen, (work) => work.trials ?? []);

/** Each time that an item stands in `earlier`, it must stand in `later`. */
function missingFrom(later, earlier) {
  const left = [...later];
  return earlier.filter((item) => !left.includes(item) || left.splice(left.indexOf(item), 1).length === 0);
}

export function expectPupilsWorkKept(before, after) {
  const [was, is] = [before, after].map(({ visit }) => JSON.parse(visit));
  // Deleting a pupil's work offers Undo, and Undo of a trial offers Redo.
  const isDeleted =
    after.hasUndo && entriesOf(after, 'answers:').length < entriesOf(before, 'answers:').length;
  if (!isDeleted) expect(missingFrom(firstAttempts(after), firstAttempts(before))).toEqual([]);
  expect(missingFrom(endings(after), endings(before))).toEqual([]);
  if (is.history.future.length <= was.history.future.length)
    expect(missingFrom(trials(after), trials(before))).toEqual([]);

  // What is on screen is what is stored.
  const { route, snapshot } = is.entry;
  if (route.at) {
    const kept = new Map(entriesOf(after, 'lesson:')).get(String(route.at.lesson))?.steps[
      stepAt(route.at).id
    ];
    if (kept)
      expect(snapshot.guess.trials?.map(({ sceneKeys }) => sceneKeys) ?? []).toEqual(kept.trials ?? []);
  }
  const typed = entriesOf(after, 'answers:').flatMap(([, { problems }]) =>
    Object.values(problems).flatMap((progress) => progress.typed),
  );
  expect(typed).toEqual(expect.arrayContaining(after.answerBoxes.filter(Boolean)));
}
