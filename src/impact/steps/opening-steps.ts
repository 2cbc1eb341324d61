// What opens an impact in the working: its heading, its axes, and the components of its givens.
import type { Bindings } from '../../algebra/ratio.ts';
import { leavesOf } from '../../algebra/tree.ts';
import type { Named } from '../../physics/impact/claim.ts';
import type { Scenario } from '../../physics/impact/pose.ts';
import type { Axis } from '../../physics/impact/story.ts';
import { REVEAL } from '../../working/hiding.ts';
import { isByMomentum } from '../readings.ts';
import { describeKind } from '../verdict.ts';
import { impactAt } from '../wording.ts';
import type { Account } from './equation-steps.ts';
import { writeMove } from './move-steps.ts';
import { addStep, isNew, prepare, type Notebook } from './notebook.ts';
import { equal } from './rows.ts';

function writeFrame(
  book: Notebook,
  { isOblique, isWall, frame, velocities, index, isUpright }: Scenario,
  isStated: boolean,
): void {
  const { pen } = book;
  const { text } = pen;
  if (!isOblique) {
    const given = Object.values(velocities).flatMap(({ xy: [x] }) =>
      x.op === 'leaf' && x.leaf.given && x.leaf.impact === index ? x : [],
    );
    const rows = () =>
      [...new Set(given)].map((each) => equal(pen.symbols(each), pen.values(each, new Map())));
    if (isNew(book, 'signs'))
      addStep(book, {
        kind: 'signs',
        ...(isUpright ? text.signsDown : text.signs),
        passages: [[REVEAL.nothing, rows]],
      });
    return;
  }
  const { units, parts, source } = frame;
  if (!units)
    return addStep(book, {
      kind: 'components',
      ...(isByMomentum(impactAt(pen.impact, index) ?? pen.impact) || source === 'none'
        ? text.components
        : text.unknownLine),
      passages: [],
    });
  const lineIs = (isWall ? text.wallIs : text.lineIs)[
    source === 'assumed' && !isStated ? 'assumed' : 'given'
  ];
  const unitRow = (place: Axis) =>
    equal(
      [
        {
          kind: 'name',
          letter: parts[place],
          vector: true,
          highlight: index === pen.impact.index ? 'line' : undefined,
        },
      ],
      [{ kind: 'tuple', parts: units[place].map(pen.symbols) }],
    );
  addStep(book, {
    kind: 'line',
    title: isWall ? text.wall : text.line,
    reason: `${lineIs} ${parts[0] !== 'n' ? text.along(parts[0]) : isWall ? text.wallUnits : text.lineUnits}`,
    also: index === pen.impact.index ? ['line'] : [],
    passages: parts[0] === 'n' ? [[REVEAL.nothing, () => [unitRow(0), unitRow(1)]]] : [],
  });
}

/** Opens an impact before the first step that belongs to it, and says whether it did. */
export function openImpact(book: Notebook, index: number, isStated: boolean): boolean {
  const { impact, locale } = book.pen;
  const own = impactAt(impact, index);
  if (!own || !isNew(book, `impact ${index}`)) return false;
  if (impact.posed.scenarios.length > 1)
    addStep(book, {
      kind: 'heading',
      opens: index,
      title: locale.text.impact.chain.impact(index + 1),
      reason: describeKind(own, locale),
      passages: [],
    });
  writeFrame(book, own.scenario, isStated);
  return true;
}

/** The components that an impact's laws will need, of the velocities that are known as it begins. */
function resolveGivens({ book, attack, needs }: Account, index: number, known: Bindings): void {
  const used = needs.moves
    .flatMap(({ from }) => from)
    .flatMap(({ claim: { left, right } }) => [left, right].flatMap(leavesOf));
  // A speed that comes from a drop is found before anything needs its components.
  const isDropped = ({ role, impact, given }: Named) =>
    role === 'u' && !given && attack.posed.scenarios[impact]?.given.drop1;
  const isReady = (named: Named): boolean =>
    named.spelling
      ? leavesOf(named.spelling).every(isReady)
      : (named.part === 'speed' && !isDropped(named)) ||
        named.value.bases.every(({ name }) => known.has(name) || !attack.posed.blanks.has(name));
  const parts = Object.values(attack.posed.scenarios[index]?.velocities ?? {}).flatMap(
    (velocity) => velocity.parts,
  );
  prepare(
    book,
    parts.filter(
      (part) => part.op === 'leaf' && part.leaf.spelling && used.includes(part.leaf) && isReady(part.leaf),
    ),
    attack,
    known,
  );
}

export function writeMoves(account: Account, isStated = false): void {
  for (const move of account.needs.moves) {
    const { kind, impact = 0 } = move.from[0]?.claim.source ?? {};
    const findsVelocity = move.found.some(
      ([{ name }]) => account.attack.posed.blanks.get(name)?.named.role === 'v',
    );
    if ((kind !== 'fact' || findsVelocity) && openImpact(account.book, impact, isStated))
      resolveGivens(account, impact, move.known);
    writeMove(account, move);
  }
}
