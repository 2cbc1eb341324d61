// The least that JSXGraph and KaTeX need to show the check scene live: a stage, a parabola and five formulas.
import JXG from 'jsxgraph';
import katex from 'katex';
import 'katex/dist/katex.min.css';

document.body.style.display = 'flex';
document.getElementById('stage').style.cssText = 'width: 700px; height: 600px; position: relative';
document.body.insertAdjacentHTML(
  'beforeend',
  `<div><div id="graph" style="width: 400px; height: 240px; position: relative"></div>${'<p class="formula"></p>'.repeat(5)}</div>`,
);
const formulas = document.querySelectorAll('.formula');
const n = (x) => Number(x.toPrecision(4));

/** Sphere 1, of radius 2, leaves (x, y) with velocity (10, 0). Sphere 2, of radius 3, rests at (8, 3). */
function study(x, y) {
  const [dx, dy] = [x - 8, y - 3];
  const [a, b, c] = [100, 20 * dx, dx * dx + dy * dy - 25];
  const delta = b * b - 4 * a * c;
  const t = (-b - Math.sqrt(Math.max(delta, 0))) / (2 * a);
  const lines = [
    String.raw`d = (${n(x)}, ${n(y)}) - (8, 3) = (${n(dx)}, ${n(dy)})`,
    String.raw`b = 2\,d\cdot w = 2(${n(dx)}\times 10 + ${n(dy)}\times 0) = ${n(b)}`,
    String.raw`c = d\cdot d - R^2 = ${n(dx)}^2 + ${n(dy)}^2 - 5^2 = ${n(c)}`,
    String.raw`\Delta = (${n(b)})^2 - 4\times ${a}\times ${n(c)} = ${n(delta)}`,
    String.raw`t_0 = \frac{${n(-b)} - \sqrt{${n(delta)}}}{2\times ${a}} \approx ${n(t)}`,
  ];
  lines.forEach((line, index) => katex.render(line, formulas[index]));
  return { f: (s) => (a * s + b) * s + c, t, impact: [x + 10 * t, y], end: [x + 10, y] };
}

// Left to its default of 40 frames a second, JSXGraph draws only every other move where it is quick enough.
const limit = location.hash === '#default' ? {} : { maxFrameRate: Infinity };
const board = (id, boundingbox) =>
  JXG.JSXGraph.initBoard(id, { boundingbox, axis: true, showCopyright: false, ...limit });
const [stage, graph] = [board('stage', [-6, 11, 17, -9]), board('graph', [-0.2, 80, 1.4, -40])];
let now = study(0, 0);
const first = stage.create('point', [0, 0]);
const [impact, end] = ['impact', 'end'].map((key) =>
  stage.create('point', [() => now[key][0], () => now[key][1]]),
);
for (const centre of [first, impact, end]) stage.create('circle', [centre, 2]);
stage.create('circle', [[8, 3], 3]);
stage.create('arrow', [first, end]);
graph.create('functiongraph', [(t) => now.f(t)]);
graph.create('point', [() => now.t, 0]);
stage.addChild(graph);
first.on('drag', () => (now = study(first.X(), first.Y())));
