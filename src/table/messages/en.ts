export const table = {
  sphere: (number: number) => `Sphere ${number}`,
  wall: (number: number) => `Wall ${number}`,
  wallLabel: (number: number) => `wall ${number}`,
  twoSpheres: (first: number, second: number) => `Spheres ${first} and ${second}`,
  sphereAndWall: (sphere: number, wall: number) => `Sphere ${sphere} and wall ${wall}`,
  floatingPoint: 'This page computes in floating point, as a game does, so its results are marked ≈.',
  verdict: {
    impacts: (count: number, written: string, end: string) =>
      `${count === 0 ? 'No impact' : count === 1 ? '1 impact' : `${written} impacts`} by t = ${end}.`,
    first: (time: string, isOnly: boolean) => `${isOnly ? 'It' : 'The first'} is at ${time}.`,
    working: (count: string) => `Working: ${count} impacts so far.`,
    stopped: (time: string) => `Stopped at ${time}.`,
    stoppedReason: (limit: string) =>
      `A run holds at most ${limit} impacts. Is a sphere jammed, or the duration too long?`,
    empty: 'The table is empty.',
    emptyReason: 'Add a sphere, or open an example.',
    hidden: 'What happens next?',
  },
  soFar: (count: string) => `impacts so far: ${count}`,
  previous: 'Previous impact',
  next: 'Next impact',
  panels: { queue: 'Queue', impact: 'Impact', graphs: 'Graphs', code: 'Code' },
  controls: {
    addSphere: 'Sphere',
    addWall: 'Wall',
    add: { sphere: 'Add a sphere', wall: 'Add a wall' },
    draw: 'Draw walls',
    drawing: 'Drag on the stage to draw a wall.',
    selected: 'Selected',
    nothing: 'Select a sphere or wall',
    remove: (name: string) => `Delete ${name.toLowerCase()}`,
    ends: { ax: 'from x', ay: 'from y', bx: 'to x', by: 'to y' },
    wallRestitution: 'restitution',
    unplaced: 'It is dashed where the boxes put it, and moves as soon as they leave it room.',
    putBack: 'Leave it where it was',
    crowd: 'Crowd',
    crowdFields: { count: 'spheres', radius: 'radius', speed: 'speed', seed: 'seed' },
    fits: (count: string) =>
      `${count} of them are on the table. The rest have no room, or have become your own.`,
    fixedStep: 'Compare with a fixed step',
    stepRate: 'Steps per unit of time',
    keys: {
      sphere: ['Drag a sphere', 'Move it, or its arrow or rim'],
      wall: ['Drag a wall', 'Move it, or one end'],
      pan: ['Drag the stage', 'Move the view'],
      draw: ['Drag the stage', 'Draw a wall'],
      arrows: (name: string) => [
        'Arrow keys',
        `Move ${name.toLowerCase()}, or the handle that has the focus`,
      ],
      shift: ['Shift', 'Larger steps'],
      remove: (name: string) => ['Delete', `Delete ${name.toLowerCase()}`],
      zoom: ['Wheel or pinch', 'Zoom'],
      stopDrawing: ['Escape', 'Stop drawing walls'],
    },
  },
  handles: {
    arrow: (number: number) => `Arrow of sphere ${number}`,
    rim: (number: number) => `Rim of sphere ${number}`,
    from: (number: number) => `Start of wall ${number}`,
    to: (number: number) => `End of wall ${number}`,
  },
  summary: (spheres: string, walls: string) => `Spheres: ${spheres}. Walls: ${walls}.`,
  queue: {
    title: 'Predicted impacts',
    intro: (time: string) =>
      `At ${time}, each pair’s own equation says when it would meet, if everything went straight on.`,
    rule: 'Only the earliest is sure. It changes its spheres’ velocities, so their other predictions are thrown away and made again.',
    playing: 'Pause, or step to an impact, to see what is predicted.',
    none: 'Nothing is on course to meet.',
    hidden: 'The predictions are hidden until you have answered.',
    earliest: 'earliest',
    spoilt: 'thrown away',
    fresh: 'new',
    tooLate: 'after the end',
    total: (count: string, spoilt: string) =>
      `Predictions in all: ${count}. Thrown away by the earliest: ${spoilt}.`,
    together: 'The earliest are simultaneous and share a sphere, so they are solved together.',
  },
  impact: {
    number: 'Impact number',
    none: 'This run has no impact.',
    hidden: 'The impacts are hidden until you have answered.',
    together: (others: string) =>
      `Simultaneous with other contacts, and solved together with them: ${others}. The two alone, as they open on the other pages, would bounce differently.`,
    chain:
      'Another impact comes at the same instant. Each is solved in turn, with the velocities that the last one left.',
    collapse: (count: string) =>
      `These spheres would go on striking each other for ever at this instant, ever more gently. So the run goes straight to where that leads: it solves their contacts together, with e = 0. Contacts that push: ${count}.`,
    elastic: 'They close so slowly that e is taken as 1. Otherwise the impacts would never end.',
    noWorking: 'The spheres are too small beside their coordinates for a working in rounded numbers.',
    toExplore: 'Open in Explore',
    toImpact: 'Open on the Impact page',
  },
  handover: {
    from: (impact: number, pair: string, time: string) =>
      `From the table’s impact ${impact} (${pair}), at ${time}, in rounded numbers.`,
    clock: (start: string) => `Here t = 0 is the table’s t = ${start}.`,
    renumbered: (first: number, second: number) => `Here 1 is sphere ${first}, and 2 is sphere ${second}.`,
    wallEnd: (sphere: number) =>
      `Here 1 is sphere ${sphere}, and 2 is the wall’s end: a point too heavy to move.`,
    alone: (sphere: number) => `Here 1 is sphere ${sphere}.`,
  },
  steps: {
    givens: 'Where they start',
    atStart: 'At the start of the run.',
    atTime: (time: string) =>
      `From time $s = ${time}$ they go straight. Their positions and velocities then are rounded here.`,
    tracedBack: (time: string) =>
      `They are already touching when their paths are set, so the paths are traced back to time $s = ${time}$, and rounded.`,
    renumbered: (first: number, second: number) =>
      `Below, 1 stands for sphere ${first} and 2 for sphere ${second}.`,
    wallEnd: (sphere: number) =>
      `Below, 1 stands for sphere ${sphere} and 2 for the wall’s end, which is a fixed point.`,
    wallGivens: '$A$ is a point of the wall, and $n$ its unit normal on the sphere’s side.',
    distance: {
      title: 'Distance and speed of approach',
      reason:
        'Only the parts along $n$ matter: the centre is at $h$ from the wall, and nears it at speed $u$.',
    },
    time: {
      title: 'When it touches',
      reason: 'It touches when $h − u t = r$. A flat wall needs no quadratic.',
    },
    clock: { title: 'On the table’s clock', reason: 'The time found counts from $s$.' },
    bounce: {
      title: 'The bounce',
      reason: 'The part along $n$ is reversed and multiplied by $e$. The part along the wall is kept.',
    },
  },
  graphs: {
    momentum: 'Total momentum',
    along: (axis: string) => `along ${axis}`,
    energy: 'Total kinetic energy',
    speeds: 'Speeds now',
    speed: 'speed',
    spheres: 'Number of spheres',
    note: 'Only a wall changes the total momentum. Only a restitution under 1 changes the energy.',
  },
  fixed: {
    exact: 'Impact by impact',
    title: (rate: string) => `Fixed step of 1/${rate}`,
    found: 'Impacts',
    missed: 'Missed',
    escaped: 'Escaped',
    stopped: (time: string) => `stopped at ${time}`,
    note: 'The fixed step moves everything, then bounces what overlaps and is closing. It misses a contact that is over, or too deep, by the end of a step. A sphere escapes, and turns red, when its centre goes through a wall.',
  },
  after: (number: number) => `Sphere ${number} after`,
  quantities: {
    'impact.t': 'Time',
    impulse: 'Impulse',
    t: 'Time',
    momentum: 'Total momentum',
    energy: 'Total kinetic energy',
  },
};
