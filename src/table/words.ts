// A table's run in words and rounded numbers.
import type { Locale } from '../language/locale.ts';
import { writeShown } from '../language/write-number.ts';
import { Exact } from '../math/exact.ts';
import type { TableEvent } from '../physics/table/types.ts';
import type { WholeTable } from './crowd.ts';
import type { Handover } from './isolate.ts';
import type { Run, TableImpact } from './run.ts';
import { MOST_EVENTS } from './view.ts';

/** What is this small beside the sizes it was worked out from is their rounding. */
const NOISE = 1e-9;

export const zeroIfNoise = (value: number, size: number): number =>
  Math.abs(value) < NOISE * size ? 0 : value;

/** The run is in floating point, so every number that comes from it has a "≈", even one that looks whole. */
function roughly(value: number, { language }: Locale, digits = 4): string {
  const decimal = Exact.of(Number(value.toPrecision(digits))).toDecimal() ?? { units: 0n, power: 0 };
  return `≈\u00a0${writeShown({ ...decimal, exact: true }, language)}`;
}

/** Impacts come close together, so times have a digit more. */
export const timeWords = (t: number, locale: Locale): string => `t\u00a0${roughly(t, locale, 5)}`;

export function pairWords({ sphere, other, wall }: TableEvent, { text: { table } }: Locale): string {
  return other === null
    ? table.sphereAndWall(sphere + 1, (wall ?? 0) + 1)
    : table.twoSpheres(sphere + 1, other + 1);
}

export function handoverWords({ number, event, start }: Handover, locale: Locale): string {
  const words = locale.text.table.handover;
  const { sphere, other, t } = event;
  const who =
    other !== null
      ? sphere + other > 1 && words.renumbered(sphere + 1, other + 1)
      : start === undefined
        ? sphere > 0 && words.alone(sphere + 1)
        : words.wallEnd(sphere + 1);
  return [
    words.from(number, pairWords(event, locale).toLowerCase(), timeWords(t, locale)),
    start && words.clock(locale.numbers.input(start)),
    who,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A prediction's letter, since spheres and walls have the numbers. */
export const letterOf = (place: number): string => String.fromCharCode(97 + place);

/** The run is null while it is hidden. */
export function tableVerdict(
  table: WholeTable,
  run: Run | null,
  locale: Locale,
): [lead: string, reason: string] {
  const { verdict } = locale.text.table;
  const { input } = locale.numbers;
  if (table.spheres.length === 0) return [verdict.empty, verdict.emptyReason];
  if (!run) return [verdict.hidden, ''];
  const count = run.impacts.length;
  if (run.status === 'working') return [verdict.working(input(count)), ''];
  if (run.status === 'stopped')
    return [verdict.stopped(timeWords(run.reached, locale)), verdict.stoppedReason(input(MOST_EVENTS))];
  const [first] = run.impacts;
  const lead = verdict.impacts(count, input(count), input(run.table.duration));
  return [lead, first ? verdict.first(timeWords(first.t, locale), count === 1) : ''];
}

const MOST_NAMED = 6;

/** What sets an impact apart from one of two spheres alone. */
export function impactNotes({ impacts, table }: Run, impact: TableImpact, locale: Locale): string[] {
  const words = locale.text.table.impact;
  const { t, first, end, wall, restitution } = impact;
  if (impact.isCollapse) return [words.collapse(locale.numbers.input(end - first))];
  const group = impacts.slice(first, end);
  const others = group.filter((each) => each !== impact).map((each) => pairWords(each, locale).toLowerCase());
  const named = [...others.slice(0, MOST_NAMED), ...(others.length > MOST_NAMED ? ['…'] : [])].join(', ');
  const given = table.walls[wall ?? -1]?.restitution ?? table.restitution;
  return [
    ...(others.length > 0 ? [words.together(named)] : []),
    ...(impacts[first - 1]?.t === t || impacts[end]?.t === t ? [words.chain] : []),
    ...(restitution === 1 && given < 1 ? [words.elastic] : []),
  ];
}
