// The codes that a class has handed in for one sheet. They are kept as they came, and marked when they are shown.
import * as v from 'valibot';
import { lastingPupilId, readHandIn, type CodedHandIn } from './hand-in.ts';
import { parseStored, type Shelf } from './shelf.ts';

export const MOST_PUPILS = 500;

export interface ClassList {
  /** One for each row of the results. */
  readonly handIns: readonly CodedHandIn[];
  /** Those that a later code has taken the place of. */
  readonly replaced: readonly CodedHandIn[];
  /** Every code has gone into a backup or a sheet file. */
  readonly isInFile?: boolean;
}

export const NO_CLASS: ClassList = { handIns: [], replaced: [] };

export const ClassEntry = v.object({
  codes: v.array(v.string()),
  replaced: v.optional(v.array(v.string()), []),
});
const Stored = v.object({
  ...ClassEntry.entries,
  format: v.picklist([1, 2]),
  inFile: v.optional(v.boolean()),
});

const codesOf = (handIns: readonly CodedHandIn[]) => handIns.map(({ code }) => code);
const everyCodeIn = ({ handIns, replaced }: ClassList) => codesOf([...handIns, ...replaced]);

export const classEntryOf = ({ handIns, replaced }: ClassList) => ({
  codes: codesOf(handIns),
  ...(replaced.length > 0 && { replaced: codesOf(replaced) }),
});

/** Null when any code is damaged. */
export function classFrom({ codes, replaced }: v.InferOutput<typeof ClassEntry>): ClassList | null {
  const read = (all: string[]) =>
    all.flatMap((code) => {
      const handIn = readHandIn(code);
      return handIn ? { ...handIn, code } : [];
    });
  const list = { handIns: read(codes), replaced: read(replaced) };
  return everyCodeIn(list).length === codes.length + replaced.length ? list : null;
}

/** `updated` replaces the pupil's earlier code; `repeated` is the same as one there, or older. */
export type Arrival = 'added' | 'updated' | 'repeated' | 'otherSheet' | 'tooMany';

const whoseIs = ({ pupil, name, variant }: CodedHandIn): string =>
  `${lastingPupilId(pupil, name)} ${variant}`;

/** The class with the new codes in it, and what became of each. */
export function withHandIns(
  present: ClassList,
  arriving: readonly CodedHandIn[],
  belongs: (handIn: CodedHandIn) => boolean,
  limit = MOST_PUPILS,
): { list: ClassList; arrivals: Record<Arrival, CodedHandIn[]> } {
  const [handIns, replaced] = [[...present.handIns], [...present.replaced]];
  const known = new Set(everyCodeIn(present));
  // A code that was brought back shares its pupil with a later one, whose row is the one to replace.
  const rows = new Map(
    [...handIns.entries()]
      .toSorted(([, one], [, other]) => one.time - other.time)
      .map(([row, handIn]) => [whoseIs(handIn), row]),
  );
  function admit(handIn: CodedHandIn): Arrival {
    if (!belongs(handIn)) return 'otherSheet';
    if (known.has(handIn.code)) return 'repeated';
    const row = rows.get(whoseIs(handIn)) ?? handIns.length;
    const earlier = handIns[row];
    if (!earlier && row >= limit) return 'tooMany';
    known.add(handIn.code);
    if (earlier && handIn.time < earlier.time) {
      replaced.push(handIn);
      return 'repeated';
    }
    handIns[row] = handIn;
    rows.set(whoseIs(handIn), row);
    if (earlier) replaced.push(earlier);
    return earlier ? 'updated' : 'added';
  }
  const arrivals: Record<Arrival, CodedHandIn[]> = {
    added: [],
    updated: [],
    repeated: [],
    otherSheet: [],
    tooMany: [],
  };
  for (const handIn of arriving) arrivals[admit(handIn)].push(handIn);
  return {
    list: known.size > new Set(everyCodeIn(present)).size ? { handIns, replaced } : present,
    arrivals,
  };
}

/** Parts the class into what stays and what goes. A pupil's earlier codes go with her last row. */
export function withoutHandIns(present: ClassList, gone: readonly CodedHandIn[]): [ClassList, ClassList] {
  const codes = new Set(codesOf(gone));
  const handIns = present.handIns.filter(({ code }) => !codes.has(code));
  const pupils = new Set(handIns.map(whoseIs));
  const replaced = (stays: boolean) => present.replaced.filter((each) => pupils.has(whoseIs(each)) === stays);
  return [
    { ...present, handIns, replaced: replaced(true) },
    { handIns: gone, replaced: replaced(false), isInFile: present.isInFile },
  ];
}

/** Gives a replaced code a row of its own, since it may be a namesake's. */
export const withCodeBack = (present: ClassList, code: string): ClassList => ({
  ...present,
  handIns: [...present.handIns, ...present.replaced.filter((each) => each.code === code)],
  replaced: present.replaced.filter((each) => each.code !== code),
});

function joinClasses(stored: ClassList, other: ClassList): ClassList {
  // Rows that the teacher has parted stay apart.
  const [known, pupils] = [new Set(everyCodeIn(stored)), new Set<string>()];
  const rows = other.handIns.toSorted((one, another) => another.time - one.time);
  const parted = rows.filter((row) => pupils.size === pupils.add(whoseIs(row)).size && !known.has(row.code));
  const arriving = [...other.handIns.filter((row) => !parted.includes(row)), ...other.replaced];
  const { list } = withHandIns(stored, arriving, () => true, Infinity);
  const joined = { handIns: [...list.handIns, ...parted], replaced: list.replaced };
  const inFiles = new Set([stored, other].filter(({ isInFile }) => isInFile).flatMap(everyCodeIn));
  return { ...joined, isInFile: everyCodeIn(joined).every((code) => inFiles.has(code)) };
}

export const CLASSES: Shelf<ClassList> = {
  prefix: 'class:',
  read(text) {
    const stored = parseStored(Stored, text);
    const list = stored && classFrom(stored);
    return list && { ...list, isInFile: stored.inFile };
  },

  write: (list) =>
    JSON.stringify({
      format: 2,
      ...classEntryOf(list),
      inFile: list.isInFile || undefined,
    }),
  join: joinClasses,
};
