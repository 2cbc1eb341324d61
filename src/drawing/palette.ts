import type { Pair } from '../physics/types.ts';
import type { Highlight } from '../working/highlights.ts';

const light = {
  paper: '#fffefb',
  text: '#1c2430',
  muted: '#566070',
  grid: '#efede7',
  floor: '#e0ddd3',
  axis: '#8b919b',
  sphere1: '#17783f',
  sphere2: '#7043c4',
  // Pale enough on the light theme, and deep enough on the dark one, for ink to read over them.
  ball1: '#5fc488',
  ball2: '#b195ee',
  ball3: '#6cc5cf',
  impact: '#c4262e',
  end: '#1b5cd0',
  d: '#006f7a',
  w: '#a84e00',
  R: '#a32a82',
  other: '#6f6200',
};

export type Palette = typeof light;
export type Ink = keyof Palette;

const dark: Palette = {
  paper: '#11161d',
  text: '#f4f6f9',
  muted: '#a9b3c1',
  grid: '#1d242e',
  floor: '#29323f',
  axis: '#687484',
  sphere1: '#4fcb85',
  sphere2: '#b99bff',
  ball1: '#1f8a4e',
  ball2: '#6f4cc2',
  ball3: '#17747d',
  impact: '#ff7b74',
  end: '#79b0ff',
  d: '#52d5df',
  w: '#ffb15c',
  R: '#ff97dc',
  other: '#dfd066',
};

const black = Object.fromEntries(Object.keys(light).map((ink) => [ink, '#000'])) as Palette;
/** For worksheets, which are photocopied. */
const print: Palette = { ...black, paper: '#fff', grid: '#ccc', axis: '#444' };

export const PALETTES = { light, dark, print };

export const SPHERE_INKS: Pair<Ink> = ['sphere1', 'sphere2'];
export const BALL_INKS: Pair<Ink> = ['ball1', 'ball2'];

/** The colour that a thing has in the working, on the stage and on the graph alike. */
export const HIGHLIGHT_INKS: Record<Highlight, Ink> = {
  d: 'd',
  w: 'w',
  R: 'R',
  projection: 'other',
  root1: 'impact',
  root2: 'other',
  closest: 'text',
  within: 'w',
  impact: 'impact',
  normal: 'd',
  split: 'text',
  impulse: 'w',
  after: 'text',
  final: 'end',
  u1: 'text',
  u2: 'text',
  v1: 'text',
  v2: 'text',
  m1: 'text',
  m2: 'text',
  v3: 'text',
  m3: 'text',
  e: 'text',
  I: 'text',
  line: 'text',
};

export const FIGURE_FONT =
  "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/** Laid over a disc to make a ball of it: a radial gradient, in radii, lit from the top left. */
export const SHADING = {
  light: { x: -0.35, y: -0.4 },
  reach: 1.55,
  stops: [
    { at: 0, colour: '#ffffff', opacity: 0.5 },
    { at: 0.55, colour: '#ffffff', opacity: 0 },
    { at: 0.55, colour: '#000000', opacity: 0 },
    { at: 1, colour: '#000000', opacity: 0.2 },
  ],
};
