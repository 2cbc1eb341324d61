import type * as english from '../en/navigation.ts';

export const navigation: typeof english.navigation = {
  onDay: (time, days) => `${time}, ${days > 0 ? '+' : '−'}${Math.abs(days)}\u00a0j`,
  clockReads: (time) => `t = 0 à ${time}`,
  notStarted: 'avant le second départ',
  somewhereOn: (direction) => `un point situé dans la direction ${direction}`,
  setsOff: (name, place) => `${name} part de ${place}.`,
  restNeedsRange: 'La suite dépend de la distance, qui n’est pas donnée.',
  reveal: 'Révéler',
  centresMeet: 'Centres confondus à',
  method: 'Méthode',
  methods: {
    triangle: 'Triangle',
    square: 'Trinôme',
    dot: 'Produit scalaire',
    components: 'Coordonnées',
  },
  triangle: 'Le triangle des vitesses',
  verdict: {
    hidden: (name) => [`${name} : quelle direction`, ' faut-il prendre ?'],
    steers: (name, course) => `${name} : prendre le cap ${course}`,
    stays: (name) => `${name} : rester immobile suffit`,
    meet: (time) =>
      time ? `. La rencontre a lieu à ${time}.` : '. La rencontre a lieu, quelle que soit la distance.',
    centresMeet: (time) =>
      time ? `, pour que les centres coïncident à ${time}.` : ', pour que les centres coïncident.',
    later: (course) => `Avec ${course}, elle a lieu plus tard.`,
    tooSlow: (least) => ['Vitesse trop faible pour intercepter', ` : il faut au moins ${least}.`],
    notFaster: (speed) => ['Vitesse trop faible pour intercepter', ` : il faudrait dépasser ${speed}.`],
    overshoots: ['Trop tôt pour intercepter', ' : au second départ, le chemin parcouru est déjà trop long.'],
    closest: (course, distance) =>
      `Le cap ${course} fait passer au plus près${distance && `, à ${distance}`}.`,
    behind: 'Aucun cap ne réduit la distance.',
    level: 'On peut se rapprocher, mais aucun cap n’est le meilleur.',
    together: ['Même point de départ', ' : il n’y a pas de cap à chercher.'],
    noRange: ['La distance n’est pas donnée', ' : on ne peut trouver que la vitesse relative.'],
    needsRange: ['Il faut la distance', ' : ici, le cap en dépend.'],
  },
  steps: {
    place: 'De la distance aux coordonnées',
    starts: {
      title: 'Départs décalés',
      reason: 'Chacun est en $G$ à son instant $T$. On calcule où il serait à $t = 0$.',
      given: 'Une position $G$ vaut à son propre instant $T$.',
      from: (time) => `Rien ne compte avant ${time}.`,
    },
    atLaterStart: {
      overlap: 'Au second départ, $f$ est négative : les sphères se chevauchent déjà.',
      'not-approaching': 'Au second départ, la pente de $f$ est positive ou nulle : l’écart ne diminue pas.',
    },
    triangle: {
      title: 'Le triangle des vitesses',
      reason:
        'On trace $v₁$ et $v₂$ depuis un même point ; leur angle est $γ$. Le troisième côté est $w = v₁ − v₂$ : on applique le théorème d’Al-Kashi.',
    },
    sineRule: {
      title: 'La direction de w',
      first:
        'La loi des sinus donne l’angle $β$ entre $v₁$ et $w$. Opposé au côté le plus court, il est aigu.',
      second:
        'La loi des sinus donne l’angle $β$ entre $−v₂$ et $w$. Opposé au côté le plus court, il est aigu.',
    },
    sight: { title: 'Le segment qui les joint', reason: 'Sa longueur $ρ$ et sa direction $φ$, de 1 vers 2.' },
    track: {
      title: 'Au plus près',
      reason:
        'On fixe 2. Alors 1 se déplace selon $w$, qui fait un angle $δ$ avec le segment qui les joint. On projette 2 sur cette trajectoire.',
    },
    chord: 'D’après Pythagore, la distance vaut $L$ un temps $h$ avant et après le passage au plus près.',
    noChord: 'On compare la distance minimale à $L$.',
    lineOfSight: {
      title: 'La ligne de visée',
      reason:
        'Sa direction est $φ$ dans un sens, $φ′$ dans l’autre. La vitesse donnée fait un angle $β$ avec la demi-droite dirigée vers le poursuivant.',
    },
    foundSight:
      'Le vecteur qui mène à la cible a pour norme $ρ$ et pour direction $φ$. La vitesse de la cible fait un angle $β$ avec la direction opposée, $φ′$.',
    intercept: {
      title: 'Le cap',
      reason:
        'Pour une rencontre, la vitesse relative doit suivre la ligne de visée. La loi des sinus donne l’angle $α$ dont il faut s’en écarter.',
    },
    twoCourses: 'Le poursuivant étant le plus lent, l’angle obtus convient aussi.',
    interceptTime: {
      title: 'L’instant de la rencontre',
      reason: 'Le troisième côté du triangle est la vitesse à laquelle la distance $ρ$ diminue.',
    },
    least: {
      title: 'La vitesse minimale',
      reason: 'Il faut au moins égaler la vitesse de la cible en travers de la ligne de visée.',
    },
    squareToTrack: {
      title: 'Le meilleur cap',
      reason:
        'La rencontre est impossible. On passe au plus près avec une vitesse orthogonale à la vitesse relative.',
    },
    pass: {
      title: 'Distance minimale et instant',
      reason:
        'Le cap fait un angle $α$ avec la ligne de visée, et un angle droit avec la trajectoire relative.',
    },
    gap: { title: 'L’écart', reason: 'Du poursuivant à la cible, au moment où il part.' },
    reach: {
      title: 'La condition de rencontre',
      reason: (time) =>
        `La rencontre est possible un temps $${time}$ après le départ du poursuivant si la cible est alors exactement à la distance qu’il peut parcourir.`,
    },
    reachRoots: {
      title: 'Racines',
      some: 'Chaque racine qui ne précède pas le départ donne un cap.',
      none: 'Aucune racine ne suit le départ : la rencontre est impossible.',
    },
    lead: { title: 'Le cap', reason: 'On vise l’endroit où sera alors la cible.' },
    shortfall: {
      free: 'À chaque instant, viser l’endroit où sera la cible laisse un écart. Il est minimal quand sa dérivée s’annule.',
      atOnce: 'La distance est minimale au second départ : on vise l’endroit où est alors la cible.',
      behind:
        'La cible s’éloigne au moins aussi vite qu’on peut la suivre : la distance est minimale au départ.',
      level:
        'À vitesses égales, plus le cap est proche de celui de la cible, plus on passe près, et tard. La figure vise droit sur la cible.',
    },
    onCourse: { title: 'Avec ce cap', reason: 'La suite découle de cette vitesse.' },
  },
  controls: {
    position: 'Position 2',
    positionForms: {
      coordinates: 'Coordonnées',
      angle: 'Distance et angle',
      bearing: 'Distance et relèvement',
    },
    course: 'Cap',
    angles: { axis: 'Angle avec l’axe des x', bearing: 'Depuis le nord' },
    from1: 'depuis 1',
    more: 'Noms, heure, départs',
    name: (sphere) => `Nom de ${sphere}`,
    start: (sphere) => `Départ de ${sphere}`,
    startNote: 'Le départ est l’instant t, ou l’heure, où la position donnée est atteinte.',
  },
  code: {
    intro: 'Anticiper la cible, en virgule flottante, avec les valeurs de cette scène.',
    notes: {
      gx: 'g : la position de la cible, vue du poursuivant.',
      a: 'Négatif quand la cible est la plus lente.',
      b: 'Négatif quand la cible se rapproche.',
      c: 'Le carré de la distance.',
      delta: 'Le discriminant.',
      'delta < 0': 'Pas de racine ? La cible est hors d’atteinte.',
      divisor: 'Cette écriture de la première racine convient aussi quand a est nul.',
      'divisor <= 0': 'Pas de racine dans le futur ? La cible s’échappe.',
      t: 'L’instant de la rencontre.',
      vx: 'On vise l’endroit où sera alors la cible.',
    },
    returns: (t) => `Il trouve la rencontre à t = ${t}, et la vitesse à prendre.`,
    none: 'Il renvoie null : aucun cap ne permet la rencontre.',
    misled: 'Les arrondis ont trompé ce code : la réponse exacte est dans l’onglet Quand.',
  },
  fromLaterStart: 'Le code compte t à partir du second départ, avec les positions à cet instant.',
  fromSettingOff:
    'Le code compte t à partir du départ du poursuivant, avec la position qu’aurait alors la cible.',
};
