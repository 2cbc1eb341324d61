// The working cut into the lines that a clicker brings up one by one.
import { REVEAL } from '../../../../src/working/hiding.ts';
import type { Highlight } from '../../../../src/working/highlights.ts';
import type { Line, Step } from '../../../../src/working/tokens.ts';
import { getState } from '../../../store/hooks.ts';
import { levelsAhead, showLines, showWholeSolution } from '../../../store/presentation.ts';
import type { State } from '../../../store/state.ts';

export interface BoardLine {
  readonly step: Step;
  /** Missing for a step that is all words. */
  readonly line?: Line;
  readonly isFirstOfStep: boolean;
}

export const boardLinesOf = (steps: readonly Step[]): BoardLine[] =>
  steps.flatMap((step): BoardLine[] => {
    const lines = step.lines();
    return lines.length > 0
      ? lines.map((line, index) => ({ step, line, isFirstOfStep: index === 0 }))
      : [{ step, isFirstOfStep: true }];
  });

/** A line that works one thing out lights that thing; any other, all that its step is about. */
function highlightsOf({ step, line }: BoardLine): readonly Highlight[] {
  const [subject, next] = line?.row ?? [];
  // An aside parts two statements on one line.
  const isOne = !line?.row.some(({ kind }) => kind === 'digits');
  return isOne && subject?.kind === 'name' && subject.highlight && next?.kind === 'relation'
    ? [subject.highlight]
    : step.highlights;
}

/** Adds a line to the board (1) or takes one off (−1); null when there is none. After the last comes the whole. */
export function lineMove(
  direction: 1 | -1,
  workingAt: (state: State, level: number) => readonly Step[],
): (() => void) | null {
  const state = getState();
  const shown = state.presentation.lines;
  if (shown === (direction === 1 ? Infinity : 0)) return null;
  return () => {
    const levels = levelsAhead(state).map((level) => ({
      level,
      lines: boardLinesOf(workingAt(state, level)),
    }));
    const total = levels.at(-1)?.lines.length ?? 0;
    const count = Math.min(shown, total + 1) + direction;
    // The answer is revealed only as far as the last line needs.
    const needed = levels.find(({ lines }) => lines.length >= count);
    const line = needed?.lines[count - 1];
    const found = needed?.lines.slice(0, count).flatMap((each) => each.line?.finds ?? []);
    if (!needed) showWholeSolution();
    else if (!line) showLines(count, REVEAL.nothing);
    else {
      const { revealsAtMost = Infinity, revealsAtEnd } = line.step;
      const isLifted = revealsAtEnd && needed.lines[count]?.step !== line.step;
      showLines(
        count,
        isLifted ? needed.level : Math.min(needed.level, revealsAtMost),
        highlightsOf(line),
        found,
      );
    }
  };
}
