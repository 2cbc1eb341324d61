// The stage and the graph of a scene, put together as the page does it.
import { tab as bounce } from '../../app/pages/explore/tabs/bounce/tab.ts';
import { tab as code } from '../../app/pages/explore/tabs/code/tab.ts';
import { tab as tunnelling } from '../../app/pages/explore/tabs/tunnelling/tab.ts';
import { tab as when } from '../../app/pages/explore/tabs/when/tab.ts';
import { backgroundMarks } from '../../src/drawing/background.ts';
import { zoomed } from '../../src/drawing/camera.ts';
import { HIGHLIGHT_INKS } from '../../src/drawing/palette.ts';
import { stageViewport } from '../../src/drawing/projection.ts';
import { activeDisplay, DEFAULT_DISPLAY } from '../../src/explore/display.ts';
import { isAboutContact, prepareFigure } from '../../src/explore/figure/figure-input.ts';
import { contactCamera, fittedCamera } from '../../src/explore/figure/framing.ts';
import { drawGraph } from '../../src/explore/figure/graph.ts';
import { movingMarks, stillMarks, stillShapes } from '../../src/explore/figure/stage-figure.ts';
import { localeFor } from '../../src/explore/messages/locale.ts';
import type { Revealed } from '../../src/explore/revealed.ts';
import { arrowTimeOf } from '../../src/explore/sliders.ts';
import { allowedTime, endTimeOf, impactTimeOf } from '../../src/explore/time.ts';
import { LOCALES } from '../../src/locales.ts';
import type { Time } from '../../src/scene/time.ts';
import { plain } from './text.ts';

const TABS = { when, bounce, tunnelling, code };

export const SIZE = { width: 700, height: 450 };
export const HIGHLIGHTS = Object.keys(HIGHLIGHT_INKS);

export function stageOf(
  revealed,
  { highlights = [], zoom = 1, language = 'en', size = SIZE, ...settings } = {},
) {
  const { scene } = revealed;
  const display = activeDisplay({ ...DEFAULT_DISPLAY, ...settings }, revealed);
  const closeUp = isAboutContact(highlights) && revealed.where && contactCamera(revealed, display);
  const camera = zoomed(closeUp || fittedCamera(revealed, display, false), zoom);
  return prepareFigure({
    revealed,
    display,
    highlights,
    locale: localeFor(LOCALES[language], scene),
    viewport: stageViewport(camera, size, scene.values, display),
    textSize: 15,
    arrowTime: arrowTimeOf(scene),
    hasTarget: true,
  });
}

export const shapesOf = (stage) => stillShapes(stage, TABS[stage.display.tab]);
export const stillMarksOf = (stage) => stillMarks(stage, TABS[stage.display.tab]);

/** With the clock half way, if it may go so far. */
export function allMarksOf(stage) {
  const { revealed, viewport, scene, locale, textSize, display } = stage;
  const t = timeAsNumber(revealed, allowedTime(revealed, endTimeOf(revealed) / 2));
  return [
    ...backgroundMarks(viewport, scene.values, locale, textSize),
    ...movingMarks(stage, TABS[display.tab], t),
    ...stillMarksOf(stage),
  ];
}

export function graphFor({ scene, when: solution, where }, highlights = []) {
  return drawGraph({
    solution,
    bounces: solution.contact !== null && !scene.hasPoints,
    impact: (!scene.hasPoints && where?.impact) || null,
    substeps: where ? 3 : 0,
    highlights,
    locale: localeFor(LOCALES['en'], scene),
    size: { width: 380, height: 170 },
    textSize: 12,
  });
}

export const textsOf = (marks) => marks.flatMap(({ text }) => (text === undefined ? [] : plain(text)));

const timeAsNumber = (revealed: Revealed, time: Time): number =>
  time === 'impact' ? (impactTimeOf(revealed) ?? 0) : time;
