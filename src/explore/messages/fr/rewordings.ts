import type { Rewordings } from '../rewording.ts';
import { departure } from './statements.ts';

export const rewordings: Rewordings = {
  longer: {
    exercises: {
      options: { 'too-late': 'Elles se toucheraient une fois la durée écoulée' },
    },
    verdict: {
      hidden: ['Vont-elles se toucher', ' pendant la durée donnée ?'],
      yes: ['Oui, elles se touchent', ' pendant la durée donnée. Quand ?'],
      no: ['Pas de choc', ' pendant la durée donnée. Pourquoi ?'],
      tooLate: (time) => ['Trop tard', ` : elles se toucheraient à ${time}, une fois la durée écoulée.`],
    },
    when: {
      aimNote: 'Toute cible de la zone colorée donne un choc pendant la durée donnée.',
      noImpact: 'Il n’y a pas de choc pendant la durée donnée.',
    },

    graph: { step: 'durée donnée' },
    steps: {
      outcomes: {
        hit: {
          reason:
            'La plus petite, comprise dans la durée donnée, est le premier contact. L’autre serait la sortie.',
        },
        graze: {
          reason:
            'Oui : elle est comprise dans la durée donnée. Les sphères ne se touchent qu’à cet instant.',
        },
        'too-late': { reason: 'Le premier contact aurait lieu une fois la durée écoulée.' },
      },
      remaining: { reason: 'Le mouvement continue après le rebond.' },
    },
    tunnelling: { alwaysCaught: 'Un seul sous-pas suffit : les sphères sont encore en contact à la fin.' },
    code: {
      notes: {
        't > duration': 'Après la durée donnée ? Ce contact ne compte pas.',
        return: 'Elles se touchent à cet instant.',
      },
      outcomes: { 'too-late': 'trop tard' },
    },
    quantities: { final1: { label: 'La position de la sphère 1 à la fin de la durée' } },
    statements: {
      tasks: {
        when: 'Calculer $a$, $b$ et $c$. Y a-t-il un choc ? Si oui, déterminer son instant $t₀$ ; sinon, justifier.',
        bounce:
          'Déterminer l’instant $t₀$ du choc et le vecteur normal unitaire $n$, dirigé du centre 2 vers le centre 1. En déduire la nouvelle vitesse de la sphère 1 et sa position finale.',
      },
    },
  },
  unlimited: {
    verdict: {
      hidden: ['Vont-elles finir par se toucher ?', ''],
      yes: ['Oui, elles se touchent.', ' Quand ?'],
      no: ['Pas de choc.', ' Pourquoi ?'],
    },
    when: { aimNote: 'Toute cible de la zone colorée donne un choc.', noImpact: 'Il n’y a pas de choc.' },
    graph: { step: '' },
    steps: {
      outcomes: {
        hit: { reason: 'La plus petite donne le premier contact. L’autre serait la sortie.' },
        graze: { reason: 'Oui : elle n’est pas dans le passé. Les sphères ne se touchent qu’à cet instant.' },
      },
    },
    tunnelling: {
      intro:
        'La plupart des jeux déplacent un peu les objets, testent le contact, puis recommencent. Ici, les tests sont répartis sur le temps affiché.',
    },
    predict: { reveals: ['Révéler : oui ou non', 'Révéler : quand', 'Révéler la suite'] },
  },
  points: {
    exercises: {
      ifImpact: (label) => `${label}, si elle a lieu`,
      options: {
        graze: 'Ils se rencontrent',
        miss: 'Ils se rapprochent mais ne se rencontreraient jamais',
        'too-late': 'Ils se rencontreraient une fois la durée écoulée',
        'not-approaching': 'Ils ne se rapprochent pas',
      },
    },
    verdict: {
      hidden: ['Vont-ils se rencontrer ?', ''],
      yes: ['Oui, ils se rencontrent.', ' Quand ?'],
      no: ['Ils ne se rencontrent pas.', ' Pourquoi ?'],
      graze: (time) => [`Ils se rencontrent à ${time}`, ', puis continuent tout droit.'],
      tooLate: (time) => ['Trop tard', ` : ils se rencontreraient à ${time}, une fois la durée écoulée.`],
      miss: (distance) => ['Ils se manquent', ` : au plus près, ils sont distants de ${distance}.`],
      notApproaching: ['Ils ne se rapprochent pas', ' : leur distance ne diminue pas.'],
    },
    results: {
      closestPlace: (point) => `Point ${point} à cet instant`,
    },
    programs: { impactAt: (t) => `Rencontre à t = ${t} :`, noImpact: 'Pas de rencontre.' },
    graph: { caption: 'f(t) = distance². Elle ne s’annule que s’ils se rencontrent.' },
    steps: { relative: { title: 'Vu du point 2' } },
    stage: {
      labels: { impact: 'rencontre' },
      sphere: (point) => `Point ${point}`,
      sphereAtRest: (point, place) => `Le point ${point} est immobile en ${place}.`,
      sphereMoving: (point, place, _radius, velocity) =>
        `Le point ${point} part de ${place} avec la vitesse ${velocity}.`,
      ends: (first, second) => `Positions finales : point 1 en ${first}, point 2 en ${second}.`,
      aimed: (before, after) => `Vous avez visé avec le point 1 : sa vitesse passe de ${before} à ${after}.`,
    },
    controls: {
      keys: { aim: ['Clic sur la scène', 'Viser avec le point 1'] },
    },
    switches: { fromSphere2: 'Depuis le point 2', pauseAtImpact: 'Pause à la rencontre' },
    when: { fromSphere2Note: 'Le point 2 est immobile, et le point 1 se déplace à la vitesse relative.' },
    timeline: { toImpact: 'Aller à la rencontre' },
    predict: {
      willTouch: 'Vont-ils se rencontrer ?',
      noImpact: 'Pas de rencontre',
      where: 'Où arrivera le point 1 ?',
    },
    quantities: {
      t0: { label: 'L’instant t₀ de la rencontre', result: 'Rencontre à' },
      p1: { name: 'P', label: 'Le lieu de la rencontre', result: 'Point de rencontre' },
      'closest.t': { label: 'L’instant où ils sont au plus près' },
      'closest.distance': { label: 'Leur distance minimale', result: 'Distance minimale' },
    },
    statements: {
      who: (point) => `le point ${point}`,
      atRest: (who, place) => `${who} est immobile ${place.replace(/,$/, '')}.`,
      moving: (who, place, motion) => `${who} ${departure(place)} ${motion}.`,
      range: (distance) => `Ils sont à portée tant qu’ils sont distants d’au plus L = ${distance}.`,
    },
  },
  sketched: {
    when: {
      allHidden: 'Cela dépend de la distance, qui n’est pas donnée.',
    },
  },
  named: (nameOf) => ({
    results: {
      closestPlace: (sphere) => `${nameOf(sphere)} à cet instant`,
      rebound: (sphere) => `${nameOf(sphere)} repart avec`,
    },
    steps: { relative: { title: `Point de vue\u00a0: ${nameOf(2)}` } },
    stage: { sphere: nameOf },
    switches: { fromSphere2: `Depuis ${nameOf(2)}` },
  }),
  ships: {
    results: { closestPlace: (ship) => `Navire ${ship} à cet instant` },
    steps: { relative: { title: 'Vu du navire 2' } },
    stage: {
      sphere: (ship) => `Navire ${ship}`,
      sphereMoving: (ship, place, _radius, velocity) =>
        `Le navire ${ship} part de ${place} avec la vitesse ${velocity}.`,
    },
    switches: { fromSphere2: 'Depuis le navire 2' },
    when: { fromSphere2Note: 'Le navire 2 est immobile, et le navire 1 se déplace à la vitesse relative.' },
  },
};
