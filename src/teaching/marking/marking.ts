import type { Refusal } from '../../language/refusal.ts';

export type Marking<Slip = never> =
  | {
      readonly kind:
        'right' | 'wrong' | 'onePart' | 'rounded' | 'simplify' | 'wrongUnit' | 'wrongShape' | 'otherWay';
    }
  /** Of several answers, or of a range's several stretches, some are right. */
  | { readonly kind: 'oneOfSeveral' | 'otherSide' }
  | {
      readonly kind: 'wrongEnd' | 'missingEnd' | 'endIncluded' | 'endExcluded';
      readonly end: 'lower' | 'upper';
    }
  | { readonly kind: 'otherLetter'; readonly letter: string }
  | { readonly kind: 'slip'; readonly slip: Slip }
  /** `words` stand in the way of an answer that could be read. */
  | { readonly kind: 'unreadable'; readonly refusal: Refusal; readonly words?: string };

/** What could not be read as an answer to the question is a slip of the finger. */
export const countsAsAttempt = ({ kind }: Marking<unknown>): boolean =>
  kind !== 'unreadable' && kind !== 'wrongShape' && kind !== 'otherLetter';

/** With the words after the answer, if it can be read without them. */
export function unreadable(refusal: Refusal, text: string, canRead: (text: string) => boolean): Marking {
  const starts =
    refusal.kind === 'notANumber' ? [...text.matchAll(/(?<=\S),? (?=\p{L}{3}|\p{L}{2} \p{L})/gu)] : [];
  const cut = starts.slice(0, 8).findLast(({ index }) => canRead(text.slice(0, index)));
  return { kind: 'unreadable', refusal, ...(cut && { words: text.slice(cut.index + cut[0].length).trim() }) };
}
