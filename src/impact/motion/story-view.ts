// All that the stage knows of a story, and the words that it puts on it.
import type { LetterFormula } from '../../algebra/tree.ts';
import type { Ink } from '../../drawing/palette.ts';
import type { Locale } from '../../language/locale.ts';
import { betweenParts, withUnit } from '../../language/write-number.ts';
import { memoiseByIdentity, memoiseLast } from '../../math/memoise.ts';
import { MEASURES, type QuantityId } from '../../physics/impact/measures.ts';
import { MASSES, placesOf } from '../../physics/impact/story.ts';
import { wholeFormula } from '../cases/approximate.ts';
import { stateTried } from '../cases/tried-values.ts';
import type { TriedStory } from '../cases/tried.ts';
import type { Version } from '../cases/versions.ts';
import { badgeOf } from '../figure/sketch.ts';
import { isByMomentum } from '../readings.ts';
import { readingUnit } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import { formulaText, plainRow, sphereInk, statement, symbolText, velocitySymbol } from '../steps/symbols.ts';
import { describeKind, pairName } from '../verdict.ts';
import { bodyName, referenceSymbol } from '../wording.ts';
import { listBeats, type Movement } from './beats.ts';
import { planMotion, type Meeting, type StoryMotion } from './motion.ts';

export interface StoryView {
  readonly impacts: readonly RevealedImpact[];
  readonly tried: TriedStory;
  readonly motion: StoryMotion;
  /** The impact on screen, when a body rises, falls or slides. Speeds then change between impacts, so nothing is played. */
  readonly still?: RevealedImpact;
}

export function viewStory(impacts: readonly RevealedImpact[], tried: TriedStory): StoryView {
  const isOblique = impacts.some(({ problem }) => problem.isOblique);
  const shown = impacts.find(({ index, scene }) => index === scene.shown);
  const hasLegs = ({ scenario: { legs, isUpright }, index }: RevealedImpact) =>
    isUpright || legs.some((id) => id !== 'drop1' || index > 0 || index === shown?.index);
  return {
    impacts,
    tried,
    still: impacts.some(hasLegs) ? shown : undefined,
    motion: planMotion(listBeats(impacts, tried), isOblique),
  };
}

/** Spheres that move as one share an arrow. */
export const moveInk = ({ spheres: [first = 1, second] }: Movement): Ink =>
  second ? 'text' : sphereInk(first);

/** The impact that brings a sphere in, or the last burst that has made a piece of it by then; and its place there. */
function findEntry({ impacts, motion }: StoryView, number: number, time = -Infinity) {
  const entries = impacts.flatMap((impact) =>
    placesOf(impact.problem).flatMap((place) => (impact.numbers[place] === number ? { impact, place } : [])),
  );
  return (
    entries.findLast(
      ({ impact }) => impact.problem.bursts && (motion.times[impact.index] ?? Infinity) < time,
    ) ?? entries[0]
  );
}

export function sphereBadge(view: StoryView, number: number): string {
  const entry = findEntry(view, number);
  return entry ? badgeOf(entry.impact, entry.place) : String(number);
}

const LONGEST_LABEL = 28;

/** The symbol, the formula and the tried value, or as many of the last of those as there is room for. */
function labelQuantity(
  view: StoryView,
  impact: RevealedImpact,
  ids: readonly QuantityId[],
  symbol: string,
  locale: Locale,
  room = LONGEST_LABEL,
): string {
  const [id = 'e'] = ids;
  const { dimension } = MEASURES[id];
  const values = ids.flatMap((each) => impact.readings[each] ?? []);
  if (values.length === ids.length)
    return statement(room > 0 ? symbol : '', values, dimension, impact, locale);

  const formulas = ids.flatMap((each) => wholeFormula(impact, each) ?? []);
  if (formulas.length < ids.length) return symbol ? `${symbol}\u00a0=\u00a0?` : '?';
  const texts = formulas.map((formula) => formulaTextOnce(formula)(impact, locale));
  const whole = withUnit(
    texts.length > 1 ? `(${texts.join(betweenParts(locale.language))})` : texts.join(),
    readingUnit(impact, id),
  );
  const tried = stateTried(formulas, { dimension, id }, impact, view.tried, locale);
  const forms = [
    [symbol && `${symbol}\u00a0=`, whole, tried],
    [whole, tried],
    tried ? [symbol, tried] : [],
  ].map((parts) => parts.filter(Boolean).join('\u00a0').replace(/^=\s/, ''));
  const bare = tried ? tried.replace(/^=\s/, '') : whole.length <= LONGEST_LABEL / 2 ? whole : symbol;
  return forms.find((form) => form && form.length <= room) ?? bare;
}

/** A slider changes the number at every frame, and the formula never. */
const formulaTextOnce = memoiseByIdentity((formula: LetterFormula) =>
  memoiseLast((impact: RevealedImpact, locale: Locale) => formulaText(formula, impact, locale)),
);

/** With no `room`, the value alone. */
export function labelMove(
  view: StoryView,
  { impact: index, name }: Movement,
  locale: Locale,
  room?: number,
): string {
  const impact = view.impacts[index];
  if (!impact) return '';
  const { problem, setup, readings, names } = impact;
  const isStill = readings[`${name}.speed`]?.sign === 0;
  const isPolar = setup.isPolar && !setup.givens[keyOfPart(name, 'x')];
  const parts =
    !problem.isOblique || isStill ? (['x'] as const) : isPolar ? (['speed'] as const) : (['x', 'y'] as const);
  // A name as a subscript has no plain spelling, and the ball beside it says whose it is.
  const symbol = names.size > 0 ? '' : symbolText(velocitySymbol(impact, name));
  return labelQuantity(
    view,
    impact,
    parts.map((part) => `${name}.${part}` as const),
    symbol,
    locale,
    room,
  );
}

/** A body's last velocity also says whose line it is on a graph. */
export function labelLastMove(view: StoryView, move: Movement, locale: Locale): string {
  const [impact, value] = [view.impacts[move.impact], labelMove(view, move, locale, 0)];
  if (!impact || impact.names.size > 0)
    return locale.text.impact.story.named(
      move.spheres.map((number) => impact?.names.get(number) ?? number).join(' + '),
      value,
    );
  return `${symbolText(velocitySymbol(impact, move.name))}\u00a0${value.startsWith('≈') ? '' : '=\u00a0'}${value}`;
}

/** Its mass, after its name where that is too long for its ball. */
export function labelSphere(view: StoryView, number: number, time: number, locale: Locale): string {
  const entry = findEntry(view, number, time);
  if (!entry) return '';
  const { impact, place } = entry;
  const [id, name] = [MASSES[place], impact.names.get(number)] as const;
  const mass = wholeFormula(impact, id)
    ? labelQuantity(view, impact, [id], '', locale, LONGEST_LABEL / 2)
    : '';
  return [name !== badgeOf(impact, place) && name, mass].filter(Boolean).join(',\u00a0');
}

/** Empty when the givens do not fix it. */
export function labelSpan(view: StoryView, index: number, id: 'travel' | 'time', locale: Locale): string {
  const impact = view.impacts[index];
  return impact && wholeFormula(impact, id) ? labelQuantity(view, impact, [id], '', locale, 0) : '';
}

/** Given distances that the picture cannot draw, since what leads to them is hidden or unknown. */
const undrawnDistances = ({ impacts, motion }: StoryView) =>
  impacts.filter(({ scenario, index }) => scenario.given.travel && motion.beats[index]?.wait === undefined);

/** Each impact's restitution, or that they stick, and those distances. A letter alone has its slider to say so. */
export function labelGivens(view: StoryView, locale: Locale): string {
  const { diagram, story } = locale.text.impact;
  const labels = view.impacts.flatMap((impact, index, all) => {
    if (impact.problem.bursts || isByMomentum(impact)) return [];
    if (impact.problem.sticks)
      return all.length > 1 ? story.cases.atImpact(diagram.stick, index + 1) : diagram.stick;
    const formula = wholeFormula(impact, 'e');
    const symbol = plainRow(referenceSymbol(impact, { id: 'e', impact: index }, locale), locale);
    return formula && formula.op !== 'letter' ? labelQuantity(view, impact, ['e'], symbol, locale) : [];
  });
  const distances = undrawnDistances(view).map(({ index }) =>
    story.apart(index, index + 1, labelSpan(view, index, 'travel', locale)),
  );
  return [...labels, ...distances].join(story.cases.between);
}

/** That the picture has chosen what the question does not give. */
export function scaleNote(view: StoryView, { text }: Locale): string {
  const words = text.impact.story;
  if (undrawnDistances(view).length > 0) return words.sketched;
  return view.motion.beats.some(({ wait }) => wait !== undefined) ? words.partlyToScale : words.notToScale;
}

/** For a screen reader: each impact, with who moves how before it and after. */
export function describeStory(impacts: readonly RevealedImpact[], version: Version, locale: Locale): string {
  // In letters: a slider says its own value.
  const view = viewStory(impacts, { version, letters: [], values: {}, rough: {} });
  const { diagram, story } = locale.text.impact;
  const sentences = view.impacts.flatMap((impact, index) => {
    const say = (moves: readonly Movement[] = []) =>
      moves
        .filter(({ velocity }) => velocity || index < Math.max(1, view.motion.times.length))
        .map((move) =>
          story.named(
            move.spheres.map((number) => bodyName(impact, number, locale)).join(' + '),
            labelMove(view, move, locale),
          ),
        )
        .join(story.cases.between);
    const { before, after } = view.motion.beats[index] ?? {};
    const halves = [
      [diagram.before, say(before)],
      [diagram.after, say(after)],
    ];
    return [
      describeKind(impact, locale),
      ...halves.flatMap(([when, said]) => (said ? `${when}, ${said}.` : [])),
    ];
  });
  return sentences.join(' ');
}

/** Among three or more, it says who. */
export function nameMeeting(
  { impacts: [first], motion }: StoryView,
  { actors: [one, other] }: Meeting,
  locale: Locale,
): string {
  const words = locale.text.impact.story;
  if (!one.number || !other.number) return words.backAtWall;
  const isPlain = motion.actors.filter(({ number }) => number).length < 3;
  return isPlain || !first
    ? words.meet
    : `${pairName(first, [one.number, other.number], locale)} ${words.cases.meet}`;
}

/** Where the clock stands. */
export function describeMoment(view: StoryView, time: number, locale: Locale): string {
  const [{ times, beats, meeting }, { text }] = [view.motion, locale];
  const words = text.impact.story.moments;
  if (time === meeting?.time) return nameMeeting(view, meeting, locale);
  const next = times.length === 0 ? 0 : times.findIndex((each) => each >= time);
  const when = next < 0 ? 'after' : times[next] === time ? 'at' : 'before';
  return beats.length > 1
    ? words[when](next < 0 ? times.length : next + 1)
    : text.impact.diagram.moments[when];
}
