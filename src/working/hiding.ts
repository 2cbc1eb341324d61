// The one way in which an answer is hidden. Each part of a solution, and each quantity, says when it may show.

/** How much of the answer shows. Each level includes those before it. Links hold these numbers. */
export const REVEAL = { nothing: 0, whether: 1, when: 2, where: 3 } as const;

/** What a lesson can keep back, whatever the level. */
export type Withheld = 'working' | 'sampling' | 'restitution';

export interface Hiding {
  readonly level: number;
  readonly withheld?: readonly Withheld[];
  /** A class is guessing, so not even the method may lead up to the answer. */
  readonly isPredicting?: boolean;
  /** While a board is being written: the `finds` of its lines so far. What is not given waits for its line. */
  readonly found?: ReadonlySet<string>;
}

export const NOTHING_HIDDEN: Hiding = { level: REVEAL.where };

export interface Secret {
  /** The level from which it shows. */
  readonly reveal: number;
  readonly withheldAs?: Withheld;
}

export const isRevealed = ({ reveal, withheldAs }: Secret, { level, withheld = [] }: Hiding): boolean =>
  level >= reveal && !withheld.some((each) => each === withheldAs);

/** Null while it is hidden. */
export const unlessHidden = <Value>(secret: Secret, hiding: Hiding, value: Value): Value | null =>
  isRevealed(secret, hiding) ? value : null;
