import type { Messages } from '../../language/locale.ts';
import { mapLazily } from '../../math/memoise.ts';

type Some<T> = T extends readonly unknown[] | ((...parts: never[]) => unknown) | string
  ? T
  : { [Key in keyof T]?: Some<T[Key]> };

/** Messages that take the place of the usual ones, which speak of two spheres during one step. */
export interface Rewordings {
  /** For a duration other than one step, with or without a limit. */
  readonly longer: Some<Messages>;
  readonly unlimited: Some<Messages>;
  readonly points: Some<Messages>;
  /** For points that a lesson calls ships. */
  readonly ships: Some<Messages>;
  /** With no range given. */
  readonly sketched: Some<Messages>;
  /** A name is the user's text, so it goes only where no formula is looked for. */
  readonly named: (nameOf: (sphere: number) => string) => Some<Messages>;
}

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !Array.isArray(value);

export function reworded<T>(usual: T, changes: unknown): T {
  if (!isGroup(usual) || !isGroup(changes)) return (changes ?? usual) as T;
  return mapLazily(usual, (value, key) => reworded(value, changes[key])) as T;
}
