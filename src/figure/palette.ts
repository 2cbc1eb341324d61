const light = {
  paper: '#fffefb',
  text: '#1c2430',
  muted: '#566070',
  grid: '#ebe9e2',
  axis: '#8b919b',
  start: '#1b8148',
  impact: '#c4262e',
  end: '#1b5cd0',
  d: '#7a3cc4',
  w: '#a84e00',
  R: '#006f7a',
  projection: '#6f6200',
  exit: '#a32a82',
  normal: '#a32a82',
};

export type Palette = typeof light;
export type Ink = keyof Palette;

const dark: Palette = {
  paper: '#11161d',
  text: '#f4f6f9',
  muted: '#a9b3c1',
  grid: '#202832',
  axis: '#687484',
  start: '#4fcb85',
  impact: '#ff7b74',
  end: '#79b0ff',
  d: '#c9a2ff',
  w: '#ffb15c',
  R: '#52d5df',
  projection: '#dfd066',
  exit: '#ff97dc',
  normal: '#ff97dc',
};

const black = Object.fromEntries(Object.keys(light).map((ink) => [ink, '#000'])) as Palette;
const print: Palette = { ...black, paper: '#fff', grid: '#ccc', axis: '#444', start: '#555' };

export const PALETTES = { light, dark, print };
export const FIGURE_FONT =
  "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
