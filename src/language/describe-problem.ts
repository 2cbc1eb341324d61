import type { Locale } from './locale.ts';
import type { Problem } from './problem.ts';

const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

export function describeProblem(problem: Problem, locale: Locale): string {
  const words = locale.text.problems;
  const { input } = locale.numbers;
  switch (problem.kind) {
    case 'ambiguous':
      return words.ambiguous(problem.text, problem.text.replace(',', ''), problem.text.replace(',', '.'));
    case 'outOfRange':
    case 'notWhole':
      return words[problem.kind](input(problem.range.min), input(problem.range.max));
    case 'unknownWord':
      return words.unknownWord(problem.words.join(', '));
    case 'newerLink':
    case 'newerFile':
      return words[problem.kind](input(problem.format));
    case 'linkTooLong':
    case 'textTooLong':
    case 'fileTooLarge':
    case 'tooManyScenes':
      return words[problem.kind](input(problem.limit));
    case 'badValue':
      return `${words.badValue(problem.key, excerpt(problem.text))} ${describeProblem(problem.cause, locale)}`;
    case 'badScene':
      return `${words.badScene(problem.position)} ${describeProblem(problem.cause, locale)}`;
    case 'badEntry':
      return words.badEntry(excerpt(problem.path));
    default:
      return words[problem.kind];
  }
}
