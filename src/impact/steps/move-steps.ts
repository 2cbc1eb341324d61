// The solver's moves as steps: each law in symbols, then with the values put in, then tidied and solved.
import type { Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { Exact } from '../../math/exact.ts';
import type { Held } from '../../physics/impact/claim.ts';
import { variablesNamedIn } from '../../physics/impact/needs.ts';
import type { Deduced, Finding } from '../../physics/impact/progress.ts';
import { REVEAL } from '../../working/hiding.ts';
import { isExactRow, rowKey } from '../../working/tokens.ts';
import { addEquation, tagFor, withTag, type Account } from './equation-steps.ts';
import { describeSource } from './law-words.ts';
import { combineLinear, factorsWith, linearEquationRow, substituteBack, tidyLinear } from './linear-form.ts';
import { addStep, isNew, prepare } from './notebook.ts';
import type { Pen } from './pen.ts';
import {
  addDropped,
  describeRuledOut,
  factorRows,
  writeDropped,
  writeOneSign,
  writeRewriting,
} from './root-steps.ts';

/** What an equation is divided by on the way to its unknowns, when that is not plainly a number. */
function divisorsOf(pen: Pen, { value }: Held, unknowns: readonly Variable[]): string {
  const own = factorsWith(value, unknowns);
  const divided = value.factors.filter(
    (factor) =>
      factor[1] > 0 &&
      !own.includes(factor) &&
      !factor[0].variables.some(({ square, isAngle }) => square ?? isAngle),
  );
  return divided.length > 0 ? pen.text.divide(pen.plain(pen.tidy(Ratio.from(Exact.of(1), divided)))) : '';
}

function writeLinear(account: Account, move: Deduced, held: Held, finding: Finding): void {
  const { book } = account;
  const { pen, isPredicting, said } = book;
  const unknowns = [finding[0]];
  const dropped = describeRuledOut(account, held, finding[0], move);
  const isRepeated = factorsWith(held.value, unknowns).some(([, power]) => power > 1);
  if (dropped.length > 0 || isRepeated) {
    addEquation(account, held, move, { heading: pen.text.moves.factor }, [
      [REVEAL.when, () => factorRows(pen, held, finding[0])],
    ]);
    addDropped(book, dropped);
    return addStep(book, {
      kind: 'solve',
      ...pen.text.keep,
      passages: [[REVEAL.when, () => [pen.finding(finding)]]],
    });
  }
  const { left, right } = held.claim;
  if (
    left.op === 'leaf' &&
    left.leaf.value.variable?.name === finding[0].name &&
    !said.has(held.claim) &&
    !variablesNamedIn(right).includes(finding[0].name)
  ) {
    // The law gives it outright, so one line goes from the law to the value.
    prepare(book, [right], account.attack, move.known);
    const worked = () => [
      pen.symbols(right),
      ...(right.op === 'leaf' ? [] : [pen.values(right, move.known)]),
    ];
    return addStep(book, {
      kind: held.claim.source.kind,
      ...describeSource(pen, held.claim.source),
      passages: [
        [REVEAL.nothing, () => pen.claimRows(held.claim, move.known).slice(0, 1)],
        [
          held.claim.source.kind === 'smooth' ? REVEAL.nothing : REVEAL.when,
          () => [pen.finding(finding, ...worked())],
        ],
      ],
    });
  }
  const tidied = () => {
    const form = tidyLinear(held, unknowns, move, pen.impact.style.inDecimals);
    const isBare = form.terms[0]?.[1].number?.compare(1) === 0 || said.has(held.value);
    const row = linearEquationRow(pen, form);
    // Roots that cancel would leave whole numbers that seem to come from nowhere.
    const [, filled = []] = pen.claimRows(held.claim, move.known);
    const isLeap = isExactRow(row) && !isExactRow(filled);
    const isEcho =
      rowKey(pen.values(right, move.known)) ===
      rowKey(
        row.slice(
          0,
          row.findIndex(({ kind }) => kind === 'relation'),
        ),
      );
    return isBare || isLeap || (isEcho && left.op === 'leaf') ? [] : [row];
  };
  // Tidied, an equation with one unknown all but gives its value.
  addEquation(account, held, move, { reason: said.has(held.claim) ? '' : divisorsOf(pen, held, unknowns) }, [
    [isPredicting ? REVEAL.when : REVEAL.nothing, tidied],
    [REVEAL.when, () => [pen.finding(finding)]],
  ]);
}

function writePair(account: Account, move: Deduced, first: Held, second: Held): void {
  if (second.claim.source.kind === 'momentum' && first.claim.source.kind !== 'momentum')
    return writePair(account, move, second, first);
  const { book, needs } = account;
  const { pen } = book;
  const found = move.found.toSorted(([one], [other]) => one.name.localeCompare(other.name));
  const unknowns = found.map(([each]) => each);
  const tidy = (held: Held) => tidyLinear(held, unknowns, move, pen.impact.style.inDecimals);
  const [forms, tags] = [[tidy(first), tidy(second)] as const, [tagFor(book, first), tagFor(book, second)]];
  prepare(
    book,
    [first, second].flatMap(({ claim: { left, right } }) => [left, right]),
    account.attack,
    move.known,
  );
  for (const place of [0, 1] as const) {
    const held = place ? second : first;
    addEquation(account, held, move, { reason: divisorsOf(pen, held, unknowns) }, [
      [REVEAL.nothing, () => [withTag(linearEquationRow(pen, forms[place]), tags[place] ?? 0)]],
    ]);
  }
  const isNeeded = ([{ name }]: Finding) => Number(needs.variables.has(name));
  const [kept, lost] = found.toSorted((one, other) => isNeeded(other) - isNeeded(one));
  if (!kept || !lost) return;
  const { row, name } = combineLinear(pen, forms, kept[0], lost[0]);
  addStep(book, {
    kind: 'eliminate',
    ...pen.text.eliminate(pen.plain(pen.variable(lost[0])), name(tags)),
    passages: [
      [book.isPredicting ? REVEAL.when : REVEAL.nothing, () => [row()]],
      [REVEAL.when, () => [pen.finding(kept)]],
    ],
  });
  if (!isNeeded(lost)) return;
  const { place, formula } = substituteBack(forms, kept, lost[0]);
  addStep(book, {
    kind: 'substitute',
    ...pen.text.substitute(tags[place] ?? 0),
    passages: [[REVEAL.when, () => [pen.finding(lost, pen.symbols(formula))]]],
  });
}

export function writeMove(account: Account, move: Deduced): void {
  const { book, solved } = account;
  const [[held, other], [finding]] = [move.from, move.found];
  if (!held || !isNew(book, move)) return;
  if (writeOneSign(account, move, held)) return;
  if (move.kind === 'pair' && other) writePair(account, move, held, other);
  else if (move.kind === 'linear' && finding) writeLinear(account, move, held, finding);
  else {
    writeRewriting(account, move, held);
    const isChosen = writeDropped(account, move) || solved.solutions.length > 1;
    if (finding && isChosen)
      addStep(book, {
        kind: 'solve',
        ...book.pen.text.keep,
        passages: [[REVEAL.when, () => [book.pen.finding(finding)]]],
      });
  }
  for (const [{ name }, value] of move.found) book.shown.set(name, value);
}
