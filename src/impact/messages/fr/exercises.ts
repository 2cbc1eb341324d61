import type { impactExercises as english } from '../en/exercises.ts';

export const impactExercises: typeof english = {
  kinds: {
    sphere: (one, other, isOblique, sticks) =>
      `Les sphères ${one} et ${other} subissent un choc ${isOblique ? 'oblique' : 'direct'}${sticks ? ' et restent collées' : ''}.`,
    wall: (sphere, _other, isOblique, sticks) =>
      `La sphère ${sphere} heurte ${isOblique ? 'obliquement' : 'perpendiculairement'} un mur fixe${sticks ? ' et y reste collée' : ''}.`,
  },
  has: (sphere, facts) => `La sphère ${sphere} a ${facts}.`,
  when: { before: 'avant le choc', after: 'après le choc' },
  mass: (mass) => `une masse ${mass}`,
  velocity: (velocity, when) => `une vitesse ${velocity} ${when}`,
  speed: (speed, heading, when) => `une vitesse de norme ${speed}${heading && ` ${heading}`} ${when}`,
  direction: (heading, when) => `une vitesse ${heading} ${when}`,
  heading: { axis: (angle) => `à ${angle} de l’axe des x`, bearing: (angle) => `au cap ${angle}` },
  along: (direction) => `dans la direction de ${direction}`,
  line: (direction) => `La ligne des centres est dirigée par le vecteur ${direction}.`,
  wall: (direction) => `Le mur est dirigé par le vecteur ${direction}.`,
  assumed: {
    line: 'La ligne des centres est parallèle à l’axe des x.',
    wall: 'Le mur est parallèle à l’axe des y.',
  },
  e: (e) => `Le coefficient de restitution est e = ${e}.`,
  impulse: (size) => `La norme de l’impulsion est ${size}.`,
  lasts: (time) => `Le contact dure ${time}.`,
  names: {
    e: 'e',
    'wall.angle': 'β',
    impulse: 'I',
    force: 'F',
    'energy.before': 'énergie avant',
    'energy.after': 'énergie après',
    'energy.lost': 'énergie dissipée',
  },
  labels: {
    owner: (sphere, isBefore) => `de la sphère ${sphere} ${isBefore ? 'avant' : 'après'} le choc`,
    shared: 'de l’ensemble après le choc',
    velocity: (symbol, owner) => `La vitesse ${symbol} ${owner}`,
    component: (axis, owner) => `La composante ${axis} de la vitesse ${owner}`,
    speed: (owner) => `La norme de la vitesse ${owner}`,
    heading: {
      axis: (owner) => `La direction ${owner}, depuis l’axe des x (de 0° à 360°)`,
      bearing: (owner) => `Le cap ${owner}`,
    },
    mass: (sphere) => `La masse de la sphère ${sphere}`,
    deflection: (sphere) => `L’angle de déviation de la sphère ${sphere}`,
    again: (one, other) => `Les sphères ${one} et ${other} se rencontreront-elles de nouveau ?`,
    e: 'Le coefficient de restitution e',
    'wall.angle': 'L’angle aigu avec le mur après le rebond',
    impulse: 'La norme I de l’impulsion',
    force: 'La norme F de la force moyenne',
    'energy.before': 'L’énergie cinétique avant le choc',
    'energy.after': 'L’énergie cinétique après le choc',
    'energy.lost': 'L’énergie cinétique dissipée',
  },
};
