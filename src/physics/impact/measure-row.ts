// What one row of the table of quantities says.
import type { LetterFormula } from '../../algebra/tree.ts';
import type { Symbolic, SymbolicVector } from './claim.ts';
import type { PosedStory, Scenario } from './pose.ts';
import type { Place, StoryImpact, VelocityName } from './story.ts';

/** An angle by a vector that points along it. */
export interface AngleMeasure {
  readonly vector: SymbolicVector;
  /** The vector's length, where it has a plain spelling. */
  readonly size?: Symbolic;
  /** How far it can go. An 'axis' is the same after half a turn. */
  readonly span: 90 | 180 | 360 | 'axis';
}

/** One impact of a story, with the senses of all up to it. */
export interface Viewpoint {
  readonly posed: PosedStory;
  readonly scenario: Scenario;
  readonly sense: number;
}

export interface MeasureRow {
  readonly dimension:
    'mass' | 'number' | 'speed' | 'angle' | 'momentum' | 'force' | 'energy' | 'length' | 'time';
  readonly of: (view: Viewpoint) => Symbolic | AngleMeasure;
  /** The one body that it belongs to. */
  readonly place?: Place;
  readonly velocity?: VelocityName;
  /** The impacts that have it, when not all do. */
  readonly isIn?: (scenario: Scenario) => boolean;
  /** It says nothing in a straight line. */
  readonly isSideways?: boolean;
  /** It changes when the whole picture is turned. */
  readonly needsAxes?: boolean;
  /** It is measured along the line of centres, or from it. */
  readonly needsLine?: boolean;
  /** It takes in bodies that later impacts bring. */
  readonly isOfWholeStory?: boolean;
  /** Its own box among the givens. */
  readonly box?: (given: StoryImpact) => LetterFormula | undefined;
}

/** Rows whose ids are made from a list. */
export const rowsFor = <Key extends string, Id extends string>(
  keys: readonly Key[],
  rows: (key: Key) => readonly (readonly [Id, MeasureRow])[],
) => Object.fromEntries(keys.flatMap(rows)) as Record<Id, MeasureRow>;
