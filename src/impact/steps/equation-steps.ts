// An equation as it first enters the working, and its number.
import type { Held } from '../../physics/impact/claim.ts';
import type { Needs } from '../../physics/impact/needs.ts';
import type { Attack, Deduced } from '../../physics/impact/progress.ts';
import type { SolvedStory } from '../../physics/impact/solve-story.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Row } from '../../working/tokens.ts';
import { describeSource, type Heading } from './law-words.ts';
import { addStep, isNew, prepare, type Notebook, type Passage } from './notebook.ts';

export const withTag = (row: Row, tag: number): Row => [...row, { kind: 'tag', text: `(${tag})` }];

export interface Account {
  readonly book: Notebook;
  readonly solved: SolvedStory;
  readonly attack: Attack;
  readonly needs: Needs;
}

export function tagFor({ tags }: Notebook, { claim: stated }: Held): number {
  if (!tags.has(stated)) tags.set(stated, tags.size + 1);
  return tags.get(stated) ?? 0;
}

/** States the equation, unless that has been done, and goes on from it. */
export function addEquation(
  { book, attack }: Account,
  held: Held,
  { known }: Deduced,
  more: { reason?: string; heading?: Heading },
  passages: readonly Passage[],
): void {
  const { pen } = book;
  const { source, left, right } = held.claim;
  const isFirst = isNew(book, held.claim);
  if (isFirst) prepare(book, [left, right], attack, known);
  const law = describeSource(pen, source);
  const { title, reason } = isFirst ? law : (more.heading ?? pen.text.solve);
  addStep(book, {
    kind: isFirst ? source.kind : 'solve',
    title,
    reason: [reason, isFirst && more.heading?.reason, more.reason].filter(Boolean).join(' '),
    passages: [
      ...(isFirst ? [[REVEAL.nothing, () => pen.claimRows(held.claim, known)] as const] : []),
      ...passages,
    ],
  });
}
