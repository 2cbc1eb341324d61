// Words for a course, the triangle of velocities, ranges, clocks and late starts.

export const navigation = {
  onDay: (time: string, days: number) => `${time}, ${days > 0 ? '+' : '−'}${Math.abs(days)}\u00a0d`,
  clockReads: (time: string) => `t = 0 at ${time}`,
  notStarted: 'before the later start',
  somewhereOn: (direction: string) => `a point in the direction ${direction}`,
  setsOff: (name: string, place: string) => `${name} sets off from ${place}.`,
  restNeedsRange: 'The rest depends on the range, which is not given.',
  reveal: 'Reveal',
  centresMeet: 'Centres would meet at',
  method: 'Method',
  methods: {
    triangle: 'Triangle',
    square: 'Quadratic',
    dot: 'Dot product',
    components: 'Components',
  },
  triangle: 'The velocity triangle',
  verdict: {
    hidden: (name: string) => [`${name}: which way`, ' should it steer?'],
    steers: (name: string, course: string) => `${name} steers ${course}`,
    stays: (name: string) => `${name} need not move`,
    meet: (time: string) => (time ? `, and they meet at ${time}.` : ', and they meet, whatever the range.'),
    centresMeet: (time: string): string =>
      time ? `, for the centres to meet at ${time}.` : ', for the centres to meet.',
    later: (course: string) => `Steering ${course} meets later.`,
    tooSlow: (least: string) => ['Too slow to intercept', `: the least speed is ${least}.`],
    notFaster: (speed: string) => ['Too slow to intercept', `: it would have to go faster than ${speed}.`],
    overshoots: ['Too early to intercept', ': it has gone too far by the later start.'],
    closest: (course: string, distance: string) =>
      `Steering ${course} passes closest${distance && `, at ${distance}`}.`,
    behind: 'No course brings them any closer.',
    level: 'It can close in, but no course is the best.',
    together: ['They start together', ': there is no course to set.'],
    noRange: ['The range is not given', ', so only the relative velocity can be found.'],
    needsRange: ['The range is needed', ': here the course depends on it.'],
  },
  steps: {
    place: 'From range to coordinates',
    starts: {
      title: 'Different starts',
      reason: 'Each is at $G$ at its time $T$. Trace it to where it would be at $t = 0$.',
      given: 'A position $G$ holds at its own time $T$.',
      from: (time: string) => `Nothing counts before ${time}.`,
    },
    atLaterStart: {
      overlap: 'At the later start $f$ is negative: they overlap already.',
      'not-approaching': 'At the later start the slope of $f$ is not negative: the gap does not shrink.',
    },
    triangle: {
      title: 'The velocity triangle',
      reason:
        'Draw $v₁$ and $v₂$ from one point, at an angle $γ$. The third side is $w = v₁ − v₂$: use the cosine rule.',
    },
    sineRule: {
      title: 'The direction of w',
      first:
        'The sine rule gives the angle $β$ between $v₁$ and $w$. It faces the shorter side, so it is acute.',
      second:
        'The sine rule gives the angle $β$ between $−v₂$ and $w$. It faces the shorter side, so it is acute.',
    },
    sight: { title: 'The line between them', reason: 'Its length $ρ$ and its direction $φ$, from 1 to 2.' },
    track: {
      title: 'Closest approach',
      reason:
        'Hold 2 still. Then 1 moves along $w$, at an angle $δ$ to the line between them. Drop a perpendicular from 2.',
    },
    chord: 'By Pythagoras, they are $L$ apart a time $h$ before and after they are closest.',
    noChord: 'Compare the least distance with $L$.',
    lineOfSight: {
      title: 'The line of sight',
      reason:
        'It runs along $φ$ one way and $φ′$ the other. The given velocity makes an angle $β$ with the line towards the one that steers.',
    },
    foundSight:
      'The vector to the other has length $ρ$ and direction $φ$. Its velocity makes an angle $β$ with the way back, $φ′$.',
    intercept: {
      title: 'The course',
      reason:
        'To meet, the relative velocity must lie along the line of sight. The sine rule gives the angle $α$ to steer off that line.',
    },
    twoCourses: 'Being the slower, it can also take the obtuse angle.',
    interceptTime: {
      title: 'When they meet',
      reason: 'The third side of the triangle is the speed at which the range $ρ$ shrinks.',
    },
    least: {
      title: 'The least speed',
      reason: 'It must at least match the other’s speed across the line of sight.',
    },
    squareToTrack: {
      title: 'The best course',
      reason:
        'It cannot meet the other. It passes closest when its velocity is at right angles to the relative velocity.',
    },
    pass: {
      title: 'How near, and when',
      reason: 'The course makes an angle $α$ with the line of sight, and is square to the relative track.',
    },
    gap: { title: 'The gap', reason: 'From the one that steers to the other, as it sets off.' },
    reach: {
      title: 'Within reach',
      reason: (time: string) =>
        `They can meet a time $${time}$ after it sets off, if the other is then exactly as far away as it can go.`,
    },
    reachRoots: {
      title: 'Roots',
      some: 'Each root that is not before the start gives a course.',
      none: 'No root comes after the start, so they cannot meet.',
    },
    lead: { title: 'The course', reason: 'Head for where the other will be then.' },
    shortfall: {
      free: 'At any time, heading for where the other will be leaves a shortfall. It is least where its derivative is 0.',
      atOnce: 'They are closest at the later start, so head for where the other is then.',
      behind: 'The other draws away at least as fast as it can follow, so they are closest at the start.',
      level:
        'At equal speeds, the nearer its course is to the other’s, the closer it comes, and the later. It is shown heading straight for the other.',
    },
    onCourse: { title: 'On that course', reason: 'The rest follows from this velocity.' },
  },
  controls: {
    position: 'Position 2',
    positionForms: { coordinates: 'Coordinates', angle: 'Range and angle', bearing: 'Range and bearing' },
    course: 'Course',
    angles: { axis: 'Angle from the x axis', bearing: 'Bearing' },
    from1: 'from 1',
    more: 'Names, clock, late starts',
    name: (sphere: number) => `Name of ${sphere}`,
    start: (sphere: number) => `Start of ${sphere}`,
    startNote: 'A start is the t, or the time of day, at which it is at its given position.',
  },
  code: {
    intro: 'Leading a target, in plain floating point, with this scene’s values.',
    notes: {
      gx: 'g: where the target is, seen from the one that aims.',
      a: 'Negative when the target is the slower.',
      b: 'Negative when the target is coming nearer.',
      c: 'The square of the range.',
      delta: 'The discriminant.',
      'delta < 0': 'No root? The target is out of reach.',
      divisor: 'This form of the sooner root also works when a is 0.',
      'divisor <= 0': 'No root in the future? The target gets away.',
      t: 'The time of the meeting.',
      vx: 'Head for where the target will be then.',
    },
    returns: (t: string) => `It finds the meeting at t = ${t}, and the velocity for it.`,
    none: 'It returns null: no course meets the target.',
    misled: 'Rounding has misled this code: the exact answer is on the When tab.',
  },
  fromLaterStart: 'The listing counts t from the later start, with both where they are then.',
  fromSettingOff: 'The listing counts t from when it sets off, with the target where it would be then.',
};
