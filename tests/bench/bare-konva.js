// The yardstick: Konva alone, with no React and no mathematics, moving the shapes of the opening scene's stage.
import Konva from 'konva';

const stage = new Konva.Stage({ container: 'stage', width: 686, height: 442 });
const [grid, figure] = [new Konva.Layer({ listening: false }), new Konva.Layer({ listening: false })];
stage.add(grid, figure);
for (let at = 0; at < 686; at += 56) {
  grid.add(
    new Konva.Line({ points: [at, 0, at, 442], stroke: '#eee' }),
    new Konva.Line({ points: [0, at, 686, at], stroke: '#eee' }),
  );
}

const add = (node) => (figure.add(node), node);
const circle = (radius, look) =>
  add(new Konva.Circle({ radius, strokeWidth: 2.5, lineCap: 'round', ...look }));
const line = (look) => add(new Konva.Line({ stroke: '#123', strokeWidth: 2, lineCap: 'round', ...look }));
const label = (text) =>
  add(
    new Konva.Text({
      text,
      fontSize: 15,
      fontStyle: '600',
      fill: '#123',
      stroke: '#fff',
      strokeWidth: 4,
      fillAfterStrokeEnabled: true,
    }),
  );
const looks = [
  { fill: '#1b814873', stroke: '#1b8148' },
  { stroke: '#c4262e', dash: [6, 6] },
  { stroke: '#1b5cd0' },
];

for (const look of looks) circle(15, { ...look, x: 344, y: 290 });
label('2').position({ x: 340, y: 283 });
const circles = [...looks.map((look) => circle(28, look)), circle(8, { stroke: '#123' })];
const labels = ['1', 'impact', 'end', 'target'].map(label);
const [aim, path, head] = [line({ dash: [1.5, 5] }), line(), line({ closed: true, fill: '#123' })];
const spokes = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
].map(([x, y]) => line({ points: [x * 4, y * 4, x * 12, y * 12] }));

function place(x, y) {
  const stops = [
    [x, y],
    [x + 125, y + 94],
    [x + 200, y - 70],
    [x + 270, y + 200],
  ];
  stops.forEach(([atX, atY], index) => {
    circles[index].position({ x: atX, y: atY });
    labels[index].position({ x: atX + 30, y: atY });
  });
  aim.points([...stops[0], ...stops[3]]);
  path.points(stops.slice(0, 3).flat());
  head.points([x + 200, y - 70, x + 190, y - 62, x + 200, y - 58]);
  for (const spoke of spokes) spoke.position({ x: x + 270, y: y + 200 });
}

place(208, 156);
stage
  .container()
  .addEventListener('pointermove', (event) => event.buttons && place(event.clientX, event.clientY));
