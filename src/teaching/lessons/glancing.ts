import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';
import { impactStage, storyWith } from './impact-stage.ts';

const CUSHION = { with: 'wall', wx: 1, ux1: 3, uy1: -8, e: 0.5 };
const ANY_CUSHION = { ...CUSHION, uy1: -6, e: 'e', find: 'v1.slant.tan' };
const PAIR = { name1: 'A', name2: 'B', m1: 2, m2: 2, ux1: 4, uy1: 3, ux2: 0, cx: 1, e: 0.5 };
const ASKING = { reveal: REVEAL.nothing, working: 'once done' } as const;

export const glancing = (): Lesson => ({
  minutes: 45,
  picturedStep: 6,
  en: {
    title: 'Glancing blows',
    summary: 'Split each velocity in two. One part bounces, and the other does not notice.',
  },
  fr: {
    title: 'Les chocs obliques',
    summary: 'Décomposez chaque vitesse. Une composante rebondit, et l’autre ne s’aperçoit de rien.',
  },
  steps: [
    {
      id: 'whichPart',
      stage: impactStage({ ...CUSHION, ux1: 5, uy1: -6 }),
      ...ASKING,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'A smooth wall',
        body: 'A ball meets a smooth wall. It moves at 5 m/s along the wall, and at 6 m/s towards it. The restitution is 0.5.',
        prompt: 'Which of these two parts does the impact change?',
        options: ['Both', 'Only the part towards the wall', 'Only the part along the wall'],
        hint: 'With no friction, in which direction can the wall push?',
        mistakes: [
          'To slow the ball along the wall would take friction, and the wall is smooth.',
          '',
          'Then the ball would go on into the wall.',
        ],
        explanation:
          'A smooth wall pushes only at right angles to itself. Along the wall there is no force, and so no change.',
      },
      fr: {
        title: 'Un mur lisse',
        body: 'Une balle atteint un mur lisse. Elle avance à 5 m/s le long du mur, et à 6 m/s vers lui. La restitution vaut 0,5.',
        prompt: 'Laquelle de ces deux composantes le choc change-t-il ?',
        options: ['Les deux', 'Seulement celle qui va vers le mur', 'Seulement celle qui longe le mur'],
        hint: 'Sans frottement, dans quelle direction le mur peut-il pousser ?',
        mistakes: [
          'Pour freiner la balle le long du mur, il faudrait un frottement, et le mur est lisse.',
          '',
          'La balle continuerait alors dans le mur.',
        ],
        explanation:
          'Un mur lisse ne pousse que perpendiculairement à lui-même. Le long du mur, il n’y a pas de force, donc pas de changement.',
      },
    },
    {
      id: 'speedOff',
      stage: impactStage({ ...CUSHION, find: 'v1.speed' }),
      ...ASKING,
      task: { kind: 'number', answer: 5, slips: [7, 4, 25, Math.sqrt(73) / 2], dimension: 'speed' },
      en: {
        title: 'The speed afterwards',
        body: 'Here is another ball. Its 3 m/s along the wall stays. Its 8 m/s towards it bounces as in a direct impact, with restitution 0.5.',
        prompt: 'At what speed does the ball leave?',
        hint: 'Find the part away from the wall, then use Pythagoras.',
        mistakes: [
          'The two parts are at right angles, so their sizes do not add.',
          'That is only the part away from the wall.',
          'That is the square of the speed.',
          'That halves the whole speed. Only one part of it is halved.',
        ],
        explanation: 'It leaves at 4 m/s away from the wall and 3 m/s along it: $√(16 + 9) = 5$ m/s.',
      },
      fr: {
        title: 'La vitesse après le choc',
        body: 'Voici une autre balle. Ses 3 m/s le long du mur restent. Ses 8 m/s vers le mur rebondissent comme dans un choc direct, avec une restitution de 0,5.',
        prompt: 'À quelle vitesse la balle repart-elle ?',
        hint: 'Trouvez la composante qui s’éloigne du mur, puis appliquez le théorème de Pythagore.',
        mistakes: [
          'Les deux composantes sont perpendiculaires : leurs valeurs ne s’ajoutent pas.',
          'Ce n’est que la composante qui s’éloigne du mur.',
          'C’est le carré de la vitesse.',
          'Vous avez divisé toute la vitesse par deux. Une seule composante doit l’être.',
        ],
        explanation: 'Elle s’éloigne du mur à 4 m/s et le longe à 3 m/s : $√(16 + 9) = 5$ m/s.',
      },
    },
    {
      id: 'noMirror',
      stage: impactStage({ ...CUSHION, ux1: 4, uy1: -4, find: 'v1.slant' }),
      ...ASKING,
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Like a mirror?',
        body: 'This ball comes in at 45° to the wall. The restitution is still 0.5.',
        prompt: 'At what angle to the wall does it leave?',
        options: ['At 45° again', 'At more than 45°', 'At less than 45°'],
        hint: 'Sketch the two parts of its velocity, before and after.',
        mistakes: [
          'That needs a perfect bounce. Here the part away from the wall is halved.',
          'That needs the part along the wall to shrink, and it does not.',
          '',
        ],
        explanation:
          'It goes as fast as before along the wall, and more slowly away from it, so its path is flatter. Only a perfect bounce is a mirror.',
      },
      fr: {
        title: 'Comme un miroir ?',
        body: 'Cette balle arrive à 45° du mur. La restitution vaut toujours 0,5.',
        prompt: 'Sous quel angle avec le mur repart-elle ?',
        options: ['Encore 45°', 'Plus de 45°', 'Moins de 45°'],
        hint: 'Dessinez les deux composantes de sa vitesse, avant et après.',
        mistakes: [
          'Il faudrait un rebond parfait. Ici, la composante qui s’éloigne du mur est divisée par deux.',
          'Il faudrait que la composante le long du mur diminue, et ce n’est pas le cas.',
          '',
        ],
        explanation:
          'Elle longe le mur aussi vite qu’avant, et s’en éloigne moins vite : sa trajectoire est plus rasante. Seul un rebond parfait se fait comme sur un miroir.',
      },
    },
    {
      id: 'tangent',
      stage: impactStage(ANY_CUSHION),
      ...ASKING,
      task: {
        kind: 'algebra',
        problem: storyWith(ANY_CUSHION),
        answer: '$2e$',
        slips: ['1/(2e)', '2/e', '6e'],
      },
      en: {
        title: 'A rule for the angle',
        body: 'A ball moves at 3 m/s along the wall and at 6 m/s towards it, so its angle $α$ to the wall has a tangent of 2. The restitution is $e$.',
        prompt: 'What is the tangent of the angle $β$ to the wall at which it leaves?',
        hint: 'Divide the part away from the wall by the part along it.',
        mistakes: [
          'That is for the angle to the normal. Turn the fraction over.',
          'The bounce multiplies by $e$; it does not divide.',
          'That is the part away from the wall. Divide it by the part along the wall.',
        ],
        explanation:
          'It is $6e/3$. At any speed, tan $β = e$ tan $α$. Move the slider for $e$, and watch the path flatten.',
      },
      fr: {
        title: 'Une règle pour l’angle',
        body: 'Une balle avance à 3 m/s le long du mur et à 6 m/s vers lui : la tangente de son angle $α$ avec le mur vaut 2. La restitution est $e$.',
        prompt: 'Que vaut la tangente de l’angle $β$ avec le mur sous lequel elle repart ?',
        hint: 'Divisez la composante qui s’éloigne du mur par celle qui le longe.',
        mistakes: [
          'C’est pour l’angle avec la normale. Inversez la fraction.',
          'Le rebond multiplie par $e$ ; il ne divise pas.',
          'C’est la composante qui s’éloigne du mur. Divisez-la par celle qui le longe.',
        ],
        explanation:
          'C’est $6e/3$. Quelle que soit la vitesse, tan $β = e$ tan $α$. Déplacez le curseur de $e$, et regardez la trajectoire s’aplatir.',
      },
    },
    {
      id: 'whichWay',
      stage: impactStage({ ...PAIR, ux1: 8, uy1: 5 }),
      ...ASKING,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Two spheres',
        body: 'A, moving at (8, 5) m/s, clips B, which is at rest. Both are smooth. As they touch, their line of centres lies along the x axis.',
        prompt: 'Which way does B move off?',
        options: [
          'The way that A was moving',
          'Along the line of centres',
          'At right angles to the line of centres',
        ],
        hint: 'Where they touch, each is a small smooth wall to the other.',
        mistakes: [
          'That would need A to drag B sideways, and there is no friction.',
          '',
          'No force acts in that direction.',
        ],
        explanation:
          'Smooth spheres push only along their line of centres. A snooker player aims by choosing that line.',
      },
      fr: {
        title: 'Deux sphères',
        body: 'A, de vitesse (8 ; 5) m/s, heurte de biais B, qui est immobile. Toutes deux sont lisses. Au contact, leur ligne des centres suit l’axe des x.',
        prompt: 'Dans quelle direction B part-elle ?',
        options: [
          'Dans celle que suivait A',
          'Le long de la ligne des centres',
          'Perpendiculairement à la ligne des centres',
        ],
        hint: 'Au point de contact, chacune est pour l’autre un petit mur lisse.',
        mistakes: [
          'Il faudrait que A entraîne B de côté, et il n’y a pas de frottement.',
          '',
          'Aucune force n’agit dans cette direction.',
        ],
        explanation:
          'Des sphères lisses ne se poussent que le long de leur ligne des centres. Au billard, on vise en choisissant cette ligne.',
      },
    },
    {
      id: 'alongTheLine',
      stage: impactStage({ ...PAIR, find: 'v2.speed' }),
      ...ASKING,
      task: { kind: 'number', answer: 3, slips: [3.75, 1, 2], dimension: 'speed' },
      en: {
        title: 'A direct impact in disguise',
        body: 'Now A arrives at (4, 3) m/s. Each sphere has a mass of 2 kg, and the restitution is 0.5. Along the line of centres, this is a direct impact at 4 m/s.',
        prompt: 'At what speed does B move off?',
        hint: 'Along the line, their velocities afterwards add up to 4, and differ by half of 4.',
        mistakes: [
          'That uses A’s whole speed, 5 m/s. Only its part along the line takes part.',
          'That is what A keeps along the line.',
          'That is the speed at which they separate.',
        ],
        explanation:
          'B leaves at (3, 0) m/s. A keeps 1 m/s along the line and all of its 3 m/s across it, and leaves at (1, 3) m/s.',
      },
      fr: {
        title: 'Un choc direct déguisé',
        body: 'Cette fois, A arrive à (4 ; 3) m/s. Chaque sphère a une masse de 2 kg, et la restitution vaut 0,5. Le long de la ligne des centres, c’est un choc direct à 4 m/s.',
        prompt: 'À quelle vitesse B part-elle ?',
        hint: 'Le long de la ligne, leurs vitesses après le choc ont pour somme 4, et pour différence la moitié de 4.',
        mistakes: [
          'Vous avez pris toute la vitesse de A, 5 m/s. Seule sa composante le long de la ligne intervient.',
          'C’est ce que A garde le long de la ligne.',
          'C’est leur vitesse d’éloignement.',
        ],
        explanation:
          'B part à (3 ; 0) m/s. A garde 1 m/s le long de la ligne et ses 3 m/s en travers : elle repart à (1 ; 3) m/s.',
      },
    },
    {
      id: 'glancingEnergy',
      stage: impactStage({ ...PAIR, find: 'energy.lost' }),
      ...ASKING,
      task: { kind: 'number', answer: 6, slips: [15, 19, 12.5], dimension: 'energy' },
      en: {
        title: 'Where the energy goes',
        body: 'A, of 2 kg, arrived at (4, 3) m/s and leaves at (1, 3) m/s. B, of 2 kg, leaves at (3, 0) m/s.',
        prompt: 'How much kinetic energy is lost?',
        hint: 'The square of a speed is the sum of the squares of its parts.',
        mistakes: [
          'That is what A loses. B takes some of it.',
          'That is the energy left.',
          'A restitution of 0.5 does not halve the energy. Work out each sphere’s.',
        ],
        explanation:
          '$25 − (10 + 9) = 6$ J. The motion across the line keeps all its energy, so a glancing blow loses less than a direct one.',
      },
      fr: {
        title: 'Où va l’énergie',
        body: 'A, de 2 kg, est arrivée à (4 ; 3) m/s et repart à (1 ; 3) m/s. B, de 2 kg, part à (3 ; 0) m/s.',
        prompt: 'Quelle énergie cinétique est dissipée ?',
        hint: 'Le carré d’une vitesse est la somme des carrés de ses composantes.',
        mistakes: [
          'C’est ce que perd A. B en reçoit une partie.',
          'C’est l’énergie qui reste.',
          'Une restitution de 0,5 ne divise pas l’énergie par deux. Calculez celle de chaque sphère.',
        ],
        explanation:
          '$25 − (10 + 9) = 6$ J. Le mouvement en travers de la ligne garde toute son énergie : un choc oblique en dissipe moins qu’un choc direct.',
      },
    },
    {
      id: 'squareTurn',
      stage: impactStage({
        with: 'wall',
        wx: 1,
        uspeed1: 'u',
        uslant1: 'α',
        e: '1/4',

        find: 'deflection1',
      }),
      ...ASKING,
      task: { kind: 'number', answer: 2, slips: [4, 0.5, 1] },
      en: {
        title: 'Working backwards',
        body: 'A ball meets a wall at an angle $α$ to it, with restitution $1/4$, and is turned through a right angle. So it leaves at $β$ = 90° − $α$ to the wall.',
        prompt: 'What is tan $α$?',
        hint: 'Use tan $β = e$ tan $α$. The tangents of two angles that add up to 90° multiply to 1.',
        mistakes: ['That is its square.', 'That is tan $β$.', 'That is for a perfect bounce, at 45°.'],
        explanation:
          'With $T$ for tan $α$, the rule says $1/T = T/4$, so $T = 2$. A fact about the outcome has settled an unknown angle. Slide $α$ to 63°, and play.',
      },
      fr: {
        title: 'À rebours',
        body: 'Une balle atteint un mur sous un angle $α$ avec lui, avec une restitution de $1/4$, et dévie d’un angle droit. Elle repart donc sous l’angle $β$ = 90° − $α$.',
        prompt: 'Que vaut tan $α$ ?',
        hint: 'Utilisez tan $β = e$ tan $α$. Les tangentes de deux angles complémentaires ont pour produit 1.',
        mistakes: ['C’est son carré.', 'C’est tan $β$.', 'C’est pour un rebond parfait, à 45°.'],
        explanation:
          'En posant $T$ = tan $α$, la règle donne $1/T = T/4$, d’où $T = 2$. Un fait sur l’issue du choc a fixé un angle inconnu. Réglez $α$ sur 63°, et lancez le mouvement.',
      },
    },
  ],
});
