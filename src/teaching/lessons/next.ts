import { BOARD } from '../../explore/examples.ts';
import type { Edit } from '../../explore/fields.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';

const MIRROR: Edit = { ...BOARD, coords: 'physics' };
const IMPULSE: Edit = { ...MIRROR, model: 'impulse' };

export const next = (): Lesson => ({
  minutes: 45,
  picturedStep: 4,
  en: { title: 'What happens next?', summary: 'The dot product, the mirror, momentum and energy.' },
  fr: { title: 'Et après le choc ?', summary: 'Produit scalaire, miroir, quantité de mouvement et énergie.' },
  steps: [
    {
      id: 'projection',
      values: { ...MIRROR, vx1: 5 },
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      task: { kind: 'number', answer: -4, slips: [4, -7, -3], dimension: 'speed' },
      en: {
        title: 'How much goes along n?',
        body: 'At impact, the unit normal from centre 2 to centre 1 is $n = (−0.8, −0.6)$. Sphere 1 arrives with $v = (5, 0)$. The dot product $v·n$ measures the part of $v$ along $n$.',
        prompt: 'What is $v·n$?',
        hint: 'Multiply x by x and y by y, then add.',
        mistakes: [
          'Keep the sign: $v$ and $n$ make an obtuse angle.',
          'The 5 multiplies only the x coordinate; $v$ has no y part.',
          'That pairs x with y. Multiply x by x.',
        ],
        explanation:
          '$v·n = −4$: sphere 1 moves at 4 m/s against $n$, into sphere 2. Its other part, 3 m/s, slides along the tangent.',
      },
      fr: {
        title: 'La composante selon n',
        body: 'Au moment du choc, le vecteur normal unitaire, dirigé du centre 2 vers le centre 1, est $n = (−0,8 ; −0,6)$. La sphère 1 arrive à la vitesse $v = (5 ; 0)$. Le produit scalaire $v·n$ donne la composante de $v$ selon $n$.',
        prompt: 'Que vaut $v·n$ ?',
        hint: 'Multipliez les abscisses entre elles, puis les ordonnées, et additionnez.',
        mistakes: [
          'Gardez le signe : $v$ et $n$ forment un angle obtus.',
          'Le 5 ne multiplie que l’abscisse ; l’ordonnée de $v$ est nulle.',
          'Vous avez multiplié une abscisse par une ordonnée.',
        ],
        explanation:
          '$v·n = −4$ : la sphère 1 fonce sur la sphère 2 à 4 m/s, dans le sens opposé à $n$. Sa composante tangentielle vaut 3 m/s.',
      },
    },
    {
      id: 'mirror',
      values: MIRROR,
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      spotlight: 'mirror',
      task: { kind: 'number', answer: -2.8, slips: [3.6, 22.8, -10], dimension: 'speed' },
      en: {
        title: 'The mirror',
        body: 'A fixed obstacle reverses the part along $n$ and keeps the rest: $v′ = v − 2(v·n)n$. Here $v = (10, 0)$, $v·n = −8$ and $n = (−0.8, −0.6)$.',
        prompt: 'What is the x coordinate of $v′$?',
        hint: 'Work out $10 − 2 × (−8) × (−0.8)$.',
        mistakes: [
          'That only removes the part along $n$. Subtract it twice to reverse it.',
          'There are three minus signs in $−2 × (−8) × (−0.8)$, so it is negative.',
          'Only the part along $n$ is reversed, not the whole velocity.',
        ],
        explanation: '$v′ = (−2.8, −9.6)$. The speed is still 10, and the angle out equals the angle in.',
      },
      fr: {
        title: 'Le miroir',
        body: 'Un obstacle fixe change le sens de la composante normale et conserve la composante tangentielle : $v′ = v − 2(v·n)n$. Ici $v = (10 ; 0)$, $v·n = −8$ et $n = (−0,8 ; −0,6)$.',
        prompt: 'Quelle est l’abscisse de $v′$ ?',
        hint: 'Calculez $10 − 2 × (−8) × (−0,8)$.',
        mistakes: [
          'Vous avez seulement supprimé la composante normale. Retranchez-la deux fois pour changer son sens.',
          'Le produit $−2 × (−8) × (−0,8)$ a trois facteurs négatifs : il est donc négatif.',
          'Seule la composante normale change de sens, pas toute la vitesse.',
        ],
        explanation:
          '$v′ = (−2,8 ; −9,6)$. Sa norme vaut toujours 10, et l’angle de réflexion est égal à l’angle d’incidence.',
      },
    },
    {
      id: 'straightBack',
      values: { ...MIRROR, y2: 6 },
      display: { tab: 'bounce' },
      task: {
        kind: 'goal',
        controls: ['vx1', 'vy1'],
        range: { min: 0, max: 12 },
        slips: [
          ['outcome', 'not in', ['hit', 'graze']],
          ['offCentre', '>', 0],
        ],
        solution: { vx1: 8, vy1: 6 },
      },
      en: {
        title: 'Straight back',
        body: 'Sphere 2 is fixed at $(8, 6)$. A mirror keeps whatever part of the velocity lies along the tangent.',
        prompt: 'Aim sphere 1 so that it bounces straight back the way it came.',
        hint: 'The velocity must have no part along the tangent. Where must it point?',
        mistakes: [
          'There is no impact yet. Aim at sphere 2, and far enough to reach it.',
          'It hits off centre, so part of its velocity slides along the tangent.',
        ],
        explanation:
          'Aimed at the centre, the whole velocity lies along $n$, so all of it is reversed: $v′ = −v$.',
      },
      fr: {
        title: 'Retour à l’envoyeur',
        body: 'La sphère 2 est fixe, en $(8 ; 6)$. Un miroir conserve la composante tangentielle de la vitesse.',
        prompt: 'Visez pour que la sphère 1 revienne exactement sur ses pas.',
        hint: 'La vitesse ne doit avoir aucune composante tangentielle. Vers quel point doit-elle être dirigée ?',
        mistakes: [
          'Pas encore de choc. Visez la sphère 2, assez loin pour l’atteindre.',
          'Le choc est décentré : la vitesse a une composante tangentielle.',
        ],
        explanation:
          'Quand on vise le centre, la vitesse est colinéaire à $n$ : elle change simplement de sens, et $v′ = −v$.',
      },
    },
    {
      id: 'rightAngle',
      values: IMPULSE,
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      spotlight: 'conservation',
      task: { kind: 'number', answer: 90, slips: [180, 45, 0], dimension: 'angle' },
      en: {
        title: 'Equal masses',
        body: 'Now sphere 2 is free to move, and each has a mass of 1 kg. In an elastic impact, sphere 1 hands over its whole velocity along $n$ and keeps the part along the tangent.',
        prompt: 'What is the angle between their new velocities, in degrees?',
        hint: 'One leaves along the normal’s line. Along which line does the other leave?',
        mistakes: [
          'That needs both on one line, but sphere 1 keeps its tangent part.',
          'The angle between the normal and the tangent does not depend on the aim.',
          'That needs both on one line, but sphere 2 is pushed along the normal.',
        ],
        explanation:
          'Their new velocities are $(3.6, −4.8)$ and $(6.4, 4.8)$, whose dot product is zero. Billiard players rely on this right angle.',
      },
      fr: {
        title: 'Masses égales',
        body: 'La sphère 2 est maintenant libre, et chaque sphère a une masse de 1 kg. Dans un choc élastique, la sphère 1 cède toute la composante normale de sa vitesse et garde la composante tangentielle.',
        prompt: 'Quel est l’angle entre leurs nouveaux vecteurs vitesse, en degrés ?',
        hint: 'L’une part le long de la normale. Quelle droite suit l’autre ?',
        mistakes: [
          'Il faudrait qu’elles suivent la même droite, or la sphère 1 garde sa composante tangentielle.',
          'L’angle entre la normale et la tangente ne dépend pas de la visée.',
          'Il faudrait qu’elles suivent la même droite, or la sphère 2 est poussée le long de la normale.',
        ],
        explanation:
          'Elles repartent avec les vitesses $(3,6 ; −4,8)$ et $(6,4 ; 4,8)$, dont le produit scalaire est nul. C’est l’angle droit bien connu au billard.',
      },
    },
    {
      id: 'energy',
      values: { ...IMPULSE, e: 0.5 },
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      spotlight: 'conservation',
      task: { kind: 'number', answer: 12, slips: [25, 38, 37.5], dimension: 'energy' },
      en: {
        title: 'Restitution and energy',
        body: 'With restitution $e = 0.5$, they part along $n$ at half the speed at which they met. Each has a mass of 1 kg. Sphere 1 arrives at 10 m/s; afterwards the squares of their speeds are 40 and 36.',
        prompt: 'How many joules of kinetic energy are lost?',
        hint: 'Kinetic energy is $½mv²$. Work out the total before and after.',
        mistakes: [
          '$e = 0.5$ halves a speed, not the energy.',
          'That is the energy left. How much is gone?',
          'Only the approach along $n$ is affected, not the whole motion.',
        ],
        explanation:
          '50 J before and $20 + 18 = 38$ J after: 12 J become heat and sound. The total momentum is still $(10, 0)$.',
      },
      fr: {
        title: 'Restitution et énergie',
        body: 'Avec un coefficient de restitution $e = 0,5$, les sphères s’éloignent selon $n$ deux fois moins vite qu’elles ne se rapprochaient. Chacune a une masse de 1 kg. La sphère 1 arrive à 10 m/s ; après le choc, les carrés des vitesses valent 40 et 36.',
        prompt: 'Quelle est l’énergie cinétique dissipée, en joules ?',
        hint: 'L’énergie cinétique vaut $½mv²$. Calculez le total avant et après.',
        mistakes: [
          '$e = 0,5$ divise par deux une vitesse, pas l’énergie.',
          'C’est l’énergie restante. Combien en manque-t-il ?',
          'Seule la vitesse d’approche selon $n$ est concernée, pas tout le mouvement.',
        ],
        explanation:
          '50 J avant, $20 + 18 = 38$ J après : 12 J sont dissipés sous forme thermique et sonore. La quantité de mouvement totale vaut toujours $(10 ; 0)$.',
      },
    },
    {
      id: 'sticking',
      values: { ...IMPULSE, e: 0 },
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      spotlight: 'pushed',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'No bounce at all',
        body: 'With $e = 0$, nothing is left of their approach along $n$. The spheres are smooth, and the hit is off centre.',
        prompt: 'What do they do after the impact?',
        options: ['They move on stuck together', 'They both stop', 'They slide apart'],
        hint: 'The impulse acts only along $n$. What becomes of sphere 1’s part along the tangent?',
        mistakes: [
          '$e = 0$ does not always mean that they stick. Nothing acts along the tangent.',
          'The total momentum $(10, 0)$ cannot vanish.',
          '',
        ],
        explanation:
          'They share the same velocity along $n$, but sphere 1 keeps its 6 m/s along the tangent and slides away. Only a head-on hit leaves them together.',
      },
      fr: {
        title: 'Aucun rebond',
        body: 'Avec $e = 0$, le choc annule la vitesse d’approche selon $n$. Les sphères sont lisses et le choc est décentré.',
        prompt: 'Que font-elles après le choc ?',
        options: [
          'Elles continuent, collées',
          'Elles s’arrêtent toutes les deux',
          'Elles se séparent en glissant',
        ],
        hint: 'L’impulsion n’agit que selon $n$. Que devient la composante tangentielle de la sphère 1 ?',
        mistakes: [
          '$e = 0$ ne veut pas toujours dire qu’elles restent collées. Rien n’agit le long de la tangente.',
          'La quantité de mouvement totale $(10 ; 0)$ ne peut pas disparaître.',
          '',
        ],
        explanation:
          'Elles ont la même vitesse selon $n$, mais la sphère 1 garde ses 6 m/s le long de la tangente et s’éloigne en glissant. Elles ne restent accolées qu’après un choc frontal.',
      },
    },
    {
      id: 'equalPush',
      values: { ...IMPULSE, m2: 4 },
      display: { tab: 'bounce' },
      reveal: REVEAL.when,
      working: 'once done',
      spotlight: 'impulse',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Who pushes harder?',
        body: 'Sphere 2 is the bigger one, and now has a mass of 4 kg. Sphere 1, of 1 kg, does all the moving.',
        prompt: 'Which one pushes harder on the other?',
        options: ['Sphere 2: it is bigger', 'Sphere 1: it is faster', 'They push equally'],
        hint: 'The total momentum does not change. Compare what one gains with what the other loses.',
        mistakes: [
          'The bigger one does not push harder: it is just harder to push.',
          'Speed makes both pushes larger, not one of them.',
          '',
        ],
        explanation:
          'The impulses are equal and opposite, 12.8 kg·m/s each. The same push changes the light sphere’s velocity four times as much.',
      },
      fr: {
        title: 'Qui pousse le plus fort ?',
        body: 'La sphère 2 est la plus grosse et sa masse vaut maintenant 4 kg. La sphère 1, de masse 1 kg, est la seule en mouvement.',
        prompt: 'Laquelle pousse le plus fort sur l’autre ?',
        options: [
          'La sphère 2 : elle est plus grosse',
          'La sphère 1 : elle est plus rapide',
          'Elles poussent aussi fort',
        ],
        hint: 'La quantité de mouvement totale est conservée. Comparez ce que gagne l’une et ce que perd l’autre.',
        mistakes: [
          'La plus grosse ne pousse pas plus fort : elle est seulement plus difficile à mettre en mouvement.',
          'La vitesse augmente les deux poussées, pas une seule.',
          '',
        ],
        explanation:
          'Les impulsions sont de sens opposés et de même norme : 12,8 kg·m/s. La variation de vitesse est quatre fois plus grande pour la sphère légère.',
      },
    },
    {
      id: 'heavy',
      values: IMPULSE,
      display: { tab: 'bounce' },
      task: {
        kind: 'goal',
        controls: ['m2'],
        slips: [
          ['m2', '<', 1],
          ['vx1After', '≥', 0],
        ],
        solution: { m2: 1e6 },
      },
      en: {
        title: 'A heavy sphere 2',
        body: 'With equal masses, sphere 1 still moves to the right after the impact. Off a mirror it came back to the left, with velocity $(−2.8, −9.6)$.',
        prompt: 'Change sphere 2’s mass until sphere 1 comes back to the left.',
        hint: 'A fixed obstacle is one that is very hard to push.',
        mistakes: [
          'A lighter sphere 2 is simply pushed aside. Go the other way.',
          'Sphere 2 still gives way too easily. Make it heavier.',
        ],
        explanation:
          'From about 3.6 kg, sphere 1 comes back. At a million kilograms, sphere 2 barely moves, and sphere 1 bounces as off the mirror.',
      },
      fr: {
        title: 'Une sphère 2 très lourde',
        body: 'À masses égales, la sphère 1 continue vers la droite après le choc. Sur un miroir, elle repartait vers la gauche, avec la vitesse $(−2,8 ; −9,6)$.',
        prompt: 'Modifiez la masse de la sphère 2 pour que la sphère 1 reparte vers la gauche.',
        hint: 'Un obstacle fixe, c’est un obstacle très difficile à mettre en mouvement.',
        mistakes: [
          'Plus légère, la sphère 2 est simplement écartée. Augmentez plutôt sa masse.',
          'La sphère 2 cède encore trop facilement. Alourdissez-la.',
        ],
        explanation:
          'À partir de 3,6 kg environ, la sphère 1 repart vers la gauche. À un million de kilogrammes, la sphère 2 ne bouge presque plus : on retrouve le miroir.',
      },
    },
  ],
});
