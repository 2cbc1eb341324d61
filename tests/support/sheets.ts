import { readFileSync } from 'node:fs';
import { readAppFile } from '../../src/formats/app-file.ts';
import { writeHandIn } from '../../src/formats/hand-in.ts';
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { problemOf } from '../../src/formats/own-problem.ts';
import { checkSheetFile } from '../../src/formats/sheet-file.ts';
import { generateSheet } from '../../src/formats/sheet-number.ts';
import { rightAttempt } from '../../src/teaching/attempts.ts';
import { markClass } from '../../src/teaching/class-results.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import { SHEET_TOPICS } from '../../src/teaching/sheet-plan.ts';

export const sampleText = (name) => readFileSync(`${import.meta.dirname}/../samples/${name}`, 'utf8');

export function readSheetFile(text) {
  const file = readAppFile(Buffer.from(text));
  return file.refusal ? file : checkSheetFile(file.value);
}

/** Its answers: b = −160, a hit, t₀ = 0.4, (4, 0); then −0.6 and 3.4. */
export const SHEET = readSheetFile(sampleText('sheet-file-format-2.json')).value.sheet;

/** `problems` holds, for each question, the attempts; "|" parts a vector's boxes. */
export function codeOf(name, problems, { sheet = SHEET, language = 'en', ...rest } = {}) {
  const { id, keys } = sheet.keys ? sheet : prepareAssignment(sheet).value;
  const attemptOf = (text) => ({ texts: text.split('|'), language });
  const answers = new Map(
    problems.map((questions, place) => [keys[place], questions.map((texts) => texts.map(attemptOf))]),
  );
  return writeHandIn({ sheet: id, variant: 1, pupil: 'abcde', time: 1_800_000_000, name, answers, ...rest });
}

export function marked(assignment, handIns) {
  const marking = markClass(assignment, handIns);
  for (;;) {
    const { done, value } = marking.next();
    if (done) return value;
  }
}

/** Sixty problems, of every topic. */
export const fullSheet = () => ({
  id: 'full',
  title: 'Full',
  problems: generateSheet({ topics: SHEET_TOPICS, level: 3, count: 30, variants: 2, seed: 7 })
    .flat()
    .map(problemOf),
});

const rightText = (question) => rightAttempt(question).texts.join('|');

/** Every pupil ends with every answer right, and every fifth first gives a wrong one to each question. */
export function fullClass(sheet, size) {
  const assignment = prepareAssignment(sheet).value;
  const right = assignment.variants[0].map((exercise) => questionsOf(exercise).map(rightText));
  return Array.from({ length: size }, (_, pupil) =>
    codeOf(
      `Pupil ${pupil}`,
      right.map((texts) => texts.map((text) => (pupil % 5 === 0 ? [`${pupil + 10_000}.5`, text] : [text]))),
      { sheet: assignment },
    ),
  );
}
