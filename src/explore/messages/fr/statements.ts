import { de } from '../../../language/fr/elision.ts';
import type { statements as english } from '../en/statements.ts';

/** "part de (0 ; 0)", or for a range and bearing "se trouve à 12 km… et part". */
export const departure = (place: string): string =>
  place.startsWith('en ') ? `part de ${place.slice(3)}` : `se trouve ${place} et part`;

export const statements: typeof english = {
  who: (sphere) => `la sphère ${sphere}`,
  at: (place) => `en ${place}`,
  sighted: {
    bearing: (range, angle, from) =>
      `à ${range || 'une certaine distance'}, au relèvement ${angle} depuis ${from},`,
    axis: (range, angle, from) =>
      `à ${range || 'une certaine distance'}, à ${angle} de l’axe des x depuis ${from},`,
  },
  atTime: (time) => ` à ${time}`,
  atRest: (who, place, radius) => `${who}, de rayon ${radius}, est immobile ${place.replace(/,$/, '')}.`,
  moving: (who, place, motion, radius) => `${who}, de rayon ${radius}, ${departure(place)} ${motion}.`,
  clock: (time) => `Il est ${time} à t = 0.`,
  steers: (who, target) =>
    `${who.replace(/^l(?=[ae] )/, 'L')} choisit son cap pour rejoindre ${target} ou, à défaut, s’en approcher au plus près.`,
  sooner: 'Entre deux caps possibles, on prend le plus rapide.',
  numbered: (first, second) => `Dans les symboles, 1 désigne ${first} et 2 désigne ${second}.`,
  labels: {
    after1: (who) => `La nouvelle vitesse ${de(who)}`,
    after2: (who) => `La nouvelle vitesse ${de(who)}`,
    final1: (who) => `La position ${de(who)} à la fin de la durée`,
    p1: (who) => `La position ${de(who)} à la rencontre`,
    'course.angle': (who) => `Le cap que doit suivre ${who}`,
    'course.run': (who) => `La distance alors parcourue par ${who}`,
  },
  courseTimes: { meets: 'L’instant de la rencontre', passes: 'L’instant où la distance est minimale' },
  motion: {
    components: (velocity) => `avec la vitesse ${velocity}`,
    angle: (speed, angle) => `à la vitesse de ${speed}, à ${angle} de l’axe des x`,
    bearing: (speed, angle) => `à la vitesse de ${speed}, au cap ${angle}`,
    course: (speed) => `à la vitesse de ${speed}, avec un cap à déterminer`,
    direction: (speed, direction) => `à la vitesse de ${speed}, dans la direction ${direction}`,
  },
  yDown: 'L’axe des y est dirigé vers le bas.',
  north: 'Le nord est en haut et l’axe des x est dirigé vers l’est.',
  until: (duration) => `Le temps va de t = 0 à t = ${duration}.`,
  range: (distance) => `On est à portée tant que les centres sont distants d’au plus L = ${distance}.`,
  fixed: (fixed, moving) => `Comme ${fixed} est fixe, ${moving} rebondit dessus comme sur un miroir.`,
  mirrors: 'Chacune rebondit sur l’autre comme sur un miroir fixe.',
  masses: (first, second, e) =>
    `Les masses valent ${first} et ${second}, et le coefficient de restitution est e = ${e}.`,
  sampled: (count) =>
    `Un jeu les déplace en N sous-pas égaux, avec N = ${count}, et teste le contact après chacun. Un simple contact, sans chevauchement, est détecté.`,
  tasks: {
    when: 'Calculer $a$, $b$ et $c$. Y a-t-il un choc pendant ce pas ? Si oui, déterminer son instant $t₀$ ; sinon, justifier.',
    bounce:
      'Déterminer l’instant $t₀$ du choc et le vecteur normal unitaire $n$, dirigé du centre 2 vers le centre 1. En déduire la nouvelle vitesse de la sphère 1 et sa position à $t = 1$.',
    momentum:
      'Déterminer l’instant $t₀$ du choc, le vecteur normal unitaire $n$ (dirigé du centre 2 vers le centre 1) et l’impulsion $I$. En déduire les deux nouvelles vitesses et l’énergie cinétique dissipée.',
    tunnelling:
      'Sans tenir compte du rebond, quand le contact commence-t-il et finit-il ? Le jeu le détecte-t-il ? Combien faut-il de sous-pas, au minimum, pour qu’aucun ne dure plus longtemps que le contact ?',
    meeting: 'Se rencontrent-ils ? Si oui, déterminer quand et où ; sinon, justifier.',
  },
};
