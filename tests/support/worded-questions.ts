// Questions in the style of exam papers, with answers worked from the laws apart from the solver.

const { sqrt, sin, cos, hypot, atan2, PI } = Math;
const formula = (text) => ({ formula: text });
const DEGREE = PI / 180;

const QUESTIONS: [string, string, object][] = [
  [
    'A gun of 1500 kg fires a 25 kg shell at 300 m/s relative to the gun. Find the speed of recoil and the energy released.',
    'burst=1&name1=gun&name2=shell&m1=1500&m2=25&ux1=0&fact1=separation:is:300',
    { 'v1.speed': (300 * 25) / 1525, released: ((1500 * 25) / 1525) * 45_000 },
  ],
  [
    'A cannon of 800 kg fires a 4 kg ball at 500 m/s, on ground with μ = 0.5. How far does it slide back?',
    'burst=1&m1=800&m2=4&ux1=0&vx2=500&mu=0.5&legs=slide1',
    { slide1: 2.5 ** 2 / 9.8 },
  ],
  [
    'A probe moving at u splits along its path into A, 2m, and B, 3m. The kinetic energy doubles, and A is the faster. Find their velocities.',
    'burst=1&name1=A&name2=B&m1=2m&m2=3m&ux1=u&fact1=energy.after:is:2:energy.before&fact2=v1.x:over:1:v2.x',
    { 'v1.x': formula('u*(1+sqrt(6)/2)'), 'v2.x': formula('u*(1-sqrt(6)/3)') },
  ],
  [
    'A stone at rest cracks into m, m and 3m. The light pieces leave at right angles, each at 30 m/s. How does the third move?',
    'burst=1&pieces=3&m1=m&m2=m&m3=3m&uspeed1=0&vspeed1=30&vangle1=0&vspeed2=30&vangle2=90',
    { 'v3.speed': 10 * sqrt(2), 'v3.angle': 225 },
  ],
  [
    'A flare at 50 m/s bursts into 2 kg and 4 kg, which leave at 60° and 30° on either side of its path. Find their speeds and the energy released.',
    'burst=1&m1=2&m2=4&uspeed1=50&uangle1=0&vangle1=60&vangle2=-30',
    { 'v1.speed': 75, 'v2.speed': 37.5 * sqrt(3), released: 6562.5 },
  ],
  [
    'A bob of mass m swings down through h into one of mass 2m, with e = 3/4. How high does each rise?',
    'name1=A&name2=B&m1=m&m2=2m&ux2=0&e=3/4&drop1=h&g=g',
    { rise1: formula('h/36'), rise2: formula('49*h/144') },
  ],
  [
    'A ball dropped from 5 m loses 36% of its energy in the bounce. Find e and the height that it reaches.',
    'with=wall&drop1=5&fact1=energy.lost:is:0.36:energy.before',
    { e: 0.8, rise1: 3.2 },
  ],
  [
    'How fast must a ball be thrown down from 2.5 m to come back to that height, if e = 0.5?',
    'with=wall&drop1=2.5&thrown1=U&rise1=2.5&e=0.5',
    { 'letter.U': sqrt(147) },
  ],
  [
    'A car of 1500 kg hits a parked van of 1000 kg, and they skid 8 m together with μ = 0.6. Find its speed in km/h.',
    'stick=1&name1=car&name2=van&m1=1500&m2=1000&ux2=0&slide1=8 m&mu=0.6&units=km',
    { 'u1.speed': 3.6 * (2500 / 1500) * sqrt(2 * 0.6 * 9.8 * 8) },
  ],
  [
    'Cars of 1200 kg going east and 1800 kg going north lock, and skid 10 m at 40° north of east with μ = 0.5. How fast was each?',
    'stick=1&m1=1200&m2=1800&uangle1=0&uangle2=90&vangle1=40&slide1=10&mu=0.5',
    { 'u1.speed': 2.5 * sqrt(98) * cos(40 * DEGREE), 'u2.speed': (sqrt(98) * sin(40 * DEGREE)) / 0.6 },
  ],
  [
    'A 20 g pellet at 300 m/s lodges in a block of 1.98 kg, which slides 1.5 m. Find μ.',
    'stick=1&m1=20g&m2=1.98&ux1=300&ux2=0&slide1=1.5',
    { mu: 9 / 29.4 },
  ],
  [
    'A puck of 0.5 kg at 4 m/s hits one of 0.3 kg at rest, and goes on at 2 m/s, turned through 30°. How does the other move?',
    'm1=0.5&m2=0.3&uspeed1=4&uangle1=0&uspeed2=0&vspeed1=2&vangle1=30',
    { 'v2.speed': hypot(2 - sqrt(3) / 2, 0.5) / 0.3, 'v2.angle': 360 - atan2(0.5, 2 - sqrt(3) / 2) / DEGREE },
  ],
  [
    'A ball of 160 g arrives at 25 m/s and is sent straight back at 20 m/s by a mean force of 3.6 kN. How long is the contact?',
    'with=wall&m1=160g&ux1=25&vx1=-20&force=3.6kN',
    { lasts: 0.002 },
  ],
  [
    'A, 2m at 3u, meets B, 3m at 2u, head on, and the impulse is 9mu. Find e and the energy lost.',
    'name1=A&name2=B&m1=2m&m2=3m&ux1=3u&ux2=-2u&impulse=9mu',
    { e: 0.5, 'energy.lost': formula('45*m*u^2/4') },
  ],
  [
    'A, B and C have masses m, 2m and 4m, and one restitution e. A is sent at B. For which e does it meet B a second time?',
    'name1=A&name2=B&m1=m&m2=2m&ux1=u&ux2=0&e=e&i2carry=2&i2name2=C&i2m2=4m&i2ux2=0&i2e=e&fact1=i2.again',
    { 'letter.e': { range: '[0,0.5)' } },
  ],
  [
    'P, 2m at 2u, hits Q, km at rest, with e = 1/2, and keeps a quarter of its speed. Find both values of k.',
    'name1=P&name2=Q&m1=2m&m2=km&ux1=2u&ux2=0&e=1/2&fact1=v1.speed:is:1/4:u1.speed',
    { 'letter.k': [2, 10] },
  ],
  [
    'A sphere moving at α to the line of centres hits an equal one at rest, with e = 1/3, and is turned through 30°. Find α.',
    'm1=m&m2=m&uspeed1=u&uangle1=α&uspeed2=0&e=1/3&cx=1&fact1=deflection1:is:30',
    { 'letter.α': 30 },
  ],
  [
    'A ball of 0.5 kg meets a wall at 6i + 2j, and leaves at −i + 3j. Find the impulse and e.',
    'with=wall&m1=0.5&ux1=6&uy1=2&vx1=-1&vy1=3',
    { impulse: sqrt(50) / 2, e: 0.25 },
  ],
  [
    'A at 2u hits an equal B at rest with e = 1/2. B goes on a distance d to a wall with e = 2/3. Where and when do they meet again?',
    'name1=A&name2=B&m1=m&m2=m&ux1=2u&ux2=0&e=1/2&i2carry=2&i2with=wall&i2e=2/3&i2travel=d&i3with=partner&i3e=1/2',
    { 'i3.travel': formula('4*d/9'), 'i3.time': formula('10*d/(9*u)') },
  ],
  [
    'A wagon of 3 t at 4 m/s couples to one of 1 t at rest. A spring then parts them with 6 kJ, the light one ahead. Find their velocities.',
    'stick=1&m1=3t&m2=1t&ux1=4&ux2=0&i2burst=1&i2m1=3t&i2released=6kJ&fact1=i2.v2.x:over:1:i2.v1.x',
    { 'i2.v1.x': 2, 'i2.v2.x': 6 },
  ],
  [
    'A hammer of 400 kg falls 2.5 m on to a pile of 100 kg, and stays on it. Find their speed and the share of the energy lost.',
    'stick=1&name1=hammer&name2=pile&m1=400&m2=100&ux2=0&drop1=2.5',
    { 'v1.speed': 5.6, 'energy.lost/energy.before': 0.2 },
  ],
];

export const WORDED = QUESTIONS.map(([name, keys, expected]) => ({
  name,
  link: `page=impact&${keys}&find=${Object.keys(expected).join(',')}`,
  expected,
}));
