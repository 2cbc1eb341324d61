import type { Locale } from './locale.ts';
import type { Refusal } from './refusal.ts';

const excerpt = (text: string) => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

/** A few of a user's keys, each cut short. */
export const listKeys = (keys: readonly string[]): string =>
  [...keys.slice(0, 5).map(excerpt), ...(keys.length > 5 ? ['…'] : [])].join(', ');

export function describeRefusal(refusal: Refusal, locale: Locale): string {
  const words = locale.text.refusals;
  const { input } = locale.numbers;
  switch (refusal.kind) {
    case 'twoReadings':
      return words.twoReadings(...refusal.readings);
    case 'foreignUnit':
      return words.foreignUnit(refusal.unit);
    case 'wrongUnit':
      return words.wrongUnit(
        excerpt(refusal.text),
        words.dimensions[refusal.found],
        words.dimensions[refusal.wanted],
      );
    case 'ambiguous':
      return words.ambiguous(refusal.text, refusal.text.replace(',', ''), refusal.text.replace(',', '.'));
    case 'outOfRange':
    case 'notWhole':
      return words[refusal.kind](input(refusal.range.min), input(refusal.range.max));
    case 'unknownQuantity':
      return words.unknownQuantity(excerpt(refusal.text));
    case 'unknownWord':
      return words.unknownWord(refusal.words.join(', '));
    case 'newerLink':
    case 'newerFile':
      return words[refusal.kind](input(refusal.format));
    case 'linkTooLong':
    case 'textTooLong':
    case 'fileTooLarge':
    case 'tooManyScenes':
    case 'tooManyProblems':
    case 'tooManyEntries':
    case 'tooManyFacts':
    case 'tooManyAsks':
    case 'tooManyImpacts':
      return words[refusal.kind](input(refusal.limit));
    case 'badValue':
      return `${words.badValue(refusal.key, excerpt(refusal.text))} ${describeRefusal(refusal.cause, locale)}`;
    case 'badScene':
    case 'badProblem':
      return `${words[refusal.kind](refusal.position)} ${describeRefusal(refusal.cause, locale)}`;
    case 'fileDamaged':
      return words.fileDamaged(refusal.line, refusal.column);
    case 'onlyUnknownKeys':
    case 'unknownKeys':
      return words[refusal.kind](listKeys(refusal.keys));
    case 'badEntry':
    case 'badBackupEntry':
      return words[refusal.kind](excerpt(refusal.path));
    case 'tableFull':
      return words.tableFull(refusal.spheres, refusal.walls);
    case 'wallOfNoLength':
      return words.wallOfNoLength(refusal.wall + 1);
    case 'sphereInWall':
    case 'sphereInSphere':
      return words[refusal.kind](refusal.sphere + 1, refusal.other + 1);
    default:
      return words[refusal.kind];
  }
}
