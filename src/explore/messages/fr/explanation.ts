import type { explanation as english } from '../en/explanation.ts';
import { bookResults, bookSteps } from './book.ts';

export const explanation: typeof english = {
  verdict: {
    hidden: ['Vont-elles se toucher', ' pendant ce pas ?'],
    yes: ['Oui, elles se touchent', ' pendant ce pas. Quand ?'],
    no: ['Pas de choc', ' pendant ce pas. Pourquoi ?'],
    hit: (time, R) => [
      `Elles se touchent à ${time}`,
      `, quand la distance entre leurs centres n’est plus que de ${R}.`,
    ],
    graze: (time, R) => [
      `Elles se frôlent à ${time}`,
      ` : la distance entre leurs centres n’atteint ${R} qu’à cet instant.`,
    ],
    tooLate: (time) => [
      'Trop tard pour ce pas',
      ` : elles se toucheraient à ${time}, une fois le pas terminé.`,
    ],
    miss: (distance, R) => [
      'Elles se manquent',
      ` : au plus près, leurs centres sont distants de ${distance}, soit plus que ${R}.`,
    ],
    overlap: (distance, R) => [
      'Elles se chevauchent au départ',
      ` : leurs centres sont distants de ${distance}, soit moins que ${R}.`,
    ],
    notApproaching: ['Elles ne se rapprochent pas', ' : l’écart ne diminue pas, il n’y a donc pas de choc.'],
    noRelativeMotion: [
      'Pas de mouvement relatif',
      ' : leurs vecteurs vitesse sont égaux, l’écart ne change donc jamais.',
    ],
    closestAt: (time) => `Ce minimum est atteint à ${time}.`,
    inRange: (from, to, length) => `À portée de ${from} à ${to}, pendant ${length}.`,
    inRangeFrom: (from) => `À portée dès ${from}, pour toujours.`,
    neverInRange: 'Jamais à portée.',
    inRangeUntil: (time) => `Hors de portée après ${time}.`,
    inRangeForEver: 'La portée n’est jamais dépassée.',
    limit: (time) => `Le temps est limité à ${time}.`,
  },
  when: {
    derivation: 'Résolution',
    views: 'Points de vue',
    fromSphere2Note:
      'La sphère 1 devient un point, la sphère 2 un cercle fixe de rayon R : une demi-droite et un cercle.',
    aimNote: 'Toute cible de la zone colorée donne un choc pendant ce pas.',
    noAim: 'Elles se chevauchent au départ : aucune cible ne donne de choc.',
    hidden: 'La suite est masquée jusqu’à la réponse.',
    allHidden: 'Masqué jusqu’à la réponse.',
    noImpact: 'Il n’y a pas de choc pendant ce pas.',
    noBounce: 'Des points ne rebondissent pas : s’ils se rencontrent, ils continuent tout droit.',
    aimForOne: 'Viser pour obtenir un choc',
  },
  results: {
    ...bookResults,
    rebound: (sphere) => `Vitesse ${sphere} après`,
    lostIndex: 'diss',
  },
  graph: {
    title: 'Courbe de f',
    caption: 'f(t) = distance² − R². Sous l’axe, elles se chevauchent.',
    afterImpact: 'Après t₀ : en bleu avec le rebond, en tirets sans.',
    samples: 'Chaque point est un test de contact.',
    step: 'ce pas',
    slope: 'pente',
    closeUp: 'détail',
    flat: (start) => `Une droite horizontale, avec ${start}.`,
    parabola: (start, lowest) => `Une parabole, avec ${start} et un minimum atteint en ${lowest}.`,
    crossings: (roots) =>
      roots.length === 0
        ? 'Elle reste au-dessus de l’axe.'
        : `Elle ${roots.length === 1 ? 'touche' : 'coupe'} l’axe en ${roots.join(' et ')}.`,
  },
  steps: {
    ...bookSteps,
    contact: {
      title: 'Contact',
      reason: 'Elles se touchent quand la distance entre les centres vaut $r₁ + r₂$.',
    },
    relative: {
      title: 'Vu de la sphère 2',
      reason: 'Seules comptent les différences de position et de vitesse.',
    },
    expand: {
      title: 'L’équation',
      reason: 'À l’instant $t$, la distance est $‖d + t w‖$. On développe son carré.',
    },
    coefficients: {
      title: 'Coefficients',
      reason: 'On ordonne selon les puissances de $t$ : $f(t) = at² + bt + c$.',
    },
    discriminant: {
      title: 'Discriminant',
      reasons: [
        'Il est strictement négatif : $f$ n’a pas de racine.',
        'Il est nul : $f$ a une racine double.',
        'Il est strictement positif : $f$ a deux racines.',
      ],
    },
    vertexForm: { title: 'Forme canonique', reason: 'Le minimum de $f$ est $β$, atteint en $t = α$.' },
    roots: { title: 'Racines', reason: 'Les deux instants où la distance vaut exactement $R$.' },
    doubleRoot: { title: 'Racine', reason: 'Le seul instant où la distance vaut exactement $R$.' },
    outcomes: {
      hit: {
        title: 'Quelle racine retenir ?',
        reason: 'La plus petite, comprise entre 0 et 1, donne le premier contact. L’autre serait la sortie.',
      },
      graze: {
        title: 'La racine convient-elle ?',
        reason: 'Oui : elle est comprise entre 0 et 1. Les sphères ne se touchent qu’à cet instant.',
      },
      'too-late': {
        title: 'Aucune racine ne convient',
        reason: 'Le premier contact aurait lieu après la fin du pas.',
      },
      miss: {
        title: 'Pas de contact',
        reason: 'Sans racine, la distance ne descend jamais jusqu’à $R$.',
      },
      'not-approaching': {
        title: 'Aucune racine ne convient',
        reason: 'Avec $b ≥ 0$, l’écart ne diminue pas : toute racine est dans le passé.',
      },
      'no-relative-motion': {
        title: 'Pas de second degré',
        reason: 'Avec $a = 0$, l’écart ne change jamais : il n’y a rien à résoudre.',
      },
      overlap: {
        title: 'Aucune racine ne convient',
        reason: 'Avec $c < 0$, elles se chevauchent déjà : la racine positive est une sortie, pas un choc.',
      },
    },
    stuckTogether:
      'Avec $c < 0$, elles se chevauchent déjà, et avec $a = 0$, cela ne change pas. Il n’y a rien à résoudre.',
    leavingWithoutRoots: 'Il n’y a pas de racine et, avec $b ≥ 0$, l’écart ne diminue même pas.',
    leavingFromContact:
      'Elles se touchent à $t = 0$ mais, avec $b ≥ 0$, elles ne se rapprochent pas : ce n’est pas un choc.',
    positions: {
      title: 'Positions au moment du choc',
      reason: 'Chaque centre avance à sa vitesse pendant la durée $t₀$.',
    },
    normal: {
      title: 'La normale',
      reason: 'Le vecteur unitaire dirigé du centre 2 vers le centre 1, au moment du choc.',
    },
    split: {
      title: 'Décomposition',
      reason: 'On projette chaque vitesse sur $n$. Le reste est la composante tangentielle.',
    },
    mirror: {
      title: 'Nouvelles vitesses',
      reason: 'La composante normale change de sens ; l’autre est conservée.',
    },
    impulse: {
      title: 'L’impulsion',
      reason: 'La poussée selon $n$ qui les sépare à $e$ fois leur vitesse d’approche.',
    },
    pushed: {
      title: 'Nouvelles vitesses',
      reason: 'Deux impulsions opposées, chacune divisée par la masse de sa sphère.',
    },
    remaining: { title: 'Temps restant', reason: 'Le pas continue après le rebond.' },
    final: {
      title: 'Positions finales',
      reason: 'Chaque sphère repart à sa nouvelle vitesse pendant le temps restant.',
    },
    momentum: { title: 'Quantité de mouvement', reason: 'Le total, avant et après.' },
    energy: { title: 'Énergie cinétique', reason: 'Le total, avant et après. La différence est dissipée.' },
  },
  bounce: {
    model: 'Modèle de rebond',
    models: { mirror: 'Miroir', impulse: 'Impulsion' },
    notes: {
      mirror:
        'Chaque sphère se réfléchit sur la tangente. Ce n’est réaliste que si une force extérieure retient la sphère 2.',
      impulse:
        'Les sphères exercent l’une sur l’autre des poussées opposées. Très lourde, la sphère 2 agit comme un miroir.',
    },
    notConserved: 'La sphère 2 bouge, et Miroir ne conserve pas ici la quantité de mouvement.',
    useImpulse: 'Passer à Impulsion',
    conservation: 'Quantité de mouvement et énergie',
    before: 'Avant',
    after: 'Après',
    total: 'Total',
    lost: 'Dissipée',
    quantity: 'Grandeur',
    velocity: 'Vecteur vitesse',
    speed: 'Norme de la vitesse',
    direction: 'Angle avec l’axe des x',
    directions: 'Directions',
    between: 'Angle entre les deux',
    toNormal: 'Angle avec la normale',
    momentum: 'Quantité de mouvement',
    energy: 'Énergie cinétique',
    tipToTail: 'Quantités de mouvement, mises bout à bout',
    conserved: 'La quantité de mouvement totale est conservée.',
    heldStill: (change) =>
      `La quantité de mouvement totale varie de ${change} : c’est l’impulsion de la force extérieure.`,
    changed: (change) =>
      `La quantité de mouvement totale varie de ${change}, sans aucune force pour l’expliquer.`,
  },
  tunnelling: {
    intro:
      'La plupart des jeux déplacent un peu les objets, testent le contact, puis recommencent. Il y a effet tunnel quand aucun test ne tombe dans le creux.',
    substeps: 'Sous-pas',
    strip: 'Choc détecté ou manqué, selon le nombre de sous-pas',
    cell: (count, caught) => `${count} : ${caught ? 'détecté' : 'manqué'}`,
    key: { caught: 'détecté', missed: 'manqué' },
    caught: (count, time, delay, depth) => [
      `Détecté avec ${count} sous-pas`,
      ` à ${time} (retard : ${delay} ; enfoncement : ${depth}).`,
    ],
    missed: (count) => [`Manqué avec ${count} sous-pas`, ' : elles se traversent entre deux tests.'],
    missedGraze: (count) => [
      `Manqué avec ${count} sous-pas`,
      ' : aucun test ne tombe au seul instant où elles se frôlent.',
    ],
    window: {
      title: 'Durée du contact',
      reason: 'Sans rebond, elles se chevaucheraient d’une racine à l’autre.',
    },
    instant: { title: 'Durée du contact', reason: 'Un frôlement ne dure qu’un instant.' },
    caughtStep: {
      title: 'Le premier test positif',
      reason: 'Son instant $s$, son retard, puis l’enfoncement des sphères.',
    },
    missedStep: {
      title: 'Les tests les plus proches',
      reason: 'Aucun instant de test $s$ ne tombe pendant le contact.',
    },
    guarantee: 'Détecter à coup sûr',
    guaranteed: (count) =>
      `À partir de ${count} sous-pas, la détection est garantie : aucun ne dure plus longtemps que le contact.`,
    alwaysCaught: 'Un seul sous-pas suffit : les sphères sont encore en contact à la fin du pas.',
    noGuarantee:
      'Aucun nombre de sous-pas ne garantit la détection : un test devrait tomber exactement à cet instant.',
  },
  code: {
    intro: 'Toute la méthode en virgule flottante, avec les valeurs de cette scène.',
    listing: 'Programme',
    restart: 'Première ligne',
    previous: 'Ligne précédente',
    next: 'Ligne suivante',
    runAll: 'Exécuter jusqu’au bout',
    notes: {
      dx: 'd : la position de la sphère 1, vue de la sphère 2.',
      dy: 'd : la position de la sphère 1, vue de la sphère 2.',
      dz: 'd : la position de la sphère 1, vue de la sphère 2.',
      wx: 'w : la vitesse de la sphère 1, vue de la sphère 2.',
      wy: 'w : la vitesse de la sphère 1, vue de la sphère 2.',
      wz: 'w : la vitesse de la sphère 1, vue de la sphère 2.',
      R: 'La distance entre les centres au contact.',
      c: 'f(0) : strictement négatif si elles se chevauchent déjà.',
      'c < 0': 'Elles se chevauchent déjà ? Aucune racine n’est alors un choc.',
      a: 'Le carré de la vitesse relative.',
      'a === 0': 'Pas de mouvement relatif ? On s’arrête avant de diviser par zéro.',
      b: 'La pente de la tangente en 0 : strictement négative si elles se rapprochent.',
      'b >= 0': 'Pas de rapprochement ? Aucune racine n’est dans le futur.',
      delta: 'Le discriminant.',
      'delta < 0': 'Pas de racine ? On s’arrête avant la racine carrée.',
      t: 'La plus petite racine donne le premier contact.',
      't > 1': 'Après ce pas ? Le choc sera détecté à un pas ultérieur.',
      't > duration': 'Après ce pas ? Le choc sera détecté à un pas ultérieur.',
      return: 'Elles se touchent à cette fraction du pas.',
    },
    returns: (value, outcome) => `La fonction renvoie ${value} : ${outcome}.`,
    outcomes: {
      hit: 'un choc',
      graze: 'un frôlement',
      miss: 'aucun contact',
      'too-late': 'trop tard pour ce pas',
      'not-approaching': 'pas de rapprochement',
      'no-relative-motion': 'pas de mouvement relatif',
      overlap: 'un chevauchement au départ',
    },
    wrongOutcome: (outcome) =>
      `Les arrondis ont trompé ce code. Verdict exact : ${outcome}. Les flottants, codés en binaire, gardent environ 16 chiffres significatifs, et ici cela ne suffit pas.`,
    wrongTime: (time) =>
      `Les arrondis ont fait perdre des chiffres à ce code : en réalité, ${time}. Dans la différence de deux nombres presque égaux, il reste surtout l’erreur d’arrondi.`,
    floatNote:
      'Les longues suites de chiffres viennent des arrondis du calcul en virgule flottante. Les autres onglets calculent en valeurs exactes.',
  },
};
