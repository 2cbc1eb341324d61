import { useEffect, useState } from 'react';
import type { CodedHandIn } from '../../../../src/formats/hand-in.ts';
import type { Assignment } from '../../../../src/teaching/assignment.ts';
import { markClass, type VariantResults } from '../../../../src/teaching/class-results.ts';

/** The page answers between two slices of marking. */
const SLICE_MS = 30;

export type MarkedClass = VariantResults<CodedHandIn>;

/** While more codes are being marked, the same sheet's last results stay. */
export function useMarkedClass(assignment: Assignment, handIns: readonly CodedHandIn[]) {
  const [marked, setMarked] = useState<{
    assignment: Assignment;
    handIns: unknown;
    variants: MarkedClass[];
  }>();
  useEffect(() => {
    const marking = markClass(assignment, handIns);
    let timer = setTimeout(function markSlice() {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const { done, value } = marking.next();
        if (done) return setMarked({ assignment, handIns, variants: value });
      }
      timer = setTimeout(markSlice);
    });
    return () => clearTimeout(timer);
  }, [assignment, handIns]);
  const variants = marked?.assignment === assignment ? marked.variants : undefined;
  return { variants, isMarking: !variants || marked?.handIns !== handIns };
}
