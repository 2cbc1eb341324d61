import type { quantities as english } from '../en/quantities.ts';

export const quantities: typeof english = {
  a: { name: 'a', label: 'Le coefficient a' },
  b: { name: 'b', label: 'Le coefficient b' },
  c: { name: 'c', label: 'Le coefficient c' },
  delta: { name: 'Δ', label: 'Le discriminant Δ' },
  outcome: { name: 'Conclusion', label: 'Que se passe-t-il ?' },
  t0: { name: 't₀', label: 'L’instant t₀ du choc', result: 'Instant du choc' },
  normal: { name: 'n', label: 'Le vecteur normal unitaire n' },
  after1: { name: 'v′₁', label: 'La nouvelle vitesse de la sphère 1' },
  after2: { name: 'v′₂', label: 'La nouvelle vitesse de la sphère 2' },
  final1: { name: 'F₁', label: 'La position de la sphère 1 à t = 1', result: 'Arrivée de la sphère 1' },
  impulse: { name: 'j', label: 'L’impulsion j', result: 'Impulsion' },
  lost: { name: 'E − E′', label: 'L’énergie cinétique dissipée', result: 'Énergie dissipée' },
  entry: { name: 't₁', label: 'Le début du contact' },
  exit: { name: 't₂', label: 'La fin du contact' },
  caught: { name: 'Jeu', label: 'Le jeu détecte-t-il le choc ?' },
  enough: {
    name: 'plus petit N',
    label: 'Le plus petit nombre de sous-pas tel qu’aucun ne dure plus que le contact',
  },
  p1: { name: 'P₁', label: 'La position du centre 1 au moment du choc', result: 'Centre 1 au choc' },
  w: { name: 'w', label: 'La vitesse relative w = v₁ − v₂' },
  'w.speed': { name: '‖w‖', label: 'La norme de la vitesse relative v₁ − v₂', result: 'Vitesse relative' },
  'w.angle': { name: 'θ', label: 'L’angle de v₁ − v₂ avec l’axe des x, de 0° à 360°', result: 'Son angle' },
  'w.bearing': { name: 'θ', label: 'Le cap de v₁ − v₂', result: 'Son cap' },
  'closest.t': {
    name: 'au plus près à t',
    label: 'L’instant où les centres sont au plus près, sans tenir compte d’un rebond',
    result: 'Au plus près à',
  },
  'closest.distance': {
    name: 'distance minimale',
    label: 'La distance minimale entre les centres, sans tenir compte d’un rebond',
    result: 'Entre les centres',
  },
  'within.from': { name: 'à portée dès t', label: 'Le premier instant à portée', result: 'À portée dès' },
  'within.to': {
    name: 'à portée jusqu’à t',
    label: 'Le dernier instant à portée',
    result: 'À portée jusqu’à',
  },
};
