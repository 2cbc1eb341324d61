import type { GalleryGroup } from './entry.ts';

export const momentum: GalleryGroup = {
  en: ['Momentum', 'collision impact law conservation of momentum physics'],
  fr: ['Quantité de mouvement', 'choc collision loi conservation de la physique'],
  entries: [
    {
      page: 'impact',
      name: 'headOn',
      en: [
        'Head on',
        '3 kg at 4 m/s meets 2 kg at −1 m/s, with e = 0.5. How do they move afterwards?',
        'direct Newton’s law of restitution energy lost',
      ],
      fr: [
        'Choc frontal',
        '3 kg à 4 m/s heurtent 2 kg à −1 m/s, avec e = 0,5. Quelles sont les vitesses après ?',
        'direct restitution énergie',
      ],
    },
    {
      page: 'impact',
      name: 'trucks',
      en: [
        'Trucks that couple',
        '20 t at 3 m/s couples with 10 t at rest. How fast do they roll on?',
        'direct stick coalesce perfectly inelastic train',
      ],
      fr: [
        'Des wagons qui s’accrochent',
        '20 t à 3 m/s s’accrochent à 10 t au repos. À quelle vitesse l’ensemble roule-t-il ?',
        'choc mou inélastique train',
      ],
    },
    {
      page: 'impact',
      name: 'findE',
      en: [
        'Find e',
        '2 kg at 5 m/s rebounds at 0.4 m/s from 3 kg at rest. What is the restitution?',
        'direct Newton’s experimental law coefficient of unknown mass',
      ],
      fr: [
        'Trouver e',
        '2 kg à 5 m/s rebondissent à 0,4 m/s sur 3 kg au repos. Que vaut e ?',
        'coefficient restitution masse inconnue',
      ],
    },
    {
      page: 'impact',
      name: 'bat',
      en: [
        'The mean force',
        'A 150 g ball hits a wall at 20 m/s, and leaves 0.01 s later at 15 m/s. What is the force?',
        'impulse bat contact time',
      ],
      fr: [
        'La force moyenne',
        'Une balle de 150 g frappe un mur à 20 m/s, et repart 0,01 s plus tard à 15 m/s. Quelle force ?',
        'impulsion percussion',
      ],
    },
    {
      page: 'impact',
      name: 'recoil',
      en: [
        'Recoil',
        'A 4 kg rifle fires 20 g at 600 m/s. How fast does it recoil?',
        'gun cannon bullet explosion fly apart',
      ],
      fr: [
        'Le recul',
        'Un fusil de 4 kg tire 20 g à 600 m/s. À quelle vitesse recule-t-il ?',
        'canon balle explosion propulsion',
      ],
    },
    {
      page: 'impact',
      name: 'firework',
      en: [
        'An explosion in three',
        'A firework at rest bursts, and two pieces fly off at right angles. Where does the third go?',
        'fragments shell energy released',
      ],
      fr: [
        'Une explosion en trois',
        'Une fusée immobile éclate, et deux éclats partent à angle droit. Où va le troisième ?',
        'fragments énergie libérée',
      ],
    },
    {
      page: 'impact',
      name: 'pendulum',
      en: [
        'Ballistic pendulum',
        'A 10 g pellet lodges in a hanging block, which rises 0.1 m. How fast was the pellet?',
        'bullet height swing',
      ],
      fr: [
        'Pendule balistique',
        'Un plomb de 10 g se loge dans un bloc suspendu, qui monte de 0,1 m. À quelle vitesse allait le plomb ?',
        'balle hauteur',
      ],
    },
    {
      page: 'impact',
      name: 'bounce',
      en: [
        'e from two heights',
        'A ball is dropped from 2 m, and bounces to 1.28 m. What is the restitution?',
        'floor rebound bouncing',
      ],
      fr: [
        'e d’après deux hauteurs',
        'Une balle lâchée de 2 m remonte à 1,28 m. Que vaut le coefficient de restitution ?',
        'rebond sol chute',
      ],
    },
    {
      page: 'impact',
      name: 'skid',
      en: [
        'Speed from a skid',
        'A car runs into a parked van, and they slide 5 m together. How fast was the car?',
        'friction crash accident',
      ],
      fr: [
        'La vitesse d’après la glissade',
        'Une voiture heurte un fourgon à l’arrêt, et ils glissent ensemble sur 5 m. À quelle vitesse roulait-elle ?',
        'frottement accident',
      ],
    },
    {
      page: 'impact',
      name: 'pucks',
      en: [
        'Two pucks, by angles',
        'One puck strikes another, and they leave at 45° and −30°. How fast does each go?',
        'two dimensions 2D glancing vector triangle',
      ],
      fr: [
        'Deux palets, par leurs angles',
        'Un palet en frappe un autre, et ils partent à 45° et à −30°. Quelles sont leurs vitesses ?',
        'plan 2D triangle',
      ],
    },
    {
      page: 'impact',
      name: 'snooker',
      en: [
        'A snooker shot',
        'A ball strikes its twin at 30° to the line of centres. Where does each go?',
        'oblique perfectly elastic glancing pool',
      ],
      fr: [
        'Un coup de billard',
        'Une bille frappe une bille identique à 30° de la ligne des centres. Où va chacune ?',
        'oblique élastique',
      ],
    },
    {
      page: 'impact',
      name: 'cushion',
      en: [
        'Off a cushion',
        'A ball meets a smooth wall at 60°, with e = 1/3. At what angle does it leave?',
        'oblique deflection plane',
      ],
      fr: [
        'Contre une bande',
        'Une bille heurte un mur lisse sous un angle de 60°, avec e = 1/3. Sous quel angle repart-elle ?',
        'oblique déviation',
      ],
    },
    {
      page: 'explore',
      name: 'billiards',
      en: [
        'Equal masses: a right angle',
        'From positions and radii, why do equal balls part at 90°?',
        'bounce elastic oblique impulse',
      ],
      fr: [
        'Masses égales : angle droit',
        'D’après les positions et les rayons, pourquoi deux billes identiques partent-elles à 90° ?',
        'rebond élastique oblique',
      ],
    },
    {
      page: 'explore',
      name: 'inelastic',
      en: [
        'Losing energy',
        'With e = 0.5, momentum is kept. How much energy is?',
        'bounce inelastic kinetic',
      ],
      fr: [
        'Perte d’énergie',
        'Avec e = 0,5, la quantité de mouvement se conserve. Et l’énergie ?',
        'rebond inélastique cinétique',
      ],
    },
    {
      page: 'explore',
      name: 'headOn',
      en: ['Momentum as arrows', 'Unequal masses meet head on. Which arrow stays the same?', 'bounce'],
      fr: [
        'Les quantités de mouvement en flèches',
        'Deux masses inégales se heurtent de front. Quelle flèche ne change pas ?',
        'rebond',
      ],
    },
    {
      page: 'explore',
      name: 'heavy',
      en: ['A million times heavier', 'When does a ball behave like a wall?', 'bounce'],
      fr: ['Un million de fois plus lourde', 'Quand une boule se comporte-t-elle comme un mur ?', 'rebond'],
    },
    {
      page: 'table',
      name: 'cradle',
      en: [
        'Newton’s cradle',
        'One ball strikes a row of four. Why does only one leave?',
        'perfectly elastic',
      ],
      fr: [
        'Le pendule de Newton',
        'Une bille en frappe quatre, alignées. Pourquoi une seule repart-elle ?',
        'élastique',
      ],
    },
    {
      page: 'table',
      name: 'gas',
      en: [
        'A gas',
        '500 spheres bounce in a box. How do their speeds spread out?',
        'kinetic theory Maxwell many',
      ],
      fr: [
        'Un gaz',
        '500 sphères rebondissent dans une boîte. Comment leurs vitesses se répartissent-elles ?',
        'théorie cinétique Maxwell',
      ],
    },
  ],
};
