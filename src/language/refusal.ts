import type { Exact } from '../math/exact.ts';
import type { Range } from '../math/range.ts';
import type { Dimension } from '../math/units.ts';

/** Why some input was refused. `describeRefusal` puts it into words. */
export type Refusal =
  | { readonly kind: 'tooDeep' | 'tooManyDigits' | 'tooManyCoordinates' | 'notInPlane' }
  | { readonly kind: 'negativeRoot' | 'notASine' | 'noValue' }
  | { readonly kind: 'tableFull'; readonly spheres: number; readonly walls: number }
  | { readonly kind: 'wallOfNoLength'; readonly wall: number }
  | { readonly kind: 'sphereInWall' | 'sphereInSphere'; readonly sphere: number; readonly other: number }
  | { readonly kind: 'twoReadings'; readonly readings: readonly [string, string] }
  | { readonly kind: 'foreignUnit'; readonly unit: string; readonly value: Exact }
  | {
      readonly kind: 'wrongUnit';
      readonly text: string;
      /** The number before the unit. */
      readonly value: Exact;
      readonly found: Dimension;
      readonly wanted: Dimension;
    }
  | {
      readonly kind:
        | 'empty'
        | 'notAFact'
        | 'notANumber'
        | 'zeroDivisor'
        | 'numberTooLong'
        | 'tooSmall'
        | 'tooLarge'
        | 'badDuration'
        | 'noDirection'
        | 'noBearing'
        | 'overSixty'
        | 'badQuadrant'
        | 'bearingForAngle'
        | 'notATimeOfDay'
        | 'noClock'
        | 'startsTooLate'
        | 'notALink'
        | 'linkCutShort'
        | 'badSheet'
        | 'newerSheet'
        | 'sheetDamaged'
        | 'sheetInFile'
        | 'sheetNotHere'
        | 'notASheet'
        | 'nothingToAsk'
        | 'fileForeign'
        | 'fileEmpty'
        | 'storageBlocked'
        | 'storageFull';
    }
  | { readonly kind: 'ambiguous' | 'unknownQuantity'; readonly text: string }
  | { readonly kind: 'outOfRange' | 'notWhole'; readonly range: Range }
  | { readonly kind: 'unknownWord'; readonly words: readonly string[] }
  | { readonly kind: 'newerLink' | 'newerFile'; readonly format: number }
  | {
      readonly kind:
        | 'linkTooLong'
        | 'textTooLong'
        | 'fileTooLarge'
        | 'tooManyScenes'
        | 'tooManyProblems'
        | 'tooManyEntries'
        | 'tooManyFacts'
        | 'tooManyAsks'
        | 'tooManyImpacts';
      readonly limit: number;
    }
  | { readonly kind: 'badValue'; readonly key: string; readonly text: string; readonly cause: Refusal }
  | { readonly kind: 'badScene' | 'badProblem'; readonly position: number; readonly cause: Refusal }
  | { readonly kind: 'fileDamaged'; readonly line: number; readonly column: number }
  | { readonly kind: 'onlyUnknownKeys' | 'unknownKeys'; readonly keys: readonly string[] }
  | { readonly kind: 'badEntry' | 'badBackupEntry'; readonly path: string };

export type Reading<T> =
  | { readonly value: T; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: Refusal };
