// The working of a story: for each solution, the moves that its asks rest on, the conditions on its letters, and
// then the asks themselves. What two solutions share is written once.
import { withinBudget } from '../../algebra/budget.ts';
import { evidentTruth, OPPOSITES, withoutSureFactors } from '../../algebra/regions.ts';
import type { Locale } from '../../language/locale.ts';
import { answerAsk, answerAsks, freeLetterAsked } from '../../physics/impact/answers.ts';
import { findReunions } from '../../physics/impact/meetings.ts';
import { findBindingConditions, findNeeds } from '../../physics/impact/needs.ts';
import type { DeadEnd, Deduced } from '../../physics/impact/progress.ts';
import type { SolvedStory, StorySolution } from '../../physics/impact/solve-story.ts';
import type { StoryAsk } from '../../physics/impact/story.ts';
import { REVEAL, type Hiding } from '../../working/hiding.ts';
import type { Step } from '../../working/tokens.ts';
import type { SolvedImpact } from '../chain.ts';
import { askId } from '../ids.ts';
import { revealOfAsk } from '../revealed.ts';
import { MEETING_TOLD } from '../told.ts';
import { formulasOfAsk, velocitiesOfPair, writeReunion, writeWanted } from './ask-steps.ts';
import { writeCondition, writeRange, writeWord } from './inequality-steps.ts';
import { describeSource, type Heading } from './law-words.ts';
import { addStep, finishSteps, prepare, settling, type Notebook } from './notebook.ts';
import { openImpact, writeMoves } from './opening-steps.ts';
import { makePen } from './pen.ts';
import { writeParting } from './root-steps.ts';

export interface Brief {
  readonly asks: readonly StoryAsk[];
  /** The impacts after which it is asked whether spheres meet again. */
  readonly reunions?: readonly number[];
  /** Who turns back, in words. */
  readonly fates?: string;
  /** A line of centres that the page has assumed is one of a statement's givens. */
  readonly isStated?: boolean;
}

function writeSolution(
  book: Notebook,
  solved: SolvedStory,
  solution: StorySolution,
  brief: Brief,
  heading?: Heading,
): void {
  const { impact } = book.pen;
  const answered = brief.asks
    .map((ask) => ({
      ask,
      outcome: answerAsk(solution, ask, impact.style.inDecimals),
      free: freeLetterAsked(solution, ask),
    }))
    .filter(({ outcome }) => outcome.kind !== 'open' && outcome.kind !== 'none');
  const reunions = (brief.reunions ?? []).flatMap((index) => {
    const scenario = solution.posed.scenarios[index];
    return scenario ? findReunions(solution, scenario).map((reunion) => ({ scenario, reunion })) : [];
  });
  const conditions = findBindingConditions(solution);
  const needs = findNeeds(solution, [
    ...answered.flatMap(({ ask }) => formulasOfAsk(solution, ask)),
    ...conditions.flatMap(({ claim: { left, right } }) => [left, right]),
    ...reunions.flatMap(({ scenario, reunion }) => velocitiesOfPair(scenario, reunion)),
  ]);
  const account = { book, solved, attack: solution, needs };
  const parting = needs.moves.findIndex((move) =>
    solved.solutions.some(({ trace }) => !trace.includes(move)),
  );
  if (heading) {
    writeMoves(
      { ...account, needs: { ...needs, moves: needs.moves.slice(0, Math.max(0, parting)) } },
      brief.isStated,
    );
    const isShared = ({ kind, from: [held] }: Deduced) =>
      solved.solutions.every(({ trace }) =>
        trace.some((other) => other.kind === kind && held && other.from[0]?.value.equals(held.value)),
      );
    const fork = needs.moves.slice(parting, parting + 1).find(isShared);
    const { kind, impact: index = 0 } = fork?.from[0]?.claim.source ?? {};
    if (fork && kind !== 'fact') openImpact(book, index, !!brief.isStated);
    if (fork) writeParting(account, fork);
    addStep(book, { kind: 'solution', ...heading, level: REVEAL.when, passages: [] });
  }
  writeMoves(account, brief.isStated);
  const wanted = answered.flatMap(({ free }) => free ?? []);
  for (const held of conditions) {
    if (held.claim.source.kind === 'approach') openImpact(book, held.claim.source.impact, !!brief.isStated);
    writeCondition(book, solution, held, wanted);
  }
  const writeAsks = (level: number) => {
    for (const { ask, outcome, free } of answered.filter((each) => revealOfAsk(each.ask) === level))
      settling(book, askId(ask), () => {
        const hasOthers = conditions.some(({ value }) => withoutSureFactors(value).bases.length > 1);
        if ('word' in ask) writeWord(book, solution, ask, outcome.kind === 'word' ? outcome.word : 'depends');
        else if (free && outcome.kind === 'range') writeRange(book, free, outcome, hasOthers);
        else writeWanted(book, solution, ask, outcome);
      });
  };
  writeAsks(REVEAL.when);
  if (brief.fates && !heading)
    addStep(book, {
      kind: 'fates',
      title: book.pen.text.inWords,
      reason: brief.fates,
      level: REVEAL.when,
      also: ['v1', 'v2'],
      passages: [],
    });
  settling(book, MEETING_TOLD, () => {
    for (const { scenario, reunion } of reunions) writeReunion(book, solution, scenario, reunion);
  });
  writeAsks(REVEAL.where);
}

/** The moves that lead to the claim that fails, and that claim with all that was known put into it. */
function writeConflict(book: Notebook, solved: SolvedStory, deadEnd: DeadEnd): void {
  const [{ attack, failed }, { pen }] = [deadEnd, book];
  if (failed === 'mirror') return;
  const { left, right, source, relation: sign } = failed.claim;
  writeMoves({ book, solved, attack, needs: findNeeds(attack, [left, right]) });
  if (source.kind !== 'fact') openImpact(book, source.impact, false);
  prepare(book, [left, right], attack, attack.known);
  const shown = evidentTruth(failed) === false ? OPPOSITES[sign] : sign;
  addStep(book, {
    kind: 'fails',
    title: describeSource(pen, source).title,
    reason: pen.text.fails,
    level: REVEAL.when,
    passages: [[REVEAL.when, () => pen.claimRows(failed.claim, attack.known, shown)]],
  });
}

/** Under a third of a second. Past it, the working stops where it has got to. */
const BUDGET = 300_000;

export function writeWorking(impact: SolvedImpact, brief: Brief, hiding: Hiding, locale: Locale): Step[] {
  const { solved } = impact;
  const { obstruction, solutions } = solved;
  const deadEnd = obstruction?.kind === 'conflict' ? obstruction.deadEnd : undefined;
  const posed = deadEnd?.attack.posed ?? impact.posed;
  const pen = makePen(
    { ...impact, posed, scenario: posed.scenarios[impact.index] ?? impact.scenario },
    locale,
  );
  const book: Notebook = {
    pen,
    drafts: [],
    said: new Set(),
    shown: new Map(),
    tags: new Map(),
    isPredicting: !!hiding.isPredicting,
  };
  withinBudget(BUDGET, () => {
    if (deadEnd) writeConflict(book, solved, deadEnd);
    const told =
      solutions.length > 1
        ? (answerAsks(solutions, brief.asks).value?.flatMap((each) => each.solutions.slice(0, 1)) ?? [])
        : solutions;
    for (const [place, solution] of told.entries()) {
      const heading = solution.isSpecial ? pen.text.specialCase : pen.text.solution(place + 1);
      const own = {
        ...book,
        pen: makePen({ ...pen.impact, lent: solution.lent }, locale),
        shown: new Map(book.shown),
      };
      writeSolution(
        told.length > 1 ? own : book,
        solved,
        solution,
        brief,
        told.length > 1 ? heading : undefined,
      );
      if (place === 0)
        for (const [name, value] of own.shown) book.shown.set(name, book.shown.get(name) ?? value);
    }
  });
  return finishSteps(book.drafts, hiding.level);
}
