import type { Locale } from '../language/locale.ts';
import { unitsOf, type Measures } from '../language/units.ts';
import { floorMarks } from './floor.ts';
import { gridMarks } from './grid.ts';
import type { Mark } from './shapes.ts';
import type { Viewport } from './viewport.ts';

/** The grid in the plane; in space, the floor and the axes. */
export const backgroundMarks = (
  viewport: Viewport,
  choices: Measures,
  locale: Locale,
  textSize: number,
): Mark[] =>
  viewport.axes
    ? floorMarks(viewport, unitsOf(choices, locale).length, locale, textSize)
    : gridMarks(viewport, choices, locale, textSize);
