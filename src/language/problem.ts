import type { Range } from '../physics/limits.ts';

/** Why some input was refused. `describeProblem` puts it into words. */
export type Problem =
  | {
      readonly kind:
        | 'empty'
        | 'notANumber'
        | 'zeroDivisor'
        | 'numberTooLong'
        | 'tooSmall'
        | 'tooLarge'
        | 'bothRadiiZero'
        | 'notALink'
        | 'badSheet'
        | 'newerSheet'
        | 'fileDamaged'
        | 'fileForeign'
        | 'fileEmpty'
        | 'storageBlocked'
        | 'storageFull';
    }
  | { readonly kind: 'ambiguous'; readonly text: string }
  | { readonly kind: 'outOfRange' | 'notWhole'; readonly range: Range }
  | { readonly kind: 'unknownWord'; readonly words: readonly string[] }
  | { readonly kind: 'newerLink' | 'newerFile'; readonly format: number }
  | {
      readonly kind: 'linkTooLong' | 'textTooLong' | 'fileTooLarge' | 'tooManyScenes';
      readonly limit: number;
    }
  | { readonly kind: 'badValue'; readonly key: string; readonly text: string; readonly cause: Problem }
  | { readonly kind: 'badScene'; readonly position: number; readonly cause: Problem }
  | { readonly kind: 'badEntry'; readonly path: string };

export type Reading<T> =
  | { readonly value: T; readonly problem?: undefined }
  | { readonly value?: undefined; readonly problem: Problem };
