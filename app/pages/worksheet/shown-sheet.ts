import { useMemo } from 'react';
import type { Sheet } from '../../../src/route.ts';
import type { Assignment, Desk } from '../../../src/teaching/assignment.ts';

export interface ShownSheet {
  readonly sheet: Sheet;
  readonly assignment: Assignment;
  readonly title: string;
  /** From 1, and one that the sheet has. */
  readonly variant: number;
}

/** The variant's head and problems, as the pages take them. */
export const shownPart = ({ assignment: { variants }, title, variant }: ShownSheet, number?: string) => ({
  title,
  number,
  variant: variants.length > 1 ? variant - 1 : null,
  exercises: variants[variant - 1] ?? [],
});

export const useDesk = ({ assignment, variant }: ShownSheet): Desk =>
  useMemo(() => ({ assignment, variant }), [assignment, variant]);
