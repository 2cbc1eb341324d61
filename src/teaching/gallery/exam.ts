import type { GalleryGroup } from './entry.ts';

export const exam: GalleryGroup = {
  en: [
    'Exam questions',
    'A-level further mechanics letters algebra restitution collision impact Newton’s law',
  ],
  fr: ['Sujets d’examen', 'mécanique lettres littéral restitution choc'],
  entries: [
    {
      page: 'impact',
      name: 'inTermsOfE',
      en: [
        'In terms of e',
        '2m at 3u meets m at −u. Find the velocities and the energy lost, in terms of m, u and e.',
        'direct',
      ],
      fr: [
        'En fonction de e',
        '2m à 3u heurte m à −u. Exprimer les vitesses et l’énergie dissipée en fonction de m, u et e.',
        'direct',
      ],
    },
    {
      page: 'impact',
      name: 'turnsBack',
      en: [
        'A range of k',
        'P, of mass 2m, strikes Q, of mass km, with e = 1/2. For which k does P turn back?',
        'direct reversed direction inequality',
      ],
      fr: [
        'Un intervalle pour k',
        'P, de masse 2m, heurte Q, de masse km, avec e = 1/2. Pour quelles valeurs de k P repart-elle en arrière ?',
        'sens inégalité',
      ],
    },
    {
      page: 'impact',
      name: 'halfLost',
      en: [
        'An energy condition',
        'A, of mass m, strikes B, of mass 2m, and half the energy is lost. Find e and the impulse.',
        'direct kinetic fraction',
      ],
      fr: [
        'Une condition sur l’énergie',
        'A, de masse m, heurte B, de masse 2m, et la moitié de l’énergie se dissipe. Trouver e et l’impulsion.',
        'cinétique fraction',
      ],
    },
    {
      page: 'impact',
      name: 'again',
      en: [
        'Will they meet again?',
        'After two spheres collide, one rebounds from a wall. Is there a second collision?',
        'successive impacts chain',
      ],
      fr: [
        'Se retrouveront-elles ?',
        'Après le choc de deux sphères, l’une rebondit sur un mur. Y a-t-il un deuxième choc ?',
        'chocs successifs',
      ],
    },
    {
      page: 'impact',
      name: 'chase',
      en: [
        'The chase',
        'm at 4u hits 3m, which comes back off a wall. For which e do they meet again?',
        'second collision range successive impacts',
      ],
      fr: [
        'La poursuite',
        'm à 4u heurte 3m, qui revient d’un mur. Pour quelles valeurs de e y a-t-il un deuxième choc ?',
        'deuxième choc intervalle successifs',
      ],
    },
    {
      page: 'impact',
      name: 'rightAngle',
      en: [
        'An unknown angle',
        'A strikes B at α to the line of centres, and is turned through 90°. Find tan α.',
        'oblique deflection glancing',
      ],
      fr: [
        'Un angle inconnu',
        'A heurte B sous un angle α avec la ligne des centres, et dévie de 90°. Trouver tan α.',
        'oblique déviation',
      ],
    },
    {
      page: 'table',
      name: 'threeInARow',
      en: [
        'Three in a row',
        'Three equal spheres lie in a line, with e = 0.5. How many impacts are there?',
        'successive',
      ],
      fr: [
        'Trois sphères alignées',
        'Trois sphères identiques sont alignées, avec e = 0,5. Combien y a-t-il de chocs ?',
        'successifs',
      ],
    },
    {
      page: 'table',
      name: 'sphereAndWall',
      en: ['Spheres and a wall', 'Two spheres and a wall: where and when is each impact?', 'successive many'],
      fr: ['Sphères et mur', 'Deux sphères et un mur : où et quand chaque choc a-t-il lieu ?', 'successifs'],
    },
    {
      page: 'table',
      name: 'pi',
      en: [
        'Counting π',
        'One sphere is 10,000 times the other. Why are there 314 impacts?',
        'pi blocks puzzle',
      ],
      fr: [
        'Compter π',
        'Une sphère est 10 000 fois plus lourde que l’autre. Pourquoi y a-t-il 314 chocs ?',
        'pi blocs',
      ],
    },
  ],
};
