// The peer: the opening scene's When tab as one would write it with JSXGraph and KaTeX, in plain floating point.
// The stage, the graph and five formulas all follow every move.
import JXG from 'jsxgraph';
import katex from 'katex';
import './peer.css';

const [INK, GREEN, RED, BLUE] = ['#123', '#1b8148', '#c4262e', '#1b5cd0'];
const [RADII, VELOCITY, SECOND] = [
  [25, 13],
  [240, 180],
  [320, 320],
];

const dot = (u, v) => u[0] * v[0] + u[1] * v[1];
const advance = (p, v, k) => [p[0] + k * v[0], p[1] + k * v[1]];

/** Sphere 2 is at rest, so w is sphere 1's velocity. */
function solve(start) {
  const d = advance(start, SECOND, -1);
  const R = RADII[0] + RADII[1];
  const [a, b, c] = [dot(VELOCITY, VELOCITY), 2 * dot(d, VELOCITY), dot(d, d) - R * R];
  const delta = b * b - 4 * a * c;
  const roots = [-1, 1].map((sign) => (-b + sign * Math.sqrt(delta)) / (2 * a));
  const target = advance(start, VELOCITY, 1);
  const figures = { start, target, d, R, a, b, c, delta, roots };
  const [t0] = roots;
  if (!(t0 >= 0 && t0 <= 1)) return { ...figures, impact: null, end: target };
  const normal = advance(d, VELOCITY, t0).map((part) => part / R);
  const impact = advance(start, VELOCITY, t0);
  const bounced = advance(VELOCITY, normal, -2 * dot(VELOCITY, normal));
  return { ...figures, impact, end: advance(impact, bounced, 1 - t0) };
}

let now = solve([200, 200]);

document.body.insertAdjacentHTML(
  'beforeend',
  `<div><div id="graph"></div>${'<div class="formula"></div>'.repeat(5)}</div>`,
);

// Labels are SVG text, which costs less than the default HTML.
JXG.Options.text.display = JXG.Options.label.display = 'internal';
const newBoard = (id, options) =>
  JXG.JSXGraph.initBoard(id, {
    showCopyright: false,
    showNavigation: false,
    showInfobox: false,
    // The default of 40 a second would skip moves.
    maxFrameRate: Infinity,
    ...options,
  });
const still = { fixed: true, highlight: false };

function drawStage() {
  // The same view as bare Konva's: 1.125 pixels a unit, with sphere 1 at (208, 156) and y down.
  const [left, top] = [200 - 208 / 1.125, 200 - 156 / 1.125];
  const board = newBoard('stage', { boundingBox: [left, top, left + 686 / 1.125, top + 442 / 1.125] });
  const unchanging = { ...still, needsRegularUpdate: false };
  const gridLine = (from, to) =>
    board.create(
      'curve',
      [
        [from[0], to[0]],
        [from[1], to[1]],
      ],
      { ...unchanging, strokeColor: '#eee' },
    );
  for (let at = 0; at <= 650; at += 50) {
    gridLine([at, 0], [at, 650]);
    gridLine([0, at], [650, at]);
  }

  const label = { fontSize: 15, offset: [32, 0], highlight: false };
  const point = (at, name, look) =>
    board.create('point', at, { ...still, name, label, size: 0, color: INK, ...look });
  const circle = (centre, radius, look) =>
    board.create('circle', [centre, radius], { ...still, strokeWidth: 2.5, ...look });
  const filled = { strokeColor: GREEN, fillColor: GREEN, fillOpacity: 0.45 };
  const atImpact = { strokeColor: RED, dash: 2 };
  const atEnd = { strokeColor: BLUE };

  const second = point(SECOND, '2', unchanging);
  for (const look of [filled, atImpact, atEnd]) circle(second, RADII[1], { ...look, ...unchanging });
  const first = point(now.start, '1', { fixed: false, size: 3 });
  // JSXGraph hides a point that has no coordinates, and what is built on it.
  const impact = point([() => now.impact ?? [NaN, NaN]], 'impact');
  const end = point([() => now.end], 'end');
  const target = point([() => now.target], 'target', { face: '+', size: 12, strokeWidth: 2 });
  circle(first, RADII[0], filled);
  circle(impact, RADII[0], atImpact);
  circle(end, RADII[0], atEnd);
  circle(target, 7, { strokeColor: INK });

  const line = { ...still, strokeColor: INK, strokeWidth: 2 };
  board.create('segment', [first, target], { ...line, dash: 1 });
  const path = board.create('curve', [[], []], { ...line, lastArrow: true });
  path.updateDataArray = () => {
    const stops = [now.start, now.impact, now.end].filter(Boolean);
    [path.dataX, path.dataY] = [0, 1].map((axis) => stops.map((stop) => stop[axis]));
  };
  board.update();
  return first;
}

function drawGraph() {
  const board = newBoard('graph', {
    boundingBox: [-0.2, 50_000, 1.1, -10_000],
    axis: true,
    registerEvents: false,
  });
  // A parabola needs no adaptive plotting, which would cost several times more.
  board.create('functiongraph', [(t) => (now.a * t + now.b) * t + now.c, -0.2, 1.1], {
    ...still,
    strokeColor: INK,
    strokeWidth: 2,
    doAdvancedPlot: false,
    RDPsmoothing: false,
    numberPointsHigh: 80,
    numberPointsLow: 80,
  });
  ['t₁', 't₂'].forEach((name, index) =>
    board.create('point', [() => now.roots[index], 0], { ...still, name, color: RED }),
  );
  return board;
}

const shown = (value) => String(Number(value.toPrecision(4)));
const factor = (value) => (value < 0 ? `(${shown(value)})` : shown(value));
const column = (v) => String.raw`\begin{pmatrix}${shown(v[0])}\\${shown(v[1])}\end{pmatrix}`;
// By default KaTeX adds a hidden copy in MathML. Leaving it out makes the peer quicker, and so harder to beat.
const HTML_ONLY = { output: 'html' };
const formulas = document.querySelectorAll('.formula');

function writeFormulas() {
  const { start, d, R, a, b, c, delta, roots } = now;
  const root = String.raw`\frac{${shown(-b)} - \sqrt{${shown(delta)}}}{2 \times ${shown(a)}}`;
  [
    String.raw`\mathbf d = ${column(start)} - ${column(SECOND)} = ${column(d)}`,
    String.raw`b = 2\,\mathbf d \cdot \mathbf w = 2(${factor(d[0])} \times ${VELOCITY[0]} + ${factor(d[1])} \times ${VELOCITY[1]}) = ${shown(b)}`,
    String.raw`c = \mathbf d \cdot \mathbf d - R^2 = ${factor(d[0])}^2 + ${factor(d[1])}^2 - ${R}^2 = ${shown(c)}`,
    String.raw`\Delta = ${factor(b)}^2 - 4 \times ${shown(a)} \times ${factor(c)} = ${shown(delta)}`,
    delta < 0
      ? String.raw`\Delta = ${shown(delta)} < 0`
      : String.raw`t_0 = \displaystyle ${root} \approx ${shown(roots[0])}`,
  ].forEach((latex, index) => katex.render(latex, formulas[index], HTML_ONLY));
}

const first = drawStage();
const graph = drawGraph();
writeFormulas();

// JSXGraph updates the stage itself, just after this event.
first.on('drag', () => {
  now = solve([first.X(), first.Y()]);
  graph.update();
  writeFormulas();
});
