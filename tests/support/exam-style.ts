// Questions in the style of exam papers, each with answers worked out by hand from the laws.

const line = 'ux2=0&i2carry=2';

/** Sphere 2 sets off at 6 m/s over rough ground, towards a wall. */
const ROUGH = `m1=2&m2=1&ux1=6&e=1/2&legs=slide2&mu=0.5&${line}&i2with=wall&i2e=1/2`;

/** A link, and for each entry of its `find` a number, a list of them, a range, a word or a formula. */
export const EXAM_STYLE = [
  ['m1=m&m2=M&ux1=u&ux2=0&e=e&find=v1.x,energy.lost', 'u*(m-e*M)/(m+M)', 'm*M*u^2*(1-e^2)/(2*(m+M))'],
  ['m1=m&m2=km&ux1=u&ux2=0&e=e&fact1=stops1&find=e,letter.k', '1/k', '[1,Infinity)'],
  ['m1=m&m2=km&ux1=u&ux2=0&e=e&fact1=stops1&find=letter.k,e', '1/e', '(0,1]'],
  ['m1=m&m2=km&ux1=u&ux2=0&e=e&fact1=turns1&find=letter.k', '(1,Infinity)'],
  ['m1=2m&m2=3m&ux1=2u&ux2=-u&fact1=turns1&fact2=turns2&find=e', '(0.1111111111111111,1]'],
  [`m1=m&m2=m&ux1=u&e=e&${line}&i2m2=m&i2ux2=0&i2e=e&find=i2.v1.x,i2.again`, 'u*(1-e^2)/4', 'depends'],
  [`m1=m&m2=m&ux1=u&e=e&${line}&i2m2=m&i2ux2=0&i2e=e&fact1=i2.again&find=e`, '[0,1)'],
  [`m1=m&m2=rm&ux1=u&e=1&${line}&i2m2=m&i2ux2=0&i2e=1&fact1=i2.done&find=letter.r`, '[1,Infinity)'],
  [`m1=4m&m2=m&ux1=u&e=e&${line}&i2with=wall&i2e=2e&find=e`, '[0,0.5]'],
  [
    `m1=m&m2=m&ux1=u&e=e&${line}&i2with=wall&i2e=e&i2travel=d&i3with=partner&find=i3.travel`,
    '2*d*e^2/(1+e^2)',
  ],
  ['m1=3&m2=1&ux1=4&ux2=0&fact1=energy.lost:is:4.5&find=e', 0.5],
  ['m1=3&m2=1&ux1=4&ux2=0&fact1=energy.lost:atleast:4.5 J&find=e', '[0,0.5]'],
  ['m1=m&m2=2m&ux1=u&ux2=0&fact1=v2.speed:is:2:v1.speed&find=e', [0.2, 1]],
  ['m1=m&m2=km&ux1=3u&ux2=-u&stick=1&fact1=v1.speed:is:u/2&find=letter.k', [5 / 3, 7]],
  [
    'with=wall&wx=1&uspeed1=u&uslant1=α&e=e&find=v1.speed,wall.angle.tan',
    'u*sqrt(cos(α)^2+e^2*sin(α)^2)',
    'e*tan(α)',
  ],
  ['with=wall&wx=1&uslant1=α&e=e&fact1=deflection1:is:90&find=letter.α', 'atan(1/sqrt(e))'],
  ['with=wall&wx=1&uslant1=60&vslant1=30&find=e', 1 / 3],
  [
    'm1=m&m2=m&uspeed1=u&uslant1=60&uspeed2=u&uslant2=60&e=1/2&find=v1.speed,energy.lost',
    'u*sqrt(13)/4',
    '3*m*u^2/16',
  ],
  ['m1=m&m2=m&uspeed1=u&uangle1=θ&ux2=0&cx=1&e=1&find=between', 90],
  ['m1=m&m2=2m&uspeed1=u&uangle1=θ&ux2=0&cx=1&e=e&fact1=deflection1:over:90&find=e', '(0.5,1]'],
  [
    'm1=1&m2=2&ux1=5&ux2=0&e=1/2&vangle1=40&find=v1.speed,line.angle',
    5 * Math.cos((40 * Math.PI) / 180),
    310,
  ],
  ['m1=m&m2=m&ux1=ai+bj&ux2=0&cx=1&e=e&find=v1.x,v1.y', 'a*(1-e)/2', 'b'],
  ['m1=2&m2=3&ux1=3i+kj&ux2=-i+2j&cx=1&e=1/2&fact1=deflection1:is:90&find=letter.k', Math.sqrt(1.8)],
  ['m1=m&m2=m&uspeed1=u&uangle1=0&ux2=0&vangle1=θ&vangle2=-α&find=v1.speed', 'u*sin(α)/sin(θ+α)'],
  [
    'm1=4m&m2=m&uspeed1=u&uangle1=0&ux2=0&e=1&vangle1=θ&find=letter.θ',
    `(0,${(Math.asin(1 / 4) * 180) / Math.PI}]`,
  ],
  [
    `m1=m&m2=m&ux1=u&e=e&${line}&i2m2=m&i2ux2=0&i2e=e&i3with=partner&i3e=e&fact1=i3.done&find=e`,
    `[${3 - Math.sqrt(8)},1)`,
  ],
  ['with=wall&ux1=u&e=e&i2with=wall&i2e=e&i2travel=d&i3with=wall&find=i3.time', 'd*(1+e)/(u*e^2)'],
  ['m1=2&m2=3&ux1=5&ux2=0&e=0.5&force=900&find=lasts,momentum2.after.size', 0.01, 9],
  [`m1=1&m2=1&ux1=u&e=1/2&${line}&i2with=wall&i2e=1/3&i2vx1=-1&find=letter.u,v1.x`, 4, 1],
  [
    'm1=m&m2=m&ux1=u&ux2=0&e=e&i2carry=2&i2m2=m&i2ux2=0&i2e=e&i3carry=2&i3m2=m&i3ux2=0&i3e=e&fact1=i3.v2.x:is:u/2&find=e',
    Math.cbrt(4) - 1,
  ],
  [
    `${ROUGH}&i2travel=2&find=i2.u1.speed,i2.v1.x,i2.time`,
    Math.sqrt(16.4),
    -Math.sqrt(4.1),
    (6 - Math.sqrt(16.4)) / 4.9,
  ],
  [`${ROUGH}&i2vx1=-2&find=i2.travel,i2.time`, 20 / 9.8, 2 / 4.9],
  [`${ROUGH}&i2travel=0.0002&units=km&find=i2.u1.speed`, Math.sqrt(36 - 9.8 * 0.2 * 3.6 ** 2)],
  [
    'with=wall&drop1=2.5&e=0.6&i2with=wall&i2e=0.6&find=i2.u1.x,i2.rise1,i2.time,i2.travel',
    4.2,
    0.324,
    6 / 7,
    1.8,
  ],
  ['with=wall&drop1=250&units=cm&e=0.6&i2with=wall&i2travel=180&find=i2.time', 6 / 7],
  [
    'with=wall&drop1=h&g=g&e=e&i2with=wall&i2e=e&i3with=wall&i3e=e&find=i3.rise1,i3.time',
    'e^6*h',
    '2*e*(1+e)*sqrt(2*h/g)',
  ],
  [
    'with=wall&drop1=2&e=0.8&i2with=wall&i2side=left&i2e=0.5&i2travel=1&i3with=wall&i3e=0.8&find=i2.u1.x,i2.time,i3.rise1',
    -Math.sqrt(5.488),
    (Math.sqrt(25.088) - Math.sqrt(5.488)) / 9.8,
    0.6848,
  ],
  [`m1=1&m2=1&ux1=3&e=1&legs=rise2&${line}&i2m2=2&i2ux2=0&i2e=1&find=i2.u1.x,i2.v2.x`, -3, -2],
];
