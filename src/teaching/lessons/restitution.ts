import { OPENING_IMPACT, plainGiven, withSetup, type ImpactScene } from '../../impact/scene.ts';
import { plainImpactView } from '../../impact/view.ts';
import type { StageView } from '../../subjects.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Experiment, Lesson } from '../lesson.ts';

type Numbers = Partial<Record<'m1' | 'm2' | 'ux1' | 'ux2' | 'e', number>>;

/** 3 kg at 4 m/s meets 2 kg at −1 m/s, but for the changes. With no e, they stick. */
function impactWith(changes: Numbers): ImpactScene {
  const numbers = Object.entries({ m1: 3, ux1: 4, m2: 2, ux2: -1, ...changes });
  const givens = Object.fromEntries(numbers.map(([key, value]) => [key, plainGiven(value)]));
  return withSetup(OPENING_IMPACT, { givens, sticks: changes.e === undefined });
}

const stageWith = (changes: Numbers): StageView => ({
  page: 'impact',
  view: plainImpactView(impactWith(changes)),
});

const SPEED: Experiment['controls'][number] = ['ux1', { min: 1, max: 8 }];

export const restitution = (): Lesson => ({
  minutes: 50,
  picturedStep: 4,
  en: {
    title: 'Momentum and restitution',
    summary: 'One law is not enough to settle a bounce. Find the second by experiment.',
  },
  fr: {
    title: 'Quantité de mouvement et restitution',
    summary: 'Une seule loi ne suffit pas à prévoir un rebond. Trouvez la seconde par l’expérience.',
  },
  steps: [
    {
      id: 'totalMomentum',
      stage: stageWith({}),
      reveal: REVEAL.nothing,
      reveals: REVEAL.whether,
      working: 'never',
      task: { kind: 'number', answer: 10, slips: [14, 3, 25], dimension: 'momentum' },
      en: {
        title: 'Momentum has a sign',
        body: 'Sphere 1, of 3 kg, moves to the right at 4 m/s. Sphere 2, of 2 kg, moves to the left at 1 m/s. Momentum is mass times velocity, and right is positive.',
        prompt: 'What is their total momentum?',
        hint: 'Sphere 2’s velocity is −1 m/s.',
        mistakes: [
          'Sphere 2 moves to the left, so its momentum is negative.',
          'That adds the velocities. Multiply each by its mass first.',
          'That is their kinetic energy. Momentum has no square and no half.',
        ],
        explanation:
          '$3 × 4 + 2 × (−1) = 10$ N s. In an impact they push each other equally, in opposite directions, so this total cannot change.',
      },
      fr: {
        title: 'Une grandeur qui a un signe',
        body: 'La sphère 1, de 3 kg, va vers la droite à 4 m/s. La sphère 2, de 2 kg, va vers la gauche à 1 m/s. La quantité de mouvement est le produit de la masse par la vitesse, comptée positive vers la droite.',
        prompt: 'Que vaut leur quantité de mouvement totale ?',
        hint: 'La vitesse de la sphère 2 est −1 m/s.',
        mistakes: [
          'La sphère 2 va vers la gauche : sa quantité de mouvement est négative.',
          'Vous avez ajouté les vitesses. Multipliez d’abord chacune par sa masse.',
          'C’est leur énergie cinétique. Ici, il n’y a ni carré ni facteur ½.',
        ],
        explanation:
          '$3 × 4 + 2 × (−1) = 10$ N s. Pendant un choc, elles se poussent autant l’une que l’autre, en sens contraires : ce total ne peut pas changer.',
      },
    },
    {
      id: 'together',
      stage: stageWith({}),
      reveal: REVEAL.nothing,
      reveals: REVEAL.when,
      working: 'once done',
      task: { kind: 'number', answer: 2, slips: [1.5, 3, 2.8, 10], dimension: 'speed' },
      en: {
        title: 'Stuck together',
        body: 'These two are made of clay. They stick, and move on as one body with the same total momentum, 10 N s.',
        prompt: 'What is their velocity afterwards?',
        hint: 'The new body has a mass of $3 + 2$ kg.',
        mistakes: [
          'That is the mean of the two velocities. The heavier sphere counts for more.',
          'Velocities do not add up; momenta do.',
          'That takes the total as 14. Sphere 2’s momentum is negative.',
          'That is the momentum. Divide it by the mass that now carries it.',
        ],
        explanation: '$10/5 = 2$ m/s, to the right. There was one unknown, so one equation was enough.',
      },
      fr: {
        title: 'Collées',
        body: 'Ces deux sphères sont en pâte à modeler. Elles se collent et ne font plus qu’un, avec la même quantité de mouvement totale, 10 N s.',
        prompt: 'Quelle est leur vitesse après le choc ?',
        hint: 'L’ensemble a une masse de $3 + 2$ kg.',
        mistakes: [
          'C’est la moyenne des deux vitesses. La sphère la plus lourde compte davantage.',
          'Ce sont les quantités de mouvement qui s’ajoutent, pas les vitesses.',
          'Vous avez pris 14 pour total. La quantité de mouvement de la sphère 2 est négative.',
          'C’est la quantité de mouvement. Divisez-la par la masse de l’ensemble.',
        ],
        explanation:
          '$10/5 = 2$ m/s, vers la droite. Il n’y avait qu’une inconnue : une seule équation a suffi.',
      },
    },
    {
      id: 'energyKept',
      stage: stageWith({}),
      reveal: REVEAL.when,
      working: 'once done',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'And the energy?',
        body: 'The momentum has been kept. Before the impact, the spheres had $24 + 1 = 25$ J of kinetic energy.',
        prompt: 'How much kinetic energy do they have after it?',
        options: ['All 25 J', 'Less than 25 J, but some', 'None'],
        hint: 'Work out $½mv²$ for 5 kg at 2 m/s.',
        mistakes: [
          'Keeping the momentum does not mean keeping the kinetic energy. Work it out.',
          '',
          'They are still moving: their momentum could not vanish.',
        ],
        explanation:
          '10 J are left. The other 15 J have dented and warmed the clay. Every impact keeps the momentum, but few keep the kinetic energy.',
      },
      fr: {
        title: 'Et l’énergie ?',
        body: 'La quantité de mouvement s’est conservée. Avant le choc, les sphères avaient $24 + 1 = 25$ J d’énergie cinétique.',
        prompt: 'Combien d’énergie cinétique ont-elles après ?',
        options: ['Toujours 25 J', 'Moins de 25 J, mais il en reste', 'Plus du tout'],
        hint: 'Calculez $½mv²$ pour 5 kg à 2 m/s.',
        mistakes: [
          'Conserver la quantité de mouvement n’oblige pas à conserver l’énergie cinétique. Faites le calcul.',
          '',
          'Elles avancent encore : leur quantité de mouvement ne pouvait pas disparaître.',
        ],
        explanation:
          'Il reste 10 J. Les 15 J manquants ont déformé et chauffé la pâte. Tout choc conserve la quantité de mouvement, mais rarement l’énergie cinétique.',
      },
    },
    {
      id: 'twoUnknowns',
      stage: stageWith({ e: 0.5 }),
      reveal: REVEAL.nothing,
      reveals: REVEAL.when,
      working: 'never',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'One law is not enough',
        body: 'Now the spheres are wooden, and bounce. Ana says that they leave at 0 and 5 m/s; Ben says 1 and 3.5 m/s. The masses are still 3 kg and 2 kg.',
        prompt: 'Whose answer keeps the momentum at 10 N s?',
        options: ['Only Ana’s', 'Only Ben’s', 'Both'],
        hint: 'Work out $3 × 0 + 2 × 5$, then $3 × 1 + 2 × 3.5$.',
        mistakes: ['Hers does. Have you tried Ben’s?', 'His does. Have you tried Ana’s?', ''],
        explanation:
          'One equation cannot settle two unknowns. These spheres do as Ben says, but perfectly elastic ones would do as Ana says. We need a second law, about the material.',
      },
      fr: {
        title: 'Une loi ne suffit pas',
        body: 'Les sphères sont maintenant en bois, et rebondissent. Selon Ana, elles repartent à 0 et 5 m/s ; selon Ben, à 1 et 3,5 m/s. Leurs masses sont toujours de 3 kg et 2 kg.',
        prompt: 'Quelle réponse conserve la quantité de mouvement, 10 N s ?',
        options: ['Seulement celle d’Ana', 'Seulement celle de Ben', 'Les deux'],
        hint: 'Calculez $3 × 0 + 2 × 5$, puis $3 × 1 + 2 × 3,5$.',
        mistakes: [
          'Elle convient. Avez-vous essayé celle de Ben ?',
          'Elle convient. Avez-vous essayé celle d’Ana ?',
          '',
        ],
        explanation:
          'Une équation ne peut pas fixer deux inconnues. Ces sphères donnent raison à Ben, mais des sphères parfaitement élastiques donneraient raison à Ana. Il faut une seconde loi, qui dépende du matériau.',
      },
    },
    {
      id: 'approach',
      stage: stageWith({ e: 0.5 }),
      reveal: REVEAL.when,
      working: 'never',
      task: { kind: 'number', answer: 5, slips: [3, 4, 2.5, -5], dimension: 'speed' },
      en: {
        title: 'Approach and separation',
        body: 'After the impact, the gap between the spheres grows by $3.5 − 1 = 2.5$ metres each second. That is their speed of separation.',
        prompt: 'What was their speed of approach, before it?',
        hint: 'In one second, sphere 1 goes 4 m to the right and sphere 2 goes 1 m to the left.',
        mistakes: [
          'They move towards each other, so both of them close the gap.',
          'That is sphere 1 alone. Sphere 2 comes to meet it.',
          'That is afterwards. Use the velocities before the impact.',
          'The size is right, but a speed is never negative.',
        ],
        explanation:
          '$4 − (−1) = 5$ m/s. They part more slowly than they met. One impact cannot tell us the rule, so let us try several.',
      },
      fr: {
        title: 'Approche et éloignement',
        body: 'Après le choc, l’écart entre les sphères augmente de $3,5 − 1 = 2,5$ mètres par seconde. C’est leur vitesse d’éloignement.',
        prompt: 'Quelle était leur vitesse d’approche, avant le choc ?',
        hint: 'En une seconde, la sphère 1 fait 4 m vers la droite, et la sphère 2 fait 1 m vers la gauche.',
        mistakes: [
          'Elles vont l’une vers l’autre : toutes deux réduisent l’écart.',
          'C’est la vitesse de la sphère 1 seule. La sphère 2 vient à sa rencontre.',
          'C’est après le choc. Prenez les vitesses d’avant.',
          'C’est la bonne valeur absolue, mais une vitesse d’approche est positive.',
        ],
        explanation:
          '$4 − (−1) = 5$ m/s. Elles s’éloignent moins vite qu’elles ne s’approchaient. Un seul choc ne donne pas la règle : faisons plusieurs essais.',
      },
    },
    {
      id: 'proportional',
      stage: stageWith({ e: 0.5 }),
      experiment: { controls: [SPEED], samples: [1, 4, 7].map((ux1) => impactWith({ ux1, e: 0.5 })) },
      reveal: REVEAL.when,
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Three trials',
        body: 'Press Record. Then change sphere 1’s velocity and record again, until you have three trials.',
        prompt: 'In every trial, the speed of separation is…',
        options: ['2.5 m/s', 'the speed of approach minus 2.5 m/s', 'half the speed of approach'],
        hint: 'All three fit the first trial. Record a much faster one, and test each of them.',
        mistakes: [
          'That fits one trial. Does a harder hit give the same?',
          'That fits one trial. Try it on a faster one.',
          '',
        ],
        explanation:
          'The points lie on a straight line through the origin: the two speeds are proportional. For these spheres, its gradient is 0.5.',
      },
      fr: {
        title: 'Trois essais',
        body: 'Relevez cet essai. Changez ensuite la vitesse de la sphère 1 et recommencez, pour avoir trois essais.',
        prompt: 'Dans tous les essais, la vitesse d’éloignement vaut…',
        options: ['2,5 m/s', 'la vitesse d’approche moins 2,5 m/s', 'la moitié de la vitesse d’approche'],
        hint: 'Les trois conviennent au premier essai. Faites-en un bien plus rapide, et testez chacune.',
        mistakes: [
          'C’est vrai pour un essai. Un choc plus violent donne-t-il la même valeur ?',
          'C’est vrai pour un essai. Vérifiez sur un essai plus rapide.',
          '',
        ],
        explanation:
          'Les points sont sur une droite qui passe par l’origine : les deux vitesses sont proportionnelles. Pour ces sphères, la pente vaut 0,5.',
      },
    },
    {
      id: 'heavier',
      stage: stageWith({ m2: 7, e: 0.5 }),
      reveal: REVEAL.nothing,
      reveals: REVEAL.when,
      working: 'never',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'Does mass matter?',
        body: 'Sphere 2 is of the same wood, but now has a mass of 7 kg. They approach at 5 m/s, which gave a speed of separation of 2.5 m/s.',
        prompt: 'How fast will they separate now?',
        options: ['Faster', 'At the same speed', 'More slowly'],
        hint: 'Sphere 1 will come back faster, but sphere 2 will be harder to push away.',
        mistakes: [
          'Sphere 1 does bounce back, but sphere 2 leaves more slowly.',
          '',
          'Sphere 2 does leave more slowly, but sphere 1 now bounces back.',
        ],
        explanation:
          'They leave at −1.25 and 1.25 m/s, so they still separate at 2.5 m/s. The masses decide how that speed is shared, not how large it is.',
      },
      fr: {
        title: 'La masse compte-t-elle ?',
        body: 'La sphère 2 est du même bois, mais sa masse est maintenant de 7 kg. La vitesse d’approche est de 5 m/s, ce qui donnait une vitesse d’éloignement de 2,5 m/s.',
        prompt: 'À quelle vitesse vont-elles s’éloigner ?',
        options: ['Plus vite', 'À la même vitesse', 'Moins vite'],
        hint: 'La sphère 1 reviendra plus vite, mais la sphère 2 sera plus difficile à repousser.',
        mistakes: [
          'La sphère 1 revient en effet en arrière, mais la sphère 2 repart moins vite.',
          '',
          'La sphère 2 repart en effet moins vite, mais la sphère 1 revient en arrière.',
        ],
        explanation:
          'Elles repartent à −1,25 et 1,25 m/s : elles s’éloignent toujours à 2,5 m/s. Les masses décident du partage de cette vitesse, pas de sa valeur.',
      },
    },
    {
      id: 'law',
      stage: stageWith({ e: 0.8 }),
      experiment: {
        controls: [SPEED, ['m2', { min: 1, max: 8 }]],
        samples: [{ ux1: 1, m2: 1 }, {}, { ux1: 7, m2: 5 }].map((trial) => impactWith({ ...trial, e: 0.8 })),
      },
      reveal: REVEAL.when,
      task: { kind: 'number', answer: 0.8, slips: [1.25, 0.5, -0.8] },
      en: {
        title: 'Find the law',
        body: 'These spheres are steel. Record trials with other speeds and masses.',
        prompt: 'Separation = $e$ × approach. What is $e$ for steel?',
        hint: 'In each row of the table, divide the speed of separation by the speed of approach.',
        mistakes: [
          'That is approach over separation. Turn it over.',
          'That was for wood. Record a trial with these spheres.',
          'Both speeds are positive, and so is their ratio.',
        ],
        explanation:
          'This is Newton’s law of restitution. Whatever the speeds and masses, $e$ depends only on the materials: 0 for clay, 1 for a perfect bounce. With momentum, it gives the two equations that settle any direct impact.',
      },
      fr: {
        title: 'Trouver la loi',
        body: 'Ces sphères sont en acier. Relevez des essais avec d’autres vitesses et d’autres masses.',
        prompt: 'Éloignement = $e$ × approche. Que vaut $e$ pour l’acier ?',
        hint: 'Sur chaque ligne du tableau, divisez la vitesse d’éloignement par la vitesse d’approche.',
        mistakes: [
          'C’est l’approche divisée par l’éloignement. Prenez l’inverse.',
          'C’était pour le bois. Relevez un essai avec ces sphères.',
          'Les deux vitesses sont positives, donc leur rapport aussi.',
        ],
        explanation:
          'C’est la loi de restitution de Newton. Quelles que soient les vitesses et les masses, $e$ ne dépend que des matériaux : 0 pour la pâte à modeler, 1 pour un rebond parfait. Avec la quantité de mouvement, on a les deux équations qui résolvent tout choc direct.',
      },
    },
  ],
});
