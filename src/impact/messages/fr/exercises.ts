import { de, que } from '../../../language/fr/elision.ts';
import type { impactExercises as english } from '../en/exercises.ts';

export const impactExercises: typeof english = {
  kinds: {
    sphere: (pair, isOblique, sticks) =>
      `${pair} subissent un choc ${isOblique ? 'oblique' : 'direct'}${sticks ? ' et ne font plus qu’un' : ''}.`,
    wall: (who, isOblique, sticks) =>
      `${who} heurte ${isOblique ? 'obliquement' : 'perpendiculairement'} un mur fixe${sticks ? ' et y adhère' : ''}.`,
  },
  has: (who, facts) => `${who} a ${facts}.`,
  rests: (who, facts) => `${who} est d’abord immobile${facts && `, et a ${facts}`}.`,
  when: { before: 'avant le choc', after: 'après le choc' },
  whenBursting: { before: 'avant l’éclatement', after: 'après l’éclatement' },
  floor: (who) => `${who} rebondit verticalement sur un sol fixe.`,
  ceiling: (who) => `${who} rebondit verticalement sur un plafond fixe.`,
  comesBack: (who) => `${who} redescend par le même chemin.`,
  released: (energy) => `L’énergie cinétique augmente de ${energy}.`,
  legs: {
    drop: (who, height, speed, isUpright) =>
      `Auparavant, ${who} ${isUpright ? 'tombe' : 'descend sans frottement'}${height && ` d’une hauteur de ${height}`}, ${speed ? `avec une vitesse initiale de ${speed}` : 'sans vitesse initiale'}.`,
    rise: (who, height) =>
      `Ensuite, ${who} monte librement ${height ? `d’une hauteur de ${height}` : 'aussi haut que possible'}.`,
    slide: (who, distance, stops) =>
      `Ensuite, ${who} glisse${distance && ` sur ${distance}`}${stops ? ' jusqu’à l’arrêt,' : ''} sur un sol horizontal rugueux.`,
    mu: (mu) => `Le coefficient de frottement vaut ${mu}.`,
    g: (g) => `L’accélération de la pesanteur vaut ${g}.`,
  },
  positive: {
    down: 'Le sens positif est vers le bas.',
    before: (who) => `Au départ, ${who} va dans le sens positif.`,
    after: (who) => `Ensuite, ${who} va dans le sens positif.`,
  },
  // "Une masse de 3 kg", but "une masse km".
  bare: (value) => (/\d\s\p{L}/u.test(value) ? `de ${value}` : value),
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
  e: (e) => `Le coefficient de restitution est ${e}.`,
  impulse: (size) => `La norme de l’impulsion est ${size}.`,
  lasts: (time) => `Le contact dure ${time}.`,
  force: (size) => `La force moyenne vaut ${size}.`,
  travel: (who, distance) => `${who} a parcouru ${distance} depuis son dernier choc.`,
  slant: {
    line: (angle) => `faisant un angle de ${angle} avec la ligne des centres`,
    wall: (angle) => `faisant un angle de ${angle} avec le mur`,
  },
  side: { sphere: (side) => `La nouvelle sphère est ${side}.`, wall: (side) => `Le mur est ${side}.` },
  sides: { left: 'à gauche', right: 'à droite' },
  joined: (who) => `Les deux ne font plus qu’un, nommé ${who}.`,
  fact: (fact) => `On sait ${que(fact)}.`,
  untrue: (claim) => `l’affirmation « ${claim} » est fausse`,
  undecided: (claim) => `l’affirmation « ${claim} » dépend des lettres`,
  about: 'environ',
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
    owner: (who, when) => `${de(who)} ${when}`,
    shared: 'de l’ensemble après le choc',
    velocity: (symbol, owner) => `La vitesse ${symbol && `${symbol} `}${owner}`,
    component: (axis, owner) => `La composante ${axis} de la vitesse ${owner}`,
    speed: (owner) => `La norme de la vitesse ${owner}`,
    heading: {
      axis: (owner) => `La direction ${owner}, depuis l’axe des x (de 0° à 360°)`,
      bearing: (owner) => `Le cap ${owner}`,
    },
    mass: (who) => `La masse ${de(who)}`,
    deflection: (who) => `L’angle de déviation ${de(who)}`,
    whether: (claim) => `Est-il vrai ${que(claim)} ?`,
    value: (letter) => `La valeur de ${letter}`,
    overOthers: (label) => `${label} : toutes les valeurs possibles, quand les autres lettres varient`,
    again: (pair) => `Y aura-t-il un nouveau choc entre ${pair} ?`,
    e: 'Le coefficient de restitution e',
    'wall.angle': 'L’angle aigu avec le mur après le rebond',
    impulse: 'La norme I de l’impulsion',
    force: 'La norme F de la force moyenne',
    'energy.before': 'L’énergie cinétique avant le choc',
    'energy.after': 'L’énergie cinétique après le choc',
    'energy.lost': 'L’énergie cinétique dissipée',
  },
};
