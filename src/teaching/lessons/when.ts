import { BOARD } from '../../explore/examples.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';

export const when = (): Lesson => ({
  minutes: 45,
  picturedStep: 3,
  en: {
    title: 'When do they touch?',
    summary: 'From a distance to a quadratic, and what its roots do and do not mean.',
  },
  fr: {
    title: 'Quand se touchent-elles ?',
    summary: 'D’une distance à une équation du second degré, et ce que disent vraiment ses racines.',
  },
  steps: [
    {
      id: 'contact',
      values: { ...BOARD, vx1: 0 },
      working: 'never',
      task: {
        kind: 'goal',
        controls: ['x1', 'y1'],
        slips: [
          ['c', '<', 0],
          ['c', '>', 0],
        ],
        solution: { x1: 4, y1: 0 },
      },
      en: {
        title: 'Touching is a distance',
        body: 'Sphere 1 has radius 2. Sphere 2 has radius 3 and its centre is at $(8, 3)$. Nothing moves by itself yet.',
        prompt: 'Move sphere 1 until the two just touch.',
        hint: 'Watch the distance between the centres. What must it equal?',
        mistakes: [
          'Too close: they overlap, because the centres are less than $2 + 3$ apart.',
          'There is still a gap: the centres are more than $2 + 3$ apart.',
        ],
        explanation:
          'They touch exactly when their centres are $R = 2 + 3 = 5$ apart. A question about two shapes has become a question about one distance.',
      },
      fr: {
        title: 'Le contact, une affaire de distance',
        body: 'La sphère 1 a pour rayon 2. La sphère 2 a pour rayon 3 et pour centre $(8 ; 3)$. Pour l’instant, rien ne bouge.',
        prompt: 'Déplacez la sphère 1 jusqu’à ce qu’elle touche tout juste la sphère 2.',
        hint: 'Observez la distance entre les centres. Combien doit-elle valoir ?',
        mistakes: [
          'Trop près : elles se chevauchent, car la distance entre les centres est inférieure à $2 + 3$.',
          'Il reste un écart : la distance entre les centres dépasse $2 + 3$.',
        ],
        explanation:
          'Elles se touchent exactement quand leurs centres sont distants de $R = 2 + 3 = 5$. Une question sur deux figures devient une question sur une seule distance.',
      },
    },
    {
      id: 'quadratic',
      values: BOARD,
      reveal: REVEAL.nothing,
      working: 'once done',
      reveals: REVEAL.whether,
      spotlight: 'coefficients',
      task: { kind: 'number', answer: 48, slips: [73, 68, 60] },
      en: {
        title: 'A quadratic appears',
        body: 'Now sphere 1 moves: at time $t$ its centre is at $(10t, 0)$. By Pythagoras, contact means $(10t − 8)² + 3² = (2 + 3)²$.',
        prompt: 'Expand this to $100t² − 160t + c = 0$. What is $c$?',
        hint: 'Collect the terms with no $t$: $8²$, $3²$ and the right-hand side.',
        mistakes: [
          'That is $8² + 3²$. The right-hand side must come across too.',
          'The sum of the radii is squared: subtract 25, not 5.',
          '$(2 + 3)²$ is 25, not $2² + 3²$.',
        ],
        explanation: '$c = 64 + 9 − 25 = 48$. It is positive because they start apart.',
      },
      fr: {
        title: 'Le second degré apparaît',
        body: 'La sphère 1 se déplace : à l’instant $t$, son centre est en $(10t ; 0)$. D’après le théorème de Pythagore, il y a contact quand $(10t − 8)² + 3² = (2 + 3)²$.',
        prompt: 'Développez sous la forme $100t² − 160t + c = 0$. Que vaut $c$ ?',
        hint: 'Regroupez les termes sans $t$ : $8²$, $3²$ et le second membre.',
        mistakes: [
          'C’est $8² + 3²$. Il faut aussi faire passer le second membre à gauche.',
          'La somme des rayons est au carré : retranchez 25, et non 5.',
          '$(2 + 3)²$ vaut 25, et non $2² + 3²$.',
        ],
        explanation:
          '$c = 64 + 9 − 25 = 48$. Il est strictement positif, car les sphères sont séparées au départ.',
      },
    },
    {
      id: 'firstRoot',
      values: BOARD,
      reveal: REVEAL.nothing,
      spotlight: 'roots',
      task: { kind: 'number', answer: 0.4, slips: [1.2, -1.2, 0.8, -0.4], dimension: 'time' },
      en: {
        title: 'Solve it',
        body: 'The equation is $100t² − 160t + 48 = 0$. Its discriminant is $Δ = 160² − 4 × 100 × 48 = 6400$, which is $80²$.',
        prompt: 'At what time do they first touch?',
        hint: 'The roots are $(160 − 80)/200$ and $(160 + 80)/200$.',
        mistakes: [
          'That is the larger root. Which comes first?',
          'Check the sign: $b$ is −160, so $−b$ is 160.',
          'That is halfway between the roots. Subtract $√Δ$ before dividing by $2a = 200$.',
          'Check the sign: $b$ is −160, so $−b$ is 160.',
        ],
        explanation:
          'The roots are 0.4 and 1.2. They first touch at the smaller one, and we knew it before anything moved. Press Play to check.',
      },
      fr: {
        title: 'Résoudre',
        body: 'L’équation est $100t² − 160t + 48 = 0$. Son discriminant vaut $Δ = 160² − 4 × 100 × 48 = 6400$, c’est-à-dire $80²$.',
        prompt: 'À quel instant a lieu le premier contact ?',
        hint: 'Les racines sont $(160 − 80)/200$ et $(160 + 80)/200$.',
        mistakes: [
          'C’est la plus grande racine. Lequel des deux instants vient en premier ?',
          'Attention au signe : $b$ vaut −160, donc $−b$ vaut 160.',
          'C’est la moyenne des deux racines. Retranchez $√Δ$ avant de diviser par $2a = 200$.',
          'Attention au signe : $b$ vaut −160, donc $−b$ vaut 160.',
        ],
        explanation:
          'Les racines sont 0,4 et 1,2. La plus petite donne l’instant du premier contact, connu avant tout déplacement. Lancez la lecture pour vérifier.',
      },
    },
    {
      id: 'twoRoots',
      values: { ...BOARD, vx1: 20 },
      display: { passThrough: true },
      reveal: REVEAL.nothing,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Two roots',
        body: 'Sphere 1 is now twice as fast, so both roots are halved: 0.2 and 0.6. Both lie within the step.',
        prompt: 'How many times do solid spheres bounce here?',
        options: ['Twice', 'Once', 'Never'],
        hint: 'The equation assumes that sphere 1 keeps going straight. Does it?',
        mistakes: [
          'Two roots are not two bounces. After the first, is the equation still true of the motion?',
          '',
          'The root 0.2 is within the step, so they do touch.',
        ],
        explanation:
          'The second root is where sphere 1 would come out of the far side if nothing stopped it, as the picture now shows.',
      },
      fr: {
        title: 'Deux racines',
        body: 'La sphère 1 va deux fois plus vite, donc les racines sont divisées par deux : 0,2 et 0,6. Ces deux instants se situent pendant le pas.',
        prompt: 'Si les sphères ne peuvent pas se traverser, combien y a-t-il de rebonds ?',
        options: ['Deux', 'Un seul', 'Aucun'],
        hint: 'L’équation suppose que la sphère 1 continue tout droit. Est-ce le cas ?',
        mistakes: [
          'Deux racines ne font pas deux rebonds. Après le premier, l’équation décrit-elle encore le mouvement ?',
          '',
          'L’instant 0,2 se situe pendant le pas : les sphères se touchent bien.',
        ],
        explanation:
          'La seconde racine est l’instant où la sphère 1 ressortirait de l’autre côté si rien ne l’arrêtait, comme le montre la figure.',
      },
    },
    {
      id: 'tooLate',
      values: { ...BOARD, x2: 20 },
      display: { passThrough: true },
      reveal: REVEAL.nothing,
      spotlight: 'roots',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'The same Δ',
        body: 'Sphere 2 is now at $(20, 3)$, and the equation is $100t² − 400t + 384 = 0$. Its discriminant is 6400 again.',
        prompt: 'Do they touch during this step, from $t = 0$ to 1?',
        options: ['Yes, because $Δ > 0$', 'No, they would touch later', 'No, they would never touch'],
        hint: 'Work out the smaller root: $(400 − 80)/200$.',
        mistakes: [
          '$Δ > 0$ does not mean a hit. Find when the contact would be.',
          '',
          '$Δ > 0$, so there are moments when the distance is $R$. Find them.',
        ],
        explanation:
          'The roots are 1.6 and 2.4, both after the step. $Δ > 0$ says that there are two roots, not where they are.',
      },
      fr: {
        title: 'Le même Δ',
        body: 'La sphère 2 est maintenant en $(20 ; 3)$ et l’équation devient $100t² − 400t + 384 = 0$. Son discriminant vaut encore 6400.',
        prompt: 'Les sphères se touchent-elles pendant ce pas, entre $t = 0$ et $t = 1$ ?',
        options: [
          'Oui, car $Δ > 0$',
          'Non, elles se toucheraient plus tard',
          'Non, elles ne se toucheraient jamais',
        ],
        hint: 'Calculez la plus petite racine : $(400 − 80)/200$.',
        mistakes: [
          '$Δ > 0$ ne garantit pas un choc. Cherchez l’instant du contact.',
          '',
          '$Δ > 0$ : il existe donc des instants où la distance vaut $R$. Trouvez-les.',
        ],
        explanation:
          'Les racines sont 1,6 et 2,4, toutes deux après le pas. $Δ > 0$ dit qu’il y a deux racines, mais pas où elles sont.',
      },
    },
    {
      id: 'signOfB',
      values: { ...BOARD, x2: -8 },
      display: { passThrough: true },
      reveal: REVEAL.nothing,
      spotlight: 'roots',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'The sign of b',
        body: 'With sphere 2 at $(−8, 3)$, the equation is $100t² + 160t + 48 = 0$. Once more $Δ = 6400$: only the sign of $b$ has changed.',
        prompt: 'What does $b > 0$ tell you?',
        options: ['They are approaching', 'They overlap', 'They are moving apart'],
        hint: 'The left-hand side grows and shrinks with the gap. It is 48 at $t = 0$: what is it at $t = 0.1$?',
        mistakes: [
          'If they approached, the left-hand side would fall below 48 just after $t = 0$. Does it?',
          'Overlap is told by $c$, and $c = 48$ is positive.',
          '',
        ],
        explanation:
          'The gap grows from the start, so both roots, −1.2 and −0.4, are in the past. One $Δ$ has now given three verdicts: a hit, too late, and moving apart.',
      },
      fr: {
        title: 'Le signe de b',
        body: 'Avec la sphère 2 en $(−8 ; 3)$, l’équation est $100t² + 160t + 48 = 0$. On a toujours $Δ = 6400$ : seul le signe de $b$ a changé.',
        prompt: 'Que signifie $b > 0$ ?',
        options: ['Elles se rapprochent', 'Elles se chevauchent', 'Elles s’éloignent'],
        hint: 'Le premier membre varie comme l’écart. Il vaut 48 pour $t = 0$ : que vaut-il pour $t = 0,1$ ?',
        mistakes: [
          'Si elles se rapprochaient, le premier membre passerait sous 48 juste après $t = 0$. Est-ce le cas ?',
          'C’est $c$ qui indique un chevauchement, et $c = 48$ est positif.',
          '',
        ],
        explanation:
          'L’écart grandit dès le départ : les deux racines, −1,2 et −0,4, sont dans le passé. Un même $Δ$ a donné trois verdicts : choc, trop tard, éloignement.',
      },
    },
    {
      id: 'crossingPaths',
      values: { ...BOARD, r1: 1, x2: 2, y2: -8, vy2: 10, r2: 1 },
      reveal: REVEAL.nothing,
      spotlight: 'discriminant',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Crossing paths',
        body: 'Both spheres have radius 1 and speed 10. Sphere 1 starts at $(0, 0)$, sphere 2 at $(2, −8)$, and their paths cross at $(2, 0)$.',
        prompt: 'Will they touch?',
        options: ['Yes, the paths cross', 'No, they miss'],
        hint: 'When does each of them reach $(2, 0)$?',
        mistakes: ['Crossing paths do not mean a hit. Are both there at the same moment?', ''],
        explanation:
          'Sphere 1 passes the crossing at $t = 0.2$ and sphere 2 at $t = 0.8$. A collision needs the same place at the same time; here $Δ < 0$.',
      },
      fr: {
        title: 'Des trajets qui se croisent',
        body: 'Les deux sphères ont pour rayon 1 et une vitesse de norme 10. La sphère 1 part de $(0 ; 0)$, la sphère 2 de $(2 ; −8)$, et leurs trajets se croisent en $(2 ; 0)$.',
        prompt: 'Vont-elles se toucher ?',
        options: ['Oui, les trajets se croisent', 'Non, elles se manquent'],
        hint: 'À quel instant chacune passe-t-elle en $(2 ; 0)$ ?',
        mistakes: [
          'Des trajets qui se croisent ne font pas un choc. Les sphères passent-elles au croisement au même instant ?',
          '',
        ],
        explanation:
          'La sphère 1 passe au croisement à $t = 0,2$ et la sphère 2 à $t = 0,8$. Pour se heurter, il faut être au même endroit au même instant ; ici $Δ < 0$.',
      },
    },
    {
      id: 'closest',
      values: { ...BOARD, y2: 6 },
      reveal: REVEAL.nothing,
      spotlight: 'outcome',
      task: { kind: 'number', answer: 0.8, slips: [-0.8, 1.6, 6], dimension: 'time' },
      en: {
        title: 'Closest approach',
        body: 'With sphere 2 at $(8, 6)$, the gap is described by $f(t) = 100t² − 160t + 75$. It has no root, but it does have a lowest point.',
        prompt: 'At what time are the spheres closest?',
        hint: 'A parabola’s vertex is at $t = −b/(2a)$.',
        mistakes: [
          'Check the sign: $b$ is −160, so $−b$ is 160.',
          'Divide by $2a$, not by $a$.',
          'That is how close they come. When does it happen?',
        ],
        explanation:
          'At $t = 160/200 = 0.8$, sphere 1 is at $(8, 0)$, straight below sphere 2. Their centres are 6 apart, and $R$ is only 5.',
      },
      fr: {
        title: 'Au plus près',
        body: 'Avec la sphère 2 en $(8 ; 6)$, l’écart est décrit par $f(t) = 100t² − 160t + 75$. Ce trinôme n’a pas de racine, mais il admet un minimum.',
        prompt: 'À quel instant les sphères sont-elles le plus proches ?',
        hint: 'Le sommet d’une parabole a pour abscisse $t = −b/(2a)$.',
        mistakes: [
          'Attention au signe : $b$ vaut −160, donc $−b$ vaut 160.',
          'Divisez par $2a$, et non par $a$.',
          'C’est leur distance minimale. À quel instant est-elle atteinte ?',
        ],
        explanation:
          'À $t = 160/200 = 0,8$, la sphère 1 est en $(8 ; 0)$, juste sous la sphère 2. Leurs centres sont distants de 6, alors que $R$ ne vaut que 5.',
      },
    },
    {
      id: 'grazeRadius',
      values: { ...BOARD, y2: 6, r2: 2 },
      task: {
        kind: 'goal',
        controls: ['r2'],
        range: { min: 0, max: 8 },
        slips: [
          ['outcome', 'in', ['hit', 'overlap']],
          ['outcome', 'not in', ['graze']],
        ],
        solution: { r2: 4 },
      },
      en: {
        title: 'Just a graze',
        body: 'The centres come within 6 of each other, and sphere 1 has radius 2. Making sphere 2 larger lowers the whole parabola.',
        prompt: 'Find the radius of sphere 2 for which they just graze.',
        hint: 'At a graze, the closest distance equals $r₁ + r₂$.',
        mistakes: [
          'Too large: the parabola dips below zero, so this is a real hit. It is the sum of the radii that must be 6.',
          'Too small: the parabola is still above zero, so they miss.',
        ],
        explanation:
          'With radius 4, $R = 6$ is exactly the closest distance. The vertex sits on the axis, $Δ = 0$, and the two roots have merged into one.',
      },
      fr: {
        title: 'Un simple frôlement',
        body: 'Au plus près, les centres sont distants de 6, et la sphère 1 a pour rayon 2. Agrandir la sphère 2 fait descendre toute la parabole.',
        prompt: 'Trouvez le rayon de la sphère 2 pour lequel les sphères se frôlent.',
        hint: 'Lors d’un frôlement, la distance minimale est égale à $r₁ + r₂$.',
        mistakes: [
          'Trop grand : la parabole passe sous l’axe, c’est un vrai choc. C’est la somme des rayons qui doit valoir 6.',
          'Trop petit : la parabole reste au-dessus de l’axe, les sphères se manquent.',
        ],
        explanation:
          'Avec un rayon de 4, $R = 6$ est exactement la distance minimale. Le sommet est sur l’axe, $Δ = 0$ et les deux racines n’en font plus qu’une.',
      },
    },
  ],
});
