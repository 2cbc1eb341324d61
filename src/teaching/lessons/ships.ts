import type { Edit } from '../../explore/fields.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';

const AT_SEA: Edit = { r1: 0, r2: 0, duration: null, coords: 'physics', units: 'km', vx1: 12, vy2: 9 };
const CROSSING: Edit = { ...AT_SEA, x2: 24, y2: -9 };
/** Closest after 2 h, at 10 km. */
const PASSING: Edit = { ...AT_SEA, x2: 30, y2: -10 };

/** Holds the whole of ship 1's way past ship 2. */
const RADAR = { centre: { x: 21, y: -11 }, width: 52, height: 32 };

export const ships = (): Lesson => ({
  minutes: 45,
  picturedStep: 5,
  en: {
    title: 'Ships that pass',
    summary: 'Relative velocity, closest approach, and how to know a collision course.',
  },
  fr: {
    title: 'Deux navires se croisent',
    summary: 'La vitesse relative, la distance minimale, et comment reconnaître une route de collision.',
  },
  steps: [
    {
      id: 'courses',
      values: CROSSING,
      hasShips: true,
      reveal: REVEAL.nothing,
      working: 'never',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Courses that cross',
        body: 'Ship 1 leaves $(0, 0)$ and sails east at 12 km/h. At the same moment, ship 2 leaves $(24, −9)$ and sails north at 9 km/h. Their courses cross at $(24, 0)$.',
        prompt: 'What happens at the crossing?',
        options: ['They collide there', 'Ship 1 gets there first', 'Ship 2 gets there first'],
        hint: 'Divide each ship’s distance from the crossing by its speed.',
        mistakes: [
          'Courses that cross do not mean a collision. Are both ships there at the same time?',
          'Ship 1 is faster, but it has much further to go.',
          '',
        ],
        explanation:
          'Ship 2 is there after 1 h and ship 1 after 2 h. A chart shows where they go, but not when. Press Play to watch them.',
      },
      fr: {
        title: 'Des routes qui se croisent',
        body: 'Le navire 1 part de $(0 ; 0)$ vers l’est, à 12 km/h. Au même instant, le navire 2 part de $(24 ; −9)$ vers le nord, à 9 km/h. Leurs routes se croisent en $(24 ; 0)$.',
        prompt: 'Que se passe-t-il au croisement ?',
        options: ['Ils s’y heurtent', 'Le navire 1 y passe le premier', 'Le navire 2 y passe le premier'],
        hint: 'Pour chaque navire, divisez sa distance au croisement par sa vitesse.',
        mistakes: [
          'Des routes qui se croisent ne font pas une collision. Les deux navires y sont-ils au même instant ?',
          'Le navire 1 est plus rapide, mais il a bien plus de chemin à faire.',
          '',
        ],
        explanation:
          'Le navire 2 y est au bout de 1 h, et le navire 1 au bout de 2 h. Une carte dit où ils passent, mais pas quand. Lancez la lecture pour les suivre.',
      },
    },
    {
      id: 'seenFromDeck',
      values: CROSSING,
      hasShips: true,
      reveal: REVEAL.nothing,
      working: 'never',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Seen from the deck',
        body: 'You are on ship 2, sailing north, and your radar keeps you at the centre of its screen. Ship 1 is sailing due east.',
        prompt: 'Which way does ship 1 move across your screen?',
        options: ['Due east', 'Between east and north', 'Between east and south'],
        hint: 'Which way would a buoy, which does not move at all, go across your screen?',
        mistakes: [
          'That is how it moves over the sea. But you are moving too.',
          'That adds your velocity. As you go north, everything else slips the other way.',
          '',
        ],
        explanation:
          'Take your own velocity away from its: $w = v₁ − v₂ = (12, −9)$. This is the velocity of ship 1 relative to ship 2. It is not the way that ship 1 points.',
      },
      fr: {
        title: 'Vu du pont',
        body: 'Vous êtes sur le navire 2, qui fait route au nord, et votre radar vous garde au centre de son écran. Le navire 1 va plein est.',
        prompt: 'Dans quelle direction le navire 1 traverse-t-il votre écran ?',
        options: ['Plein est', 'Entre l’est et le nord', 'Entre l’est et le sud'],
        hint: 'Dans quelle direction une bouée, qui ne bouge pas, traverserait-elle votre écran ?',
        mistakes: [
          'C’est son mouvement par rapport à la mer. Mais vous avancez aussi.',
          'Vous avez ajouté votre vitesse. Quand vous allez au nord, tout le reste glisse dans l’autre sens.',
          '',
        ],
        explanation:
          'Retranchez votre vitesse de la sienne : $w = v₁ − v₂ = (12 ; −9)$. C’est la vitesse du navire 1 par rapport au navire 2. Elle n’est pas dirigée selon son cap.',
      },
    },
    {
      id: 'relativeSpeed',
      values: CROSSING,
      hasShips: true,
      display: { fromSphere2: true },
      camera: RADAR,
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 15, slips: [3, 21, 225], dimension: 'speed' },
      en: {
        title: 'Relative speed',
        body: 'The picture is now the radar’s: ship 2 stands still, and ship 1 has the velocity $w = (12, −9)$, in km/h.',
        prompt: 'How fast does ship 1 move, seen from ship 2?',
        hint: 'The two parts of $w$ are at right angles. Use Pythagoras.',
        mistakes: [
          'Speeds subtract only when both ships go the same way. Find the length of $w$.',
          'Speeds add only when the ships go opposite ways. Find the length of $w$.',
          'That is $w·w$. Take its square root.',
        ],
        explanation:
          '$‖w‖ = √(144 + 81) = 15$ km/h, faster than either ship. Two moving ships have become one straight line and one fixed point.',
      },
      fr: {
        title: 'La vitesse relative',
        body: 'La figure est maintenant celle du radar : le navire 2 est immobile, et le navire 1 a pour vitesse $w = (12 ; −9)$, en km/h.',
        prompt: 'À quelle vitesse va le navire 1, vu du navire 2 ?',
        hint: 'Les deux composantes de $w$ sont perpendiculaires. Pensez à Pythagore.',
        mistakes: [
          'On ne soustrait les normes que si les navires vont dans le même sens. Calculez celle de $w$.',
          'On n’ajoute les normes que si les navires vont en sens contraires. Calculez celle de $w$.',
          'C’est $w·w$. Prenez-en la racine carrée.',
        ],
        explanation:
          '$‖w‖ = √(144 + 81) = 15$ km/h : c’est plus que chacun des navires. Au lieu de deux mobiles, il ne reste qu’une droite et un point fixe.',
      },
    },
    {
      id: 'closestTime',
      values: PASSING,
      hasShips: true,
      display: { fromSphere2: true },
      camera: RADAR,
      reveal: REVEAL.nothing,
      reveals: REVEAL.whether,
      working: 'never',
      task: { kind: 'number', answer: 2, slips: [2.5, -2, 30], dimension: 'time' },
      en: {
        title: 'When are they closest?',
        body: 'This time ship 2 starts at $(30, −10)$. Seen from it, ship 1 is at $d + t w$ after $t$ hours, where $d = (−30, 10)$ and $w = (12, −9)$.',
        prompt: 'After how many hours are they closest?',
        hint: 'The shortest way to a line meets it at right angles. Solve $(d + t w)·w = 0$.',
        mistakes: [
          'That is when ship 1 crosses the other’s course. They are already moving apart by then.',
          'Check the sign: $d·w$ is −450, and it changes sides.',
          'Divide by $w·w = 225$, not by the speed.',
        ],
        explanation:
          '$−450 + 225t = 0$, so $t = 2$ h. Neither ship is at the crossing then: ship 2 has passed it, and ship 1 has not reached it.',
      },
      fr: {
        title: 'Quand sont-ils au plus près ?',
        body: 'Cette fois, le navire 2 part de $(30 ; −10)$. Vu de son bord, le navire 1 est en $d + t w$ au bout de $t$ heures, avec $d = (−30 ; 10)$ et $w = (12 ; −9)$.',
        prompt: 'Au bout de combien d’heures sont-ils au plus près ?',
        hint: 'Le plus court chemin vers une droite lui est perpendiculaire. Résolvez $(d + t w)·w = 0$.',
        mistakes: [
          'C’est l’instant où le navire 1 coupe la route de l’autre. Ils s’éloignent déjà.',
          'Attention au signe : $d·w$ vaut −450, et il change de membre.',
          'Divisez par $w·w = 225$, et non par la norme de la vitesse.',
        ],
        explanation:
          '$−450 + 225t = 0$, donc $t = 2$ h. Aucun n’est alors au croisement : le navire 2 l’a dépassé, et le navire 1 n’y est pas encore.',
      },
    },
    {
      id: 'closestDistance',
      values: PASSING,
      hasShips: true,
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 10, slips: [14, 100, 12.5], dimension: 'length' },
      en: {
        title: 'How close?',
        body: 'Back on the chart. Ship 1 leaves $(0, 0)$ with velocity $(12, 0)$, and ship 2 leaves $(30, −10)$ with velocity $(0, 9)$. They are closest after 2 h.',
        prompt: 'How many kilometres apart are they then?',
        hint: 'Find where each ship is after 2 h, then the distance between those points.',
        mistakes: [
          'That adds the two sides, 6 and 8. The distance is the hypotenuse.',
          'That is the square of the distance.',
          'That is their distance when ship 1 is at the crossing, half an hour later.',
        ],
        explanation:
          'They are at $(24, 0)$ and $(30, 8)$, and $√(36 + 64) = 10$ km. The line between them is then at right angles to $w$, and not to either course.',
      },
      fr: {
        title: 'À quelle distance ?',
        body: 'Revenons à la carte. Le navire 1 part de $(0 ; 0)$ à la vitesse $(12 ; 0)$, et le navire 2 de $(30 ; −10)$ à la vitesse $(0 ; 9)$. Ils sont au plus près au bout de 2 h.',
        prompt: 'Combien de kilomètres les séparent alors ?',
        hint: 'Cherchez la position de chaque navire au bout de 2 h, puis la distance entre ces deux points.',
        mistakes: [
          'Vous avez ajouté les côtés 6 et 8. La distance est l’hypoténuse.',
          'C’est le carré de la distance.',
          'C’est leur distance quand le navire 1 est au croisement, une demi-heure plus tard.',
        ],
        explanation:
          'Ils sont en $(24 ; 0)$ et en $(30 ; 8)$, et $√(36 + 64) = 10$ km. Le segment qui les joint est alors perpendiculaire à $w$, et non à l’une des routes.',
      },
    },
    {
      id: 'inSight',
      values: { ...PASSING, within: 12.5 },
      hasShips: true,
      display: { fromSphere2: true },
      camera: RADAR,
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 1, slips: [0.5, 1.5, 2.5, 15], dimension: 'time' },
      en: {
        title: 'In sight',
        body: 'In the haze, you can see 12.5 km from ship 2. Ship 1 crosses that circle in a straight line, at 15 km/h, and passes 10 km from its centre.',
        prompt: 'For how many hours is ship 1 in sight?',
        hint: 'Half of its path across the circle is $√(12.5² − 10²)$ km long.',
        mistakes: [
          'That is only up to the closest point. It stays in sight for as long again.',
          'That is when it comes into sight. How long does it stay?',
          'That is when it goes out of sight. When did it appear?',
          'That is the length of its path, in km. Divide by its speed.',
        ],
        explanation:
          'Its path across the circle is $2 × 7.5 = 15$ km long: from $t = 1.5$ to $t = 2.5$. These are the roots of the quadratic for two spheres, with $R = 12.5$.',
      },
      fr: {
        title: 'En vue',
        body: 'Dans la brume, on voit à 12,5 km du navire 2. Le navire 1 traverse ce cercle en ligne droite, à 15 km/h, et passe à 10 km de son centre.',
        prompt: 'Pendant combien d’heures le navire 1 est-il en vue ?',
        hint: 'La moitié de son trajet dans le cercle mesure $√(12,5² − 10²)$ km.',
        mistakes: [
          'Cela ne mène qu’au point le plus proche. Il reste en vue encore autant.',
          'C’est l’instant où il apparaît. Combien de temps reste-t-il visible ?',
          'C’est l’instant où il disparaît. Quand est-il apparu ?',
          'C’est la longueur de son trajet, en km. Divisez par sa vitesse.',
        ],
        explanation:
          'Son trajet dans le cercle mesure $2 × 7,5 = 15$ km : de $t = 1,5$ à $t = 2,5$. Ce sont les racines de l’équation de deux sphères, avec $R = 12,5$.',
      },
    },
    {
      id: 'intercept',
      values: PASSING,
      hasShips: true,
      display: { fromSphere2: true },
      task: {
        kind: 'goal',
        controls: ['vy2'],
        range: { min: 2, max: 9 },
        slips: [
          ['side', '>', 0],
          ['side', '<', 0],
        ],
        solution: { vy2: 4 },
      },
      en: {
        title: 'Meeting on purpose',
        body: 'Ship 2 is a pilot’s boat, and must meet ship 1. It keeps its course, due north from $(30, −10)$, but may change its speed.',
        prompt: 'Find the speed that ship 2 needs.',
        hint: 'Ship 1 reaches the crossing after 2.5 h. Ship 2 has 10 km to go.',
        mistakes: [
          'Too fast: ship 2 crosses ahead of ship 1. Hurrying does not help.',
          'Too slow: ship 1 has gone by before ship 2 gets there.',
        ],
        explanation:
          'At 4 km/h, $w = (12, −4)$ points straight at ship 2. Two ships meet exactly when their relative velocity lies along the line between them, and shortens it.',
      },
      fr: {
        title: 'Un rendez-vous',
        body: 'Le navire 2 est le bateau du pilote : il doit rejoindre le navire 1. Il garde sa route, plein nord depuis $(30 ; −10)$, mais peut changer de vitesse.',
        prompt: 'Trouvez la vitesse à donner au navire 2.',
        hint: 'Le navire 1 atteint le croisement au bout de 2,5 h. Le navire 2 a 10 km à parcourir.',
        mistakes: [
          'Trop rapide : le navire 2 passe devant le navire 1. Rien ne sert de courir.',
          'Trop lent : le navire 1 est passé avant l’arrivée du navire 2.',
        ],
        explanation:
          'À 4 km/h, $w = (12 ; −4)$ pointe droit sur le navire 2. Deux navires se rencontrent exactement quand leur vitesse relative suit le segment qui les joint, et le raccourcit.',
      },
    },
    {
      id: 'steadyBearing',
      values: { ...PASSING, vy2: 4 },
      hasShips: true,
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'A steady bearing',
        body: 'At night, you watch another ship’s light from the deck. It grows brighter, but it stays at the very same place in your window.',
        prompt: 'What does that tell you?',
        options: ['That ship is not moving', 'You are on a collision course', 'You will pass side by side'],
        hint: 'Here ship 1 is seen at $(−30, 10)$, and an hour later at $(−18, 6)$. Where next?',
        mistakes: [
          'It need not be: here it sails at 12 km/h. Only its direction from you is not changing.',
          '',
          'A ship that passes must slide across your window, and this one does not.',
        ],
        explanation:
          'The direction is fixed and the distance shrinks, so it shrinks to nothing: here, after 2.5 h. The dangerous ship is the one that seems not to move.',
      },
      fr: {
        title: 'Un relèvement constant',
        body: 'De nuit, vous observez le feu d’un autre navire. Il brille de plus en plus, mais reste exactement au même endroit de votre hublot.',
        prompt: 'Qu’en déduisez-vous ?',
        options: ['Ce navire est immobile', 'Vous êtes en route de collision', 'Vous passerez côte à côte'],
        hint: 'Ici, le navire 1 est vu en $(−30 ; 10)$, puis en $(−18 ; 6)$ une heure plus tard. Et ensuite ?',
        mistakes: [
          'Pas forcément : ici, il avance à 12 km/h. Seule la direction où vous le voyez ne change pas.',
          '',
          'Un navire qui passe à côté défile dans votre hublot, et ce n’est pas le cas.',
        ],
        explanation:
          'La direction est fixe et la distance diminue : elle finit par s’annuler, ici au bout de 2,5 h. Le navire dangereux est celui qui semble ne pas bouger.',
      },
    },
  ],
});
