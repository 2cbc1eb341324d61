// The codes that a class has handed in for one sheet. They are kept as they came, and marked when they are shown.
import * as v from 'valibot';
import { readHandIn, type CodedHandIn } from './hand-in.ts';

export const MOST_PUPILS = 500;
const FORMAT = 1;

const Stored = v.object({ format: v.literal(FORMAT), codes: v.array(v.string()) });

export const classKey = (sheetId: string): string => `class:${sheetId}`;

export const writeClass = (handIns: readonly CodedHandIn[]): string =>
  JSON.stringify({ format: FORMAT, codes: handIns.map(({ code }) => code) });

/** Null for text that this version cannot read whole, which must then be left as it is. */
export function readClass(text: string | null): CodedHandIn[] | null {
  if (text === null) return [];
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  if (!stored.success) return null;
  const { codes } = stored.output;
  const handIns = codes.flatMap((code) => {
    const handIn = readHandIn(code);
    return handIn ? { ...handIn, code } : [];
  });
  return handIns.length === codes.length ? handIns : null;
}

/** `updated` replaces the pupil's earlier code; `repeated` is the same as the one there, or older. */
export type Arrival = 'added' | 'updated' | 'repeated' | 'otherSheet' | 'tooMany';

const whoseIs = ({ pupil, name, variant }: CodedHandIn) => [pupil, variant, name.toLowerCase()].join();

/** The class with the new codes in it, and what became of each. */
export function withHandIns(
  present: readonly CodedHandIn[],
  arriving: readonly CodedHandIn[],
  belongs: (handIn: CodedHandIn) => boolean,
): { handIns: CodedHandIn[]; arrivals: Record<Arrival, CodedHandIn[]> } {
  const pupils = new Map(present.map((handIn) => [whoseIs(handIn), handIn]));
  const arrivals = { added: [], updated: [], repeated: [], otherSheet: [], tooMany: [] } as Record<
    Arrival,
    CodedHandIn[]
  >;
  function arrivalOf(handIn: CodedHandIn): Arrival {
    const earlier = pupils.get(whoseIs(handIn));
    if (!belongs(handIn)) return 'otherSheet';
    if (!earlier) return pupils.size < MOST_PUPILS ? 'added' : 'tooMany';
    return handIn.code === earlier.code || handIn.time < earlier.time ? 'repeated' : 'updated';
  }
  for (const handIn of arriving) {
    const arrival = arrivalOf(handIn);
    arrivals[arrival].push(handIn);
    if (arrival === 'added' || arrival === 'updated') pupils.set(whoseIs(handIn), handIn);
  }
  return { handIns: [...pupils.values()], arrivals };
}
