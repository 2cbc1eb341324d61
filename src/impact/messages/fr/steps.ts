import type { steps as english } from '../en/steps.ts';

const step = (title: string, reason: string) => ({ title, reason });
const times = (count: string) => (count ? `${count} fois ` : '');

export const steps: typeof english = {
  signs: step(
    'Choisir un sens positif',
    'Le sens positif est vers la droite : une vitesse vers la gauche a un signe moins.',
  ),
  line: 'La ligne des centres',
  wall: 'Le mur',
  lineIs: {
    given: 'La ligne des centres est donnée.',
    change: 'L’impulsion agit selon la ligne des centres, qui suit donc la variation d’une vitesse.',
    assumed: 'La ligne des centres n’est pas donnée : on la prend selon l’axe des x.',
  },
  wallIs: {
    given: 'La direction du mur est donnée.',
    change: 'Le mur est perpendiculaire à la variation de la vitesse.',
    assumed: 'La direction du mur n’est pas donnée : on le prend perpendiculaire à l’axe des x.',
  },
  lineUnits: 'Le vecteur unitaire $n$ la dirige, et le second lui est perpendiculaire.',
  wallUnits: 'Le vecteur unitaire $n$ entre dans le mur, et le second le longe.',
  alongX: 'L’impulsion n’agit que selon x.',
  inComponents: 'La quantité de mouvement est un vecteur : on travaille sur ses composantes x et y.',
  resolve: 'Décomposer',
  byDotProducts: 'Le produit scalaire par un vecteur unitaire donne la composante dans sa direction.',
  smooth: step(
    'Perpendiculairement à la ligne des centres',
    'Les sphères sont lisses : ces composantes ne changent pas.',
  ),
  smoothWall: step('Le long du mur', 'Le mur est lisse : cette composante ne change pas.'),
  momentum: 'Conservation de la quantité de mouvement',
  momentumKept: 'Le total selon la ligne des centres est le même avant et après.',
  momentumSticking: 'Le total est le même avant et après, quand elles ne font plus qu’un.',
  restitution: step(
    'Loi de restitution de Newton',
    'La vitesse d’éloignement vaut $e$ fois la vitesse d’approche.',
  ),
  restitutionWall: step(
    'Loi de restitution de Newton',
    'La sphère s’éloigne du mur à $e$ fois sa vitesse d’approche.',
  ),
  asOne: step('Une vitesse commune après le choc', 'Des corps collés ont la même vitesse.'),
  impulse: (sphere) => `Impulsion sur la sphère ${sphere}`,
  impulseIs: 'Une impulsion est la variation de quantité de mouvement qu’elle cause.',
  inMetres: 'Le dernier facteur convertit les vitesses en m/s.',
  impulseSize: step('Norme de l’impulsion', 'On applique le théorème de Pythagore à ses deux composantes.'),
  direction: (sphere) =>
    step(
      `Direction de la sphère ${sphere}`,
      'Son angle $α$ avec le premier axe de décomposition lie ses deux composantes.',
    ),
  speed: (sphere) =>
    step(
      `Norme de la vitesse de la sphère ${sphere}`,
      'Des deux racines, on garde celle qui convient à un choc.',
    ),
  subtract: (count) =>
    step('Éliminer une inconnue', `On soustrait ${times(count)}l’équation (2) de l’équation (1).`),
  add: (count) => step('Éliminer une inconnue', `On ajoute ${times(count)}l’équation (2) à l’équation (1).`),
  substitute: step('Substituer', 'On reporte cette valeur dans l’équation (2).'),
  together: step('Résoudre le système', 'Ces valeurs vérifient toutes les équations numérotées.'),
  fails: 'Avec ces valeurs, cette égalité est impossible.',
  recombine: 'Recomposer',
  recombined: 'Les deux composantes donnent la vitesse, sa norme et sa direction.',
  anglesAre: {
    axis: 'Les angles vont de l’axe des x vers l’axe des y.',
    bearing: 'Les caps se comptent depuis le nord, dans le sens horaire.',
  },
  inWords: 'Lire les signes',
  again: 'Y aura-t-il un nouveau choc ?',
  force: step('Force moyenne', 'L’impulsion, divisée par la durée du contact.'),
  energy: step('Énergie cinétique', 'On additionne les $½mv²$ avant et après.'),
};
