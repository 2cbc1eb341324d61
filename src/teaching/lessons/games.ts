import { BOARD } from '../../explore/examples.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';

export const games = (): Lesson => ({
  minutes: 40,
  picturedStep: 3,
  en: {
    title: 'Why games miss collisions',
    summary: 'Tunnelling, substeps, and twenty lines of code that look at the whole step.',
  },
  fr: {
    title: 'Pourquoi les jeux ratent des collisions',
    summary: 'L’effet tunnel, les sous-pas, et vingt lignes de code qui examinent tout le pas.',
  },
  steps: [
    {
      id: 'tunnel',
      values: { ...BOARD, vx1: 40 },
      display: { tab: 'tunnelling' },
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Move, then test',
        body: 'A simple game moves each sphere by a whole step, then tests whether they overlap. Sphere 1 goes from $(0, 0)$ to $(40, 0)$, and sphere 2, at $(8, 3)$, is in its way.',
        prompt: 'Does the game notice the collision?',
        options: ['Yes', 'No'],
        hint: 'Where is sphere 1 at the only moment when the game looks?',
        mistakes: ['The spheres do collide, but the game looks only at $t = 1$.', ''],
        explanation:
          'At $t = 1$, sphere 1 is far beyond sphere 2, so the test finds nothing. This is tunnelling.',
      },
      fr: {
        title: 'Déplacer, puis tester',
        body: 'Un jeu simple déplace chaque sphère d’un pas entier, puis regarde si elles se chevauchent. La sphère 1 va de $(0 ; 0)$ à $(40 ; 0)$, et la sphère 2, en $(8 ; 3)$, est sur son chemin.',
        prompt: 'Le jeu détecte-t-il le choc ?',
        options: ['Oui', 'Non'],
        hint: 'Où est la sphère 1 au seul instant où le jeu regarde ?',
        mistakes: ['Le choc a bien lieu, mais le jeu ne regarde qu’à $t = 1$.', ''],
        explanation:
          'À $t = 1$, la sphère 1 a largement dépassé la sphère 2 : le test ne trouve rien. C’est l’effet tunnel.',
      },
    },
    {
      id: 'window',
      values: { ...BOARD, vx1: 40 },
      display: { tab: 'tunnelling' },
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 0.2, slips: [0.1, 0.3, 0.4], dimension: 'time' },
      en: {
        title: 'A short window',
        body: 'Contact means $(40t − 8)² + 3² = 5²$, so $40t − 8$ is −4 or 4. A test succeeds only between those two moments.',
        prompt: 'For what fraction of the step do they overlap?',
        hint: 'Solve $40t = 4$ and $40t = 12$, then subtract.',
        mistakes: [
          'That is when the overlap begins. How long does it last?',
          'That is when the overlap ends. How long does it last?',
          'Subtract the two times; do not add them.',
        ],
        explanation:
          'From 0.1 to 0.3: the dip in the parabola is 0.2 wide. Double the speed, and it is half as wide.',
      },
      fr: {
        title: 'Une courte fenêtre',
        body: 'Il y a contact quand $(40t − 8)² + 3² = 5²$, donc quand $40t − 8$ vaut −4 ou 4. Un test ne détecte le contact qu’entre ces deux instants.',
        prompt: 'Pendant quelle fraction du pas les sphères se chevauchent-elles ?',
        hint: 'Résolvez $40t = 4$ et $40t = 12$, puis soustrayez.',
        mistakes: [
          'C’est le début du chevauchement. Combien de temps dure-t-il ?',
          'C’est la fin du chevauchement. Combien de temps dure-t-il ?',
          'Il faut calculer la différence des deux instants, pas leur somme.',
        ],
        explanation:
          'De 0,1 à 0,3 : le creux de la parabole a une largeur de 0,2. À vitesse double, il serait deux fois plus étroit.',
      },
    },
    {
      id: 'fewestSubsteps',
      values: { ...BOARD, vx1: 40 },
      display: { tab: 'tunnelling' },
      task: {
        kind: 'goal',
        controls: ['substeps'],
        range: { min: 1, max: 7 },
        slips: [
          ['samplesInContact', '<', 1],
          ['substeps', '>', 4],
        ],
        solution: { substeps: 4 },
      },
      en: {
        title: 'Test more often',
        body: 'The usual cure is to cut the step into $N$ substeps and test after each. Every test is a dot on the parabola, and the dip runs from 0.1 to 0.3.',
        prompt: 'Find the smallest $N$ that catches the collision.',
        hint: 'The first test is at $t = 1/N$. It must not come after 0.3.',
        mistakes: [
          'No dot is in the dip yet: the first test comes too late.',
          'That catches it, but fewer substeps would too.',
        ],
        explanation:
          'With $N = 4$, the test at 0.25 lands in the dip. That is four times the work, and it is still 0.15 late.',
      },
      fr: {
        title: 'Tester plus souvent',
        body: 'Le remède habituel consiste à couper le pas en $N$ sous-pas et à tester après chacun. Chaque test correspond à un point de la parabole, dont le creux va de 0,1 à 0,3.',
        prompt: 'Trouvez le plus petit $N$ qui détecte le choc.',
        hint: 'Le premier test a lieu à $t = 1/N$. Cet instant ne doit pas dépasser 0,3.',
        mistakes: [
          'Aucun point dans le creux : le premier test arrive trop tard.',
          'Le choc est détecté, mais il le serait avec moins de sous-pas.',
        ],
        explanation:
          'Avec $N = 4$, le test à 0,25 tombe dans le creux. C’est quatre fois plus de calculs, et il reste un retard de 0,15.',
      },
    },
    {
      id: 'moreIsWorse',
      values: { ...BOARD, vx1: 40, x2: 20 },
      display: { tab: 'tunnelling', substeps: 2 },
      task: {
        kind: 'goal',
        controls: ['substeps'],
        range: { min: 1, max: 7 },
        slips: [
          ['substeps', '<', 2],
          ['samplesInContact', '>', 0],
        ],
        solution: { substeps: 3 },
      },
      en: {
        title: 'More can be worse',
        body: 'Sphere 2 is now at $(20, 3)$, and the dip runs from 0.4 to 0.6. Two substeps catch the collision, at $t = 0.5$.',
        prompt: 'Find a larger $N$ that misses it.',
        hint: 'List the test times $k/N$. They must all avoid the dip.',
        mistakes: [
          'That misses, but with fewer substeps. Try more than 2.',
          'A dot still lands in the dip. Try another $N$, just above 2.',
        ],
        explanation:
          'With $N = 3$, the tests at $1/3$ and $2/3$ straddle the dip. Two were lucky: only from $N = 5$ is a catch certain.',
      },
      fr: {
        title: 'Plus n’est pas toujours mieux',
        body: 'La sphère 2 est maintenant en $(20 ; 3)$ et le creux va de 0,4 à 0,6. Deux sous-pas détectent le choc, à $t = 0,5$.',
        prompt: 'Trouvez un $N$ plus grand pour lequel le choc est manqué.',
        hint: 'Écrivez les instants de test $k/N$. Tous doivent éviter le creux.',
        mistakes: [
          'Le choc est manqué, mais avec moins de sous-pas. Essayez plus de 2.',
          'Un point tombe encore dans le creux. Essayez un autre $N$, à peine plus grand que 2.',
        ],
        explanation:
          'Avec $N = 3$, les tests à $1/3$ et $2/3$ enjambent le creux. Avec deux sous-pas, c’était de la chance : la détection n’est sûre qu’à partir de $N = 5$.',
      },
    },
    {
      id: 'ray',
      values: { ...BOARD, vx1: 14, vy1: 5, x2: 10, y2: 5 },
      display: { fromSphere2: true },
      task: {
        kind: 'goal',
        controls: ['vx1', 'vy1'],
        range: { min: 0, max: 14 },
        slips: [
          ['outcome', 'in', ['hit', 'overlap']],
          ['outcome', 'not in', ['graze']],
        ],
        solution: { vx1: 14, vy1: 0 },
      },
      en: {
        title: 'A ray and a circle',
        body: 'Shrink sphere 1 to a point and grow sphere 2 to radius $R = 5$: the distance test is unchanged. The whole step is now one ray, which meets the circle at the two roots.',
        prompt: 'Aim the ray so that it just touches the circle.',
        hint: 'The circle’s centre is at $(10, 5)$. How high is its lowest point?',
        mistakes: [
          'The ray cuts the circle at two points. Turn it towards the edge.',
          'The ray misses the circle, or stops short of it.',
        ],
        explanation:
          'For a tangent ray the equation has a double root: $Δ = 0$. The quadratic tests the whole ray at once, and leaves no gap to tunnel through.',
      },
      fr: {
        title: 'Une demi-droite et un cercle',
        body: 'Réduisons la sphère 1 à un point et donnons à la sphère 2 le rayon $R = 5$ : le test de distance ne change pas. Tout le trajet devient une demi-droite, qui coupe le cercle aux deux points donnés par les racines.',
        prompt: 'Visez pour que la demi-droite soit tangente au cercle.',
        hint: 'Le centre du cercle est en $(10 ; 5)$. Quelle est l’ordonnée de son point le plus bas ?',
        mistakes: [
          'La demi-droite coupe le cercle en deux points. Tournez-la vers le bord.',
          'La demi-droite manque le cercle, ou le pas se termine avant de l’atteindre.',
        ],
        explanation:
          'Une tangente correspond à une racine double, donc à $Δ = 0$. L’équation teste tout le trajet d’un coup : plus aucun trou par où passer.',
      },
    },
    {
      id: 'code',
      values: { ...BOARD, y2: 6 },
      display: { tab: 'code' },
      reveal: REVEAL.nothing,
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'The code',
        body: 'The function makes its tests in order, and returns null at the first that is true. In this scene $c = 75$, $a = 100$ and $b = −160$.',
        prompt: 'Which test ends the function?',
        options: ['c < 0', 'b >= 0', 'delta < 0', 't > 1'],
        hint: 'delta = $b² − 4ac$. Compare $160² = 25 600$ with $4 × 100 × 75$.',
        mistakes: [
          '$c = 75$ is positive: they start apart.',
          '$b$ is negative: they are approaching.',
          '',
          'The function gets that far only when there is a root. Is there?',
        ],
        explanation:
          'delta = −4400, so it returns before taking a square root. Step through the listing to see each value.',
      },
      fr: {
        title: 'Le code',
        body: 'La fonction fait ses tests dans l’ordre et renvoie null dès que l’un est vrai. Dans cette scène, $c = 75$, $a = 100$ et $b = −160$.',
        prompt: 'Quel test met fin à la fonction ?',
        options: ['c < 0', 'b >= 0', 'delta < 0', 't > 1'],
        hint: 'delta = $b² − 4ac$. Comparez $160² = 25 600$ et $4 × 100 × 75$.',
        mistakes: [
          '$c = 75$ est positif : les sphères sont séparées au départ.',
          '$b$ est négatif : les sphères se rapprochent.',
          '',
          'La fonction n’arrive là que s’il existe une racine. Est-ce le cas ?',
        ],
        explanation:
          'delta = −4400 : la fonction s’arrête avant de calculer une racine carrée. Exécutez le programme ligne par ligne pour voir chaque valeur.',
      },
    },
    {
      id: 'overlapped',
      values: { ...BOARD, x2: 3, y2: 0 },
      display: { passThrough: true },
      reveal: REVEAL.nothing,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Starting overlapped',
        body: 'Here the spheres overlap from the start, and the roots are −0.2 and 0.8. A careless program takes the first positive root as the impact.',
        prompt: 'What really happens at $t = 0.8$?',
        options: ['They collide', 'They come apart', 'They are closest'],
        hint: 'They overlap at every moment between the two roots. What about just after 0.8?',
        mistakes: [
          'They cannot begin to touch: they have overlapped since the start.',
          '',
          'They are closest halfway between the roots, at 0.3.',
        ],
        explanation:
          'It is the exit: a bounce there would throw sphere 1 back inside. Testing $c < 0$ first tells an overlap from an impact.',
      },
      fr: {
        title: 'Chevauchement au départ',
        body: 'Ici, les sphères se chevauchent dès le départ, et les racines sont −0,2 et 0,8. Un programme naïf prend la première racine positive pour l’instant du choc.',
        prompt: 'Que se passe-t-il vraiment à $t = 0,8$ ?',
        options: ['Elles se heurtent', 'Elles se séparent', 'Elles sont au plus près'],
        hint: 'Elles se chevauchent à tout instant compris entre les deux racines. Et juste après 0,8 ?',
        mistakes: [
          'Le contact ne peut pas commencer : elles se chevauchent depuis le départ.',
          '',
          'La distance est minimale à mi-chemin entre les racines, en 0,3.',
        ],
        explanation:
          'C’est la sortie : un rebond à cet instant renverrait la sphère 1 à l’intérieur. Tester d’abord $c < 0$ permet de distinguer un chevauchement d’un choc.',
      },
    },
  ],
});
