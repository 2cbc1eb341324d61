import type { Range } from '../math/range.ts';

/** Why some input was refused. `describeRefusal` puts it into words. */
export type Refusal =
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
        | 'linkCutShort'
        | 'badSheet'
        | 'newerSheet'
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
  | { readonly kind: 'badValue'; readonly key: string; readonly text: string; readonly cause: Refusal }
  | { readonly kind: 'badScene'; readonly position: number; readonly cause: Refusal }
  | { readonly kind: 'fileDamaged'; readonly line: number; readonly column: number }
  | { readonly kind: 'onlyUnknownKeys'; readonly keys: readonly string[] }
  | { readonly kind: 'badEntry'; readonly path: string };

export type Reading<T> =
  | { readonly value: T; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: Refusal };
