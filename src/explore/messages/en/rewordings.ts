import type { Rewordings } from '../rewording.ts';

export const rewordings: Rewordings = {
  longer: {
    exercises: {
      options: { 'too-late': 'They would touch after the time is up' },
    },
    verdict: {
      hidden: ['Will they touch', ' in the time given?'],
      yes: ['Yes, they touch', ' in the time given. When?'],
      no: ['No impact', ' in the time given. Why not?'],
      tooLate: (time) => ['Too late', `: they would touch at ${time}, after the time is up.`],
    },
    when: {
      aimNote: 'Any target in the shaded region gives an impact in the time given.',
      noImpact: 'There is no impact in the time given.',
    },

    graph: { step: 'the time given' },
    steps: {
      outcomes: {
        hit: {
          reason:
            'The smaller is first contact, and it lies in the time given. The larger would be the exit.',
        },
        graze: { reason: 'Yes: it lies in the time given. They touch at that instant only.' },
        'too-late': { reason: 'First contact would come after the time is up.' },
      },
      remaining: { reason: 'The motion goes on after the bounce.' },
    },
    tunnelling: { alwaysCaught: 'Even 1 substep is enough: they are still in contact at the end.' },
    code: {
      notes: {
        't > duration': 'After the time is up? Then it does not count.',
        return: 'They touch at this time.',
      },
      outcomes: { 'too-late': 'too late' },
    },
    quantities: { final1: { label: 'Sphere 1’s position when the time is up' } },
    statements: {
      tasks: {
        when: 'Find $a$, $b$ and $c$. Is there an impact? If so, find its time $t₀$; if not, say why.',
        bounce:
          'Find the time of impact $t₀$ and the unit normal $n$, from centre 2 to centre 1. Then find sphere 1’s new velocity and its position when the time is up.',
      },
    },
  },
  unlimited: {
    verdict: {
      hidden: ['Will they ever touch?', ''],
      yes: ['Yes, they touch.', ' When?'],
      no: ['No impact.', ' Why not?'],
    },
    when: { aimNote: 'Any target in the shaded region gives an impact.', noImpact: 'There is no impact.' },
    graph: { step: '' },
    steps: {
      outcomes: {
        hit: { reason: 'The smaller is first contact. The larger would be the exit.' },
        graze: { reason: 'Yes: it is not in the past. They touch at that instant only.' },
      },
    },
    tunnelling: {
      intro:
        'Most games move a little, test for contact, and repeat. Here the tests are spread over the time on the timeline.',
    },
    predict: { reveals: ['Reveal yes or no', 'Reveal when', 'Reveal the rest'] },
  },
  points: {
    exercises: {
      ifImpact: (label) => `${label}, if they do`,
      options: {
        graze: 'They meet',
        miss: 'They approach but would never meet',
        'too-late': 'They would meet after the time is up',
      },
    },
    verdict: {
      hidden: ['Will they meet?', ''],
      yes: ['Yes, they meet.', ' When?'],
      no: ['They do not meet.', ' Why not?'],
      graze: (time) => [`They meet at ${time}`, ', and go straight on.'],
      tooLate: (time) => ['Too late', `: they would meet at ${time}, after the time is up.`],
      miss: (distance) => ['They miss', `: they come no closer than ${distance}.`],
      notApproaching: ['They are not approaching', ': the distance between them does not shrink.'],
    },
    results: {
      closestPlace: (point) => `Point ${point} is then at`,
    },
    programs: { impactAt: (t) => `They meet at t = ${t}:`, noImpact: 'They do not meet.' },
    graph: { caption: 'f(t) = distance². It is zero only if they meet.' },
    steps: { relative: { title: 'Seen from point 2' } },
    stage: {
      labels: { impact: 'meeting' },
      sphere: (point) => `Point ${point}`,
      sphereAtRest: (point, place) => `Point ${point} is at rest at ${place}.`,
      sphereMoving: (point, place, _radius, velocity) =>
        `Point ${point} starts at ${place} with velocity ${velocity}.`,
      ends: (first, second) => `Final positions: point 1 ${first}, point 2 ${second}.`,
      aimed: (before, after) => `You aimed point 1: its velocity was ${before} and is now ${after}.`,
    },
    controls: {
      keys: { aim: ['Press the stage', 'Aim point 1'] },
    },
    switches: { fromSphere2: 'From point\u00a02', pauseAtImpact: 'Pause at the meeting' },
    when: { fromSphere2Note: 'Point 2 stands still, and point 1 moves at the relative velocity.' },
    timeline: { toImpact: 'Go to the meeting' },
    predict: { willTouch: 'Will they meet?', noImpact: 'They do not meet', where: 'Where will point 1 end?' },
    quantities: {
      t0: { label: 'The time t₀ at which they meet', result: 'They meet at' },
      p1: { name: 'P', label: 'The point where they meet', result: 'Meeting point' },
      'closest.t': { label: 'The time when they are closest' },
      'closest.distance': { label: 'The least distance between them', result: 'Least distance' },
    },
    statements: {
      who: (point) => `point ${point}`,
      atRest: (who, place) => `${who} is at rest ${place.replace(/,$/, '')}.`,
      moving: (who, place, motion) => `${who} starts ${place} ${motion}.`,
      range: (distance) => `They are in range while they are at most L = ${distance} apart.`,
    },
  },
  sketched: {
    when: {
      allHidden: 'This depends on the range, which is not given.',
    },
  },
  named: (nameOf) => ({
    results: {
      closestPlace: (sphere) => `${nameOf(sphere)} is then at`,
      rebound: (sphere) => `${nameOf(sphere)} leaves with`,
    },
    steps: { relative: { title: `Seen from ${nameOf(2)}` } },
    stage: { sphere: nameOf },
    switches: { fromSphere2: `From ${nameOf(2)}` },
  }),
  ships: {
    results: { closestPlace: (ship) => `Ship ${ship} is then at` },
    steps: { relative: { title: 'Seen from ship 2' } },
    stage: {
      sphere: (ship) => `Ship ${ship}`,
      sphereMoving: (ship, place, _radius, velocity) =>
        `Ship ${ship} starts at ${place} with velocity ${velocity}.`,
    },
    switches: { fromSphere2: 'From ship\u00a02' },
    when: { fromSphere2Note: 'Ship 2 stands still, and ship 1 moves at the relative velocity.' },
  },
};
