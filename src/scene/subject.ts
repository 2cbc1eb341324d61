// What a subject gives the rest of the app. Links, the store, the shell and sheets know a subject only by this.
import type { Figure } from '../drawing/shapes.ts';
import type { Locale } from '../language/locale.ts';
import type { Reading } from '../language/refusal.ts';
import type { Question } from '../working/question.ts';
import type { Step } from '../working/tokens.ts';
import { KeyReader, type LinkValues } from './keys.ts';
import type { DisplayKeys, View } from './view.ts';

export interface Example<Scene = object, Display = object> {
  readonly view: View<Scene, Display>;
  /** The part of the panel that the example is about. */
  readonly spotlight?: string;
}

export interface Subject<Scene = object, Display = object> {
  readonly opening: View<Scene, Display>;
  readonly displayKeys: DisplayKeys<Display>;
  readonly hasCamera: boolean;
  /** Such a scene can be predicted, built up on a board, and set on a sheet. */
  readonly hasOneAnswer: boolean;
  readonly examples: Readonly<Record<string, Example<Scene, Display>>>;
  isSame(one: Scene, other: Scene): boolean;
  /** The latest time that a link may hold. */
  end(scene: Scene): number;
  /** Whether these keys give a scene by themselves. Otherwise they change a lesson's. */
  isSpeltBy(keys: readonly string[]): boolean;
  read(keys: KeyReader): Scene;
  write(scene: Scene): LinkValues;
  /** Picks out its scenes, where their exact values keep them from being plain JSON. */
  isExactScene?(value: object): boolean;
}

/** One of a problem's numbers, which its teacher may type anew. */
export interface Correctable<Posed> {
  readonly label: string;
  readonly text: string;
  correct(text: string): Reading<Posed>;
}

/** How a subject's scenes become problems on a sheet. `Posed` is a scene with whatever else its questions need. */
export interface Asking<Posed, Asked = Posed & { readonly asks: readonly string[] }> {
  pose(view: View): Posed;
  settings(posed: Posed): LinkValues;
  /** What "Show me" opens. */
  view(asked: Asked): View;
  /** Those that are listed, in the order of the working. */
  asks(posed: Posed): readonly string[];
  /** All else that may be asked. Some have no answer. */
  moreAsks?(posed: Posed, locale: Locale): readonly { readonly id: string; readonly label: string }[];
  numbers(posed: Posed, locale: Locale): Correctable<Posed>[];
  /** What a book would most likely ask, of those that have an answer. */
  usualAsks(posed: Posed, offered: readonly string[]): string[];
  question(posed: Posed, id: string): Question | undefined;
  locale?(posed: Posed, locale: Locale): Locale;
  words(posed: Posed, id: string, locale: Locale): { name: string; label: string };
  /** "t₀ = 0.25 s". */
  answer(posed: Posed, question: Question, locale: Locale): string;
  /** What follows "Show that". */
  claim(posed: Posed, question: Question, locale: Locale): string;
  givens(asked: Asked, locale: Locale): string;
  /** A task in place of the list of labels, where one is usual. */
  task?(asked: Asked, locale: Locale): string | undefined;
  /** It is asked only "if there is an impact", or asking it would answer an earlier part. */
  isConditional?(asked: Asked, id: string): boolean;
  steps(asked: Asked, locale: Locale): Step[];
  /** One for each stage of the story. */
  figures(asked: Asked, locale: Locale): Figure[];
}
