import type * as english from '../en/book.ts';

export const bookSteps: typeof english.bookSteps = {
  resolve: {
    title: 'Coordonnées des vitesses',
    reasons: {
      angle: 'Le cosinus donne la composante selon x, le sinus celle selon y.',
      bearing:
        'Un cap se mesure depuis le nord : le sinus donne la composante vers l’est, le cosinus celle vers le nord.',
      direction: 'On multiplie le vecteur directeur pour que sa norme soit la vitesse donnée.',
    },
  },
  motion: {
    title: 'Positions à l’instant t',
    reason: 'Chaque point part de sa position et garde sa vitesse.',
  },
  equate: {
    title: 'Égalité des coordonnées',
    reason: 'Chaque coordonnée dit quand elle est la même pour les deux points.',
  },
  compare: {
    title: 'Comparaison des instants',
    reasons: {
      meet: 'Toutes les coordonnées coïncident au même instant : ils se rencontrent.',
      differ: 'Les instants diffèrent : ils ne sont jamais au même endroit au même moment.',
      never: 'Une coordonnée ne coïncide jamais : ils ne se rencontrent pas.',
      late: 'Toutes les coordonnées coïncident au même instant, mais après la fin.',
      past: 'Toutes les coordonnées coïncident au même instant, mais avant le départ.',
      atStart: 'Ils partent du même endroit et ne se rejoignent pas ensuite.',
    },
  },
  relativeVelocity: {
    title: 'Vitesse relative',
    reasons: {
      axis: 'La norme de $w$, puis son angle avec l’axe des x.',
      bearing: 'La norme de $w$, puis son cap.',
      size: 'La norme de $w$.',
    },
  },
  square: {
    title: 'Au plus près : forme canonique',
    reason: 'Sans rebond, la distance $D$ est minimale quand la parenthèse est nulle.',
  },
  perpendicular: {
    title: 'Au plus près : produit scalaire',
    reason: 'Au plus près, la droite qui les joint est orthogonale à $w$.',
  },
  closestSight: {
    title: 'La direction à cet instant',
    reason: 'Le vecteur de 1 vers 2 est la différence de leurs positions.',
  },
  nearest: {
    title: 'Distance minimale et positions',
    reason: 'On reporte cet instant.',
    before: 'Cet instant est passé : la distance est minimale au départ.',
    atLimit: 'Cet instant dépasse la limite de temps : on calcule la distance à la limite.',
    after:
      'Cet instant dépasse la limite de temps. D’abord la distance minimale sans limite, puis la distance à la limite.',
  },
  within: {
    title: 'À portée',
    noBounce: 'On ne tient pas compte du rebond.',
    how: 'On cherche quand la distance vaut $L$.',
    reasons: {
      between: 'Elle est plus petite entre ces deux instants.',
      cut: 'Elle est plus petite entre ces deux instants, dans la limite du temps étudié.',
      outside: 'Elle n’est plus petite qu’en dehors du temps étudié.',
      never: 'Elle reste toujours plus grande.',
      constant: 'La distance $D$ ne change pas : la condition est toujours vraie, ou jamais.',
    },
  },
  impulseUnit: (speed) => `Elle est ici en kg·${speed} ; les résultats la donnent en N s.`,
};

export const bookResults: typeof english.bookResults = {
  more: 'Autres résultats',
  within: 'À portée',
  never: 'jamais',
  stayWithin: 'Reste à portée',
  forEver: 'toujours',
  noBounce: 'sans rebond',
  pastLimit: 'après la limite de temps',
  inTimeGiven: 'pendant la durée donnée',
  atLimit: 'À la limite de temps',
  distanceThen: 'Distance à cet instant',
  closestPlace: (sphere) => `Centre ${sphere} à cet instant`,
};
