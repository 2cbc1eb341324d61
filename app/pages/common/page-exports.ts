import type { Figure } from '../../../src/drawing/shapes.ts';
import type { Step } from '../../../src/working/tokens.ts';
import type { State } from '../../store/state.ts';

/** What the shell takes from whichever page has the stage, for pictures, LaTeX and the clicker. */
export interface PageExports {
  readonly stageFigure: (state: State) => Figure;
  /** Null while there is none, or it would give an answer away. */
  readonly graphFigure: (state: State) => Figure | null;
  readonly hasGraph: (state: State) => boolean;
  readonly hasWorking: (state: State) => boolean;
  readonly workingAsLatex: (state: State) => string;
  /** The working at a given level of revealing. */
  readonly workingAt: (state: State, level: number) => readonly Step[];
}
