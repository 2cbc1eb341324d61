import type { table as english } from './en.ts';

export const table: typeof english = {
  sphere: (number) => `Sphère ${number}`,
  wall: (number) => `Mur ${number}`,
  wallLabel: (number) => `mur ${number}`,
  twoSpheres: (first, second) => `Sphères ${first} et ${second}`,
  sphereAndWall: (sphere, wall) => `Sphère ${sphere} et mur ${wall}`,
  floatingPoint: 'Cette page calcule en virgule flottante, comme un jeu : ses résultats portent le signe ≈.',
  verdict: {
    impacts: (count, written, end) =>
      `${count === 0 ? 'Aucun choc' : count === 1 ? '1 choc' : `${written} chocs`} jusqu’à t = ${end}.`,
    first: (time, isOnly) => `${isOnly ? 'Il' : 'Le premier'} a lieu à ${time}.`,
    working: (count) => `Calcul en cours : déjà ${count} chocs.`,
    stopped: (time) => `Arrêt à ${time}.`,
    stoppedReason: (limit) =>
      `Le calcul se limite à ${limit} chocs. Une sphère est-elle coincée, ou la durée trop longue ?`,
    empty: 'La table est vide.',
    emptyReason: 'Ajoutez une sphère, ou ouvrez un exemple.',
    hidden: 'Que va-t-il se passer ?',
  },
  soFar: (count) => `chocs passés : ${count}`,
  previous: 'Choc précédent',
  next: 'Choc suivant',
  panels: { queue: 'File', impact: 'Choc', graphs: 'Graphiques', code: 'Code' },
  controls: {
    addSphere: 'Sphère',
    addWall: 'Mur',
    add: { sphere: 'Ajouter une sphère', wall: 'Ajouter un mur' },
    draw: 'Tracer des murs',
    drawing: 'Faites glisser sur la scène pour tracer un mur.',
    selected: 'Sélection',
    nothing: 'Choisir un objet',
    remove: (name) => `Supprimer : ${name.toLowerCase()}`,
    ends: { ax: 'début x', ay: 'début y', bx: 'fin x', by: 'fin y' },
    unplaced: 'Le tracé en tirets suit les cases ; le déplacement aura lieu dès qu’il y aura la place.',
    putBack: 'Ne pas déplacer',
    wallRestitution: 'restitution',
    crowd: 'Foule',
    crowdFields: { count: 'sphères', radius: 'rayon', speed: 'vitesse', seed: 'graine' },
    fits: (count) =>
      `Sur la table : ${count}. Les autres n’ont pas de place, ou ont été sorties de la foule.`,
    fixedStep: 'Comparer à un pas fixe',
    stepRate: 'Pas par unité de temps',
    keys: {
      sphere: ['Glisser une sphère', 'Déplacer la sphère, sa flèche ou son bord'],
      wall: ['Glisser un mur', 'Déplacer le mur ou une extrémité'],
      pan: ['Glisser la scène', 'Déplacer la vue'],
      draw: ['Glisser sur la scène', 'Tracer un mur'],
      arrows: (name) => ['Flèches', `Déplacer : ${name.toLowerCase()}, ou la poignée active`],
      shift: ['Maj', 'Déplacements plus grands'],
      remove: (name) => ['Suppr', `Supprimer : ${name.toLowerCase()}`],
      zoom: ['Molette ou pincement', 'Zoomer'],
      stopDrawing: ['Échap', 'Cesser de tracer des murs'],
    },
  },
  handles: {
    arrow: (number) => `Flèche de la sphère ${number}`,
    rim: (number) => `Bord de la sphère ${number}`,
    from: (number) => `Début du mur ${number}`,
    to: (number) => `Fin du mur ${number}`,
  },
  summary: (spheres, walls) => `Sphères : ${spheres}. Murs : ${walls}.`,
  queue: {
    title: 'Chocs prévus',
    intro: (time) =>
      `À ${time}, l’équation de chaque paire dit quand son choc aurait lieu si tout continuait en ligne droite.`,
    rule: 'Seul le premier choc est certain. Il change la vitesse de ses sphères : leurs autres prévisions sont annulées, puis refaites.',
    playing: 'Mettez en pause, ou allez à un choc, pour voir les prévisions.',
    none: 'Aucun choc n’est prévu.',
    hidden: 'Les prévisions sont masquées jusqu’à votre réponse.',
    earliest: 'le premier',
    spoilt: 'annulé',
    fresh: 'nouveau',
    tooLate: 'après la fin',
    total: (count, spoilt) => `Prévisions en tout : ${count}. Annulées par le premier choc : ${spoilt}.`,
    together: 'Les premiers chocs sont simultanés et ont une sphère en commun : ils sont résolus ensemble.',
  },
  impact: {
    number: 'Numéro du choc',
    none: 'Il n’y a aucun choc.',
    hidden: 'Les chocs sont masqués jusqu’à votre réponse.',
    together: (others) =>
      `Simultané avec d’autres contacts, et résolu avec eux : ${others}. Isolé, comme sur les autres pages, ce choc donnerait un autre rebond.`,
    chain:
      'Un autre choc a lieu au même instant. Chacun est résolu à son tour, avec les vitesses laissées par le précédent.',
    collapse: (count) =>
      `Ces sphères se heurteraient sans fin à cet instant, de plus en plus doucement. Le calcul passe donc directement à la limite : il résout leurs contacts ensemble, avec e = 0. Contacts qui poussent : ${count}.`,
    elastic: 'Le rapprochement est si lent que l’on prend e = 1. Sinon, les chocs ne finiraient jamais.',
    noWorking: 'Les sphères sont trop petites devant leurs coordonnées pour un calcul en nombres arrondis.',
    toExplore: 'Ouvrir dans Explorer',
    toImpact: 'Ouvrir sur la page Choc',
  },
  handover: {
    from: (impact, pair, time) =>
      `D’après le choc ${impact} de la table (${pair}), à ${time}, en valeurs arrondies.`,
    clock: (start) => `Ici, t = 0 correspond à t = ${start} sur la table.`,
    renumbered: (first, second) => `Ici, 1 désigne la sphère ${first}, et 2 la sphère ${second}.`,
    wallEnd: (sphere) =>
      `Ici, 1 désigne la sphère ${sphere}, et 2 l’extrémité du mur : un point trop lourd pour bouger.`,
    alone: (sphere) => `Ici, 1 désigne la sphère ${sphere}.`,
  },
  steps: {
    givens: 'Le point de départ',
    atStart: 'Au début du mouvement.',
    atTime: (time) =>
      `À partir de l’instant $s = ${time}$, le mouvement est rectiligne. Les positions et les vitesses à cet instant sont arrondies ici.`,
    tracedBack: (time) =>
      `Le contact existe déjà quand les trajectoires sont fixées : on les prolonge en arrière jusqu’à l’instant $s = ${time}$, en arrondissant.`,
    renumbered: (first, second) => `Ci-dessous, 1 désigne la sphère ${first} et 2 la sphère ${second}.`,
    wallEnd: (sphere) =>
      `Ci-dessous, 1 désigne la sphère ${sphere} et 2 l’extrémité du mur, qui est un point fixe.`,
    wallGivens: '$A$ est un point du mur, et $n$ sa normale unitaire du côté de la sphère.',
    distance: {
      title: 'Distance et vitesse d’approche',
      reason:
        'Seules comptent les composantes selon $n$ : le centre est à la distance $h$ du mur et s’en approche à la vitesse $u$.',
    },
    time: {
      title: 'L’instant du contact',
      reason: 'Le contact a lieu quand $h − u t = r$. Un mur plat ne demande que le premier degré.',
    },
    clock: { title: 'À l’horloge de la table', reason: 'Le temps trouvé se compte à partir de $s$.' },
    bounce: {
      title: 'Le rebond',
      reason:
        'La composante selon $n$ change de sens et est multipliée par $e$. La composante parallèle au mur est conservée.',
    },
  },
  graphs: {
    momentum: 'Quantité de mouvement totale',
    along: (axis) => `selon ${axis}`,
    energy: 'Énergie cinétique totale',
    speeds: 'Vitesses à cet instant',
    speed: 'vitesse',
    spheres: 'Nombre de sphères',
    note: 'Seul un mur change la quantité de mouvement totale. Seule une restitution inférieure à 1 change l’énergie.',
  },
  fixed: {
    exact: 'De choc en choc',
    title: (rate) => `Pas fixe de 1/${rate}`,
    found: 'Chocs',
    missed: 'Manqués',
    escaped: 'Échappées',
    stopped: (time) => `arrêt à ${time}`,
    note: 'Le pas fixe déplace tout, puis fait rebondir ce qui se chevauche et se rapproche. Il ne détecte pas un contact déjà fini, ou trop profond, à la fin d’un pas. Une sphère s’échappe, et devient rouge, quand son centre traverse un mur.',
  },
  after: (number) => `Sphère ${number} après`,
  quantities: {
    'impact.t': 'Instant',
    impulse: 'Impulsion',
    t: 'Instant',
    momentum: 'Quantité de mouvement totale',
    energy: 'Énergie cinétique totale',
  },
};
