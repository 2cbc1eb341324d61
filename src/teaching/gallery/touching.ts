import type { GalleryGroup } from './entry.ts';

export const touching: GalleryGroup = {
  en: ['When do they touch?', 'quadratic discriminant roots vectors circles balls'],
  fr: ['Quand se touchent-elles ?', 'second degré discriminant racines vecteurs cercles boules'],
  entries: [
    {
      page: 'explore',
      name: 'board',
      en: [
        'A hit',
        'A ball of radius 2 moves at (10, 0) towards one of radius 3 at (8, 3). When do they touch?',
        'contact time',
      ],
      fr: [
        'Un choc',
        'Une boule de rayon 2 va à la vitesse (10 ; 0) vers une autre, de rayon 3, en (8 ; 3). Quand se touchent-elles ?',
        'instant contact',
      ],
    },
    {
      page: 'explore',
      name: 'graze',
      en: ['A graze', 'Why does a ball that only brushes another give a double root?', 'tangent'],
      fr: [
        'Un frôlement',
        'Pourquoi une boule qui en effleure une autre donne-t-elle une racine double ?',
        'tangente',
      ],
    },
    {
      page: 'explore',
      name: 'miss',
      en: ['A miss', 'The equation has no root. How near do they come?', 'closest approach'],
      fr: [
        'Elles se manquent',
        'L’équation n’a pas de racine. À quelle distance passent-elles ?',
        'minimale',
      ],
    },
    {
      page: 'explore',
      name: 'tooLate',
      en: ['Too late for this step', 'They are on course to touch. Do they within one unit of time?'],
      fr: ['Trop tard pour ce pas', 'Elles vont se toucher. Est-ce en moins d’une unité de temps ?'],
    },
    {
      page: 'explore',
      name: 'movingAway',
      en: ['Moving apart', 'Both roots are negative. What do they mean?'],
      fr: ['Elles s’éloignent', 'Les deux racines sont négatives. Que signifient-elles ?'],
    },
    {
      page: 'explore',
      name: 'sameVelocity',
      en: ['Same velocity', 'What is left of the quadratic when both move alike?', 'parallel'],
      fr: [
        'Même vecteur vitesse',
        'Que reste-t-il de l’équation quand les deux ont le même mouvement ?',
        'parallèle',
      ],
    },
    {
      page: 'explore',
      name: 'overlap',
      en: ['Overlapping at the start', 'What does the equation say of balls that already overlap?'],
      fr: ['Chevauchement au départ', 'Que dit l’équation pour des boules qui se chevauchent déjà ?'],
    },
    {
      page: 'explore',
      name: 'bothMoving',
      en: [
        'Both spheres moving',
        'Two balls move at (12, 4) and (−4, 16). When do they touch?',
        'relative velocity',
      ],
      fr: [
        'Deux sphères en mouvement',
        'Deux boules ont pour vitesses (12 ; 4) et (−4 ; 16). Quand se touchent-elles ?',
        'vitesse relative',
      ],
    },
    {
      page: 'explore',
      name: 'walkers',
      en: [
        'Two points that meet',
        'Two walkers set off from (1, 2) and (17, −2). Do they meet, and where?',
        'particles position vector collide',
      ],
      fr: [
        'Deux points se rencontrent',
        'Deux marcheurs partent de (1 ; 2) et de (17 ; −2). Se rencontrent-ils, et où ?',
        'particules mobiles',
      ],
    },
  ],
};
