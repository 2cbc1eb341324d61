// The working as it is being written: its steps so far, and what they have already said.
import { withinBudget } from '../../algebra/budget.ts';
import { Ratio, type Bindings } from '../../algebra/ratio.ts';
import { leavesOf, lettersIn } from '../../algebra/tree.ts';
import { asLeaf, type Claim, type Named, type Symbolic } from '../../physics/impact/claim.ts';
import { variablesNamedIn } from '../../physics/impact/needs.ts';
import { settleSizes, type Attack } from '../../physics/impact/progress.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Highlight } from '../../working/highlights.ts';
import { rowKey, rowsInside, type Line, type Row, type Step } from '../../working/tokens.ts';
import { ALL_TOLD, keysStatedBy } from '../told.ts';
import { withEnoughDigits } from './digits.ts';
import type { Heading } from './law-words.ts';
import type { Pen } from './pen.ts';
import { equal } from './rows.ts';

/** Rows that show from some level on. They are worked out only when they are seen. */
export type Passage = readonly [level: number, rows: () => readonly Row[]];

export interface Draft extends Heading {
  readonly kind: string;
  readonly passages: readonly Passage[];
  /** Of a step whose words give something away. */
  readonly level?: number;
  /** What it lights, besides what its lines name. */
  readonly also?: readonly Highlight[];
  /** The keys of what its last line settles. */
  readonly finds?: readonly string[];
  /** The impact that it opens. */
  readonly opens?: number;
}

export interface Notebook {
  readonly pen: Pen;
  readonly drafts: Draft[];
  /** The moves, claims, impacts and lines that need no repeating. */
  readonly said: Set<unknown>;
  /** The value last written for each variable or component. */
  readonly shown: Map<string | Named, Ratio>;
  readonly tags: Map<Claim, number>;
  /** A class is guessing, so not even the method may lead up to the answer. */
  readonly isPredicting: boolean;
}

export function isNew({ said }: Notebook, item: unknown): boolean {
  const { size } = said;
  return said.add(item).size > size;
}

/** A step of the same kind and title as the last goes on with it. */
export function addStep({ drafts }: Notebook, draft: Draft): void {
  const last = drafts.at(-1);
  if (last?.kind === draft.kind && last.title === draft.title && last.reason === draft.reason)
    drafts[drafts.length - 1] = { ...last, passages: [...last.passages, ...draft.passages] };
  else drafts.push(draft);
}

/** Writes some steps, and marks their end as settling something. */
export function settling({ drafts }: Notebook, key: string, write: () => void): void {
  const before = drafts.at(-1);
  write();
  const last = drafts.at(-1);
  if (last && last !== before) drafts[drafts.length - 1] = { ...last, finds: [...(last.finds ?? []), key] };
}

function isChanged({ shown }: Notebook, key: string | Named, value: Ratio): boolean {
  const isSame = shown.get(key)?.equals(value);
  shown.set(key, value);
  return !isSame;
}

/** Brings up to date whatever these formulas use: a value found in terms of what has since been found, and components. */
export function prepare(
  book: Notebook,
  formulas: readonly Symbolic[],
  { trace, conditions }: Attack,
  known: Bindings,
): void {
  const { pen } = book;
  const findings = trace.flatMap(({ found }) => found);
  function update(name: string): void {
    const [finding, now] = [findings.find(([variable]) => variable.name === name), known.get(name)];
    if (!finding || !now || !isChanged(book, name, now)) return;
    for (const inner of finding[1].bases) update(inner.name);
    const rows = () => [pen.finding([finding[0], settleSizes(now, conditions)], pen.tidy(finding[1]))];
    addStep(book, { kind: 'update', ...pen.text.update, passages: [[REVEAL.when, rows]] });
  }
  function resolve(named: Named): void {
    const [{ spelling }, value] = [named, named.value.substitute(known)];
    if (!spelling || !value) return;
    const isPolar = leavesOf(spelling).some(({ part }) => part === 'speed');
    const isRepeat = isPolar && book.shown.has(named) && lettersIn(spelling).length > 0;
    if (!isChanged(book, named, value) || isRepeat) return;
    leavesOf(spelling).forEach(resolve);
    const isOpen =
      isPolar &&
      value.bases.some(({ name }) => pen.impact.posed.blanks.has(name) && !pen.impact.lent.has(name));
    const isWorked = value.isZero || !(isOpen || (isPolar && lettersIn(spelling).length > 0));
    const rows = () => [
      equal(
        pen.symbols(asLeaf(named)),
        ...(isPolar ? [] : [pen.symbols(spelling)]),
        pen.values(spelling, known),
        ...(isWorked ? pen.forms(value) : []),
      ),
    ];
    addStep(book, {
      kind: 'resolve',
      ...(isPolar ? pen.text.resolve : pen.text.project),
      passages: [[REVEAL.nothing, rows]],
    });
  }
  formulas.flatMap(variablesNamedIn).forEach(update);
  formulas.flatMap(leavesOf).forEach(resolve);
}

const namedIn = (row: Row): Highlight[] =>
  row.flatMap((token) =>
    token.kind === 'name' ? (token.highlight ?? []) : rowsInside(token).flatMap(namedIn),
  );

/** Enough for any line that fits on a page. */
const BUDGET = 100_000;

const isStartOf = (row: Row, other: Row = []) =>
  rowKey(row) === rowKey(other.slice(0, row.length)) &&
  [undefined, 'relation', 'tag'].includes(other[row.length]?.kind);

/** Without the rows that another one repeats, whose keys go to the next row that stays. */
function distinctLines(written: readonly Row[], finds: readonly string[]): Line[] {
  const kept = written
    .filter(
      (row, at, all) =>
        row.some(({ kind }) => kind === 'relation') &&
        !all.slice(0, at).some((other) => isStartOf(row, other)),
    )
    .filter((row, at, all) => !isStartOf(row, all[at + 1]));
  return kept.map((row, place) => {
    const [from, isLast] = [written.indexOf(kept[place - 1] ?? []) + 1, place === kept.length - 1];
    const own = written.slice(from, isLast ? undefined : written.indexOf(row) + 1);
    return { row, finds: [...own.flatMap(keysStatedBy), ...(isLast ? finds : [])] };
  });
}

function toStep(
  { kind, title, reason, passages, also = [], finds = [] }: Draft,
  place: number,
  impact: number,
): Step {
  let written: Line[] | undefined;
  const lines = () =>
    (written ??= distinctLines(
      passages.flatMap(([, write]) => withinBudget(BUDGET, write).value ?? []),
      finds,
    ));
  return {
    id: `${place}-${kind}`,
    title,
    reason,
    impact,
    get highlights() {
      return [...new Set([...also, ...lines().flatMap(({ row }) => namedIn(row))])];
    },
    lines: () => lines().map((line) => ({ ...line, row: withEnoughDigits(line.row) })),
  };
}

/** What shows at one level is the start of what shows at the next. */
export function finishSteps(drafts: readonly Draft[], level: number): Step[] {
  const [steps, last] = [[] as Step[], drafts.findLast(({ passages }) => passages.length > 0)];
  for (const [place, draft] of drafts.entries()) {
    const end = draft.passages.findIndex(([needed]) => needed > level);
    if (end === 0 || (draft.level ?? REVEAL.nothing) > level) break;
    const shown =
      end < 0
        ? { ...draft, finds: draft === last ? [ALL_TOLD] : draft.finds }
        : { ...draft, passages: draft.passages.slice(0, end), finds: [] };
    steps.push(toStep(shown, place, draft.opens ?? steps.at(-1)?.impact ?? 0));
    if (end > 0) break;
  }
  return steps;
}
