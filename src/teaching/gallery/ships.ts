import type { GalleryGroup } from './entry.ts';

export const ships: GalleryGroup = {
  en: ['Ships and aircraft', 'relative velocity navigation boat'],
  fr: ['Navires et avions', 'vitesse relative navigation bateau'],
  entries: [
    {
      page: 'explore',
      name: 'ships',
      en: [
        'Two ships on bearings',
        'One sails at 18 km/h on 060°, the other at 24 km/h on 330°. How close do they come?',
        'closest approach least shortest distance',
      ],
      fr: [
        'Deux navires et leurs caps',
        'L’un file à 18 km/h au 060°, l’autre à 24 km/h au 330°. Quelle est leur distance minimale ?',
        'approche',
      ],
    },
    {
      page: 'explore',
      name: 'radar',
      en: ['In radar range', 'A boat passes a radar that reaches 15 km. For how long is it seen?', 'within'],
      fr: [
        'À portée du radar',
        'Un bateau passe devant un radar qui porte à 15 km. Combien de temps est-il vu ?',
      ],
    },
    {
      page: 'explore',
      name: 'inSight',
      en: [
        'In sight, by the clock',
        'At 13:00 a yacht is 16 km off, on a bearing of 122°. From when to when is it within 5 km?',
        'range time of day',
      ],
      fr: [
        'En vue, à l’horloge',
        'À 13 h, un voilier est à 16 km au 122°. De quand à quand est-il à moins de 5 km ?',
        'portée relèvement cap',
      ],
    },
    {
      page: 'explore',
      name: 'lateStart',
      en: [
        'One sails later',
        'Two ships leave their ports an hour apart. Do they meet?',
        'clock position vector',
      ],
      fr: [
        'L’un part plus tard',
        'Deux navires quittent leurs ports à une heure d’écart. Se rencontrent-ils ?',
        'horloge',
      ],
    },
    {
      page: 'explore',
      name: 'intercept',
      en: [
        'A course to intercept',
        'A launch makes 30 km/h. On what bearing does it meet the ferry, and when?',
        'interception steer velocity triangle',
      ],
      fr: [
        'Un cap pour intercepter',
        'Une vedette file à 30 km/h. Quel cap lui fait rejoindre le ferry, et quand ?',
        'interception triangle des vitesses',
      ],
    },
    {
      page: 'explore',
      name: 'twoCourses',
      en: [
        'Two courses',
        'A boat is slower than the ship that it must meet. Which two bearings will do?',
        'intercept steer',
      ],
      fr: [
        'Deux caps',
        'Un bateau est plus lent que le navire à rejoindre. Quels sont les deux caps possibles ?',
        'interception',
      ],
    },
    {
      page: 'explore',
      name: 'tooSlow',
      en: [
        'Too slow to intercept',
        'At 12 km/h, what bearing passes closest, and what is the least speed that would meet?',
        'closest approach steer minimum',
      ],
      fr: [
        'Trop lent pour intercepter',
        'À 12 km/h, quel cap passe au plus près, et quelle vitesse minimale permet la rencontre ?',
        'interception minimale',
      ],
    },
    {
      page: 'explore',
      name: 'aircraft',
      en: [
        'Two aircraft, in 3D',
        'One climbs while the other descends. How close do they come?',
        'three dimensions plane closest approach',
      ],
      fr: [
        'Deux avions, en 3D',
        'L’un monte, l’autre descend. Quelle est leur distance minimale ?',
        'espace trois dimensions',
      ],
    },
  ],
};
