// Position against time: a line for each body, with a corner at each impact and a crossing where two meet again.
import { extent, pairs } from 'd3-array';
import { draw } from '../../drawing/draw.ts';
import { uncrowded } from '../../drawing/grid.ts';
import type { Ink } from '../../drawing/palette.ts';
import { DOTTED, line, point, type Mark, type Shape } from '../../drawing/shapes.ts';
import { boxOfText } from '../../drawing/text-size.ts';
import { toScreen, type Box, type Viewport } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { distance, vec } from '../../math/vector.ts';
import { sphereInk } from '../steps/symbols.ts';
import { isPresent, positionAt, type Actor } from './cast.ts';
import { cornerTimes } from './motion.ts';
import { textMark } from './staging.ts';
import { labelLastMove, labelMove, labelSpan, nameMeeting, type StoryView } from './story-view.ts';

/** Of the story's time: how far lines are carried past a meeting, to be seen crossing. */
const OVERRUN = 0.07;

export function drawPositions(
  view: StoryView,
  frame: Box,
  textSize: number,
  locale: Locale,
  reserved: readonly Box[],
) {
  const [{ motion }, words] = [view, locale.text.impact.story];
  const { actors, times, start, end, meeting } = motion;
  const size = textSize * 0.87;
  const meets = meeting?.time === end ? meeting : undefined;
  const last = meets ? end + OVERRUN * (end - start) : end;
  const pointOf = (actor: Actor, time: number) => vec(time, positionAt(actor, time).x);

  const paths = actors.map((actor) => ({
    actor,
    points: cornerTimes(actor, motion).map((time) => pointOf(actor, time)),
  }));
  const overruns =
    meets?.actors.map((actor) => ({ actor, points: [pointOf(actor, end), pointOf(actor, last)] })) ?? [];
  const [low = 0, high = 0] = extent(
    [...paths, ...overruns].flatMap(({ points }) => points),
    ({ y }) => y,
  );
  const box = {
    left: frame.left + 10,
    top: frame.top + size * 0.4,
    right: frame.right - 10,
    bottom: frame.bottom - size * 1.6,
  };
  const upwards = (box.top - box.bottom + size * 2.2) / (high - low || 1);
  const viewport: Viewport = {
    box,
    // The top is left clear for the axis's title.
    centre: vec((start + last) / 2, (low + high) / 2 - (size * 0.45) / upwards),
    scale: vec((box.right - box.left) / (last - start), upwards),
  };
  const inkOf = ({ number }: Actor) => (number ? sphereInk(number) : 'text');

  // A velocity is the gradient of its piece, and is written on it where there is room.
  const shapes = paths.flatMap(({ actor, points }) =>
    pairs(points).flatMap(([from, to], index): Shape | [] => {
      const leg = actor.legs[index];
      if (!actor.number || !leg) return line(from, to, { ink: 'text', width: 1.5, label: words.wall });
      const isLong = distance(toScreen(viewport, from), toScreen(viewport, to)) > size * 3.5;
      if (!isPresent(actor, (from.x + to.x) / 2)) return [];
      const isFirstOfGroup =
        leg.spheres.find((number) =>
          actors.some((each) => each.number === number && isPresent(each, to.x)),
        ) === actor.number;
      const speed =
        index === actor.legs.length - 1
          ? labelLastMove(view, leg, locale)
          : isLong
            ? labelMove(view, leg, locale, 0)
            : undefined;
      const label = isFirstOfGroup ? speed : undefined;
      // Of two that move as one, the second is drawn thinner, over the first.
      return line(from, to, { ink: inkOf(actor), width: isFirstOfGroup ? 2.5 : 1.25, label });
    }),
  );
  const crossing = meets && [
    ...overruns.map(({ actor, points }): Shape => ({
      kind: 'line',
      points,
      ink: inkOf(actor),
      width: 1.25,
      dash: DOTTED,
    })),
    point(pointOf(meets.actors[0], end), 'ring', {
      ink: 'impact',
      size: 5,
      label: nameMeeting(view, meets, locale),
    }),
  ];

  const xOf = (time: number) => toScreen(viewport, vec(time, 0)).x;
  // It stops short of the titles along the top.
  const upright = (time: number, ink: Ink, width: number): Mark => ({
    kind: 'path',
    points: [vec(xOf(time), box.top + size * 1.25), vec(xOf(time), box.bottom)],
    ink,
    width,
  });
  const foot = box.bottom + size * 0.85;
  const titles = uncrowded([
    {
      ...textMark(`↑ ${words.position}`, vec(box.left + 4, box.top + size * 0.6), size, 'muted', 1),
      halo: true,
    },
    textMark(`${locale.text.impact.graphs.time} →`, vec(box.right, foot), size, 'muted', -1),
    ...times.map((time, index) => {
      const title = times.length > 1 ? String(index + 1) : locale.text.stage.labels.impact;
      const since = index > 0 && labelSpan(view, index, 'time', locale);
      return textMark(since ? `${title} (${since})` : title, vec(xOf(time), foot), size, 'impact');
    }),
  ]);

  const marks: Mark[] = [
    {
      kind: 'path',
      points: [vec(box.left, box.top), vec(box.left, box.bottom), vec(box.right, box.bottom)],
      ink: 'axis',
      width: 1.25,
    },
    ...times.map((time) => upright(time, 'axis', 0.4)),
    ...draw([...shapes, ...(crossing ?? [])], viewport, {
      textSize: size,
      bleed: 2,
      reserved: [...reserved, ...titles.map(boxOfText)],
    }),
    ...titles,
  ];
  const cursor = (time: number): Mark[] => [
    upright(time, 'end', 1.5),
    ...actors.flatMap((actor): Mark[] =>
      actor.number && isPresent(actor, time)
        ? [
            {
              kind: 'circle',
              centre: toScreen(viewport, pointOf(actor, time)),
              radius: size * 0.3,
              ink: inkOf(actor),
              width: 0,
              fill: 1,
            },
          ]
        : [],
    ),
  ];
  return { marks, cursor };
}
