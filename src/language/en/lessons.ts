export interface StepWords {
  readonly title: string;
  readonly body: string;
  readonly prompt: string;
  /** For a choice. */
  readonly options?: readonly string[];
  readonly hint: string;
  /** For a choice, one for each option, empty for the right one; otherwise one for each slip or judgement. */
  readonly mistakes: readonly string[];
  readonly explanation: string;
}

const step = (words: StepWords) => words;

export const lessons = {
  when: {
    title: 'When do they touch?',
    summary: 'From a distance to a quadratic, and what its roots do and do not mean.',
  },
  next: { title: 'What happens next?', summary: 'The dot product, the mirror, momentum and energy.' },
  games: {
    title: 'Why games miss collisions',
    summary: 'Tunnelling, substeps, and twenty lines of code that look at the whole step.',
  },
};

export const lessonSteps = {
  contact: step({
    title: 'Touching is a distance',
    body: 'Sphere 1 has radius 2. Sphere 2 has radius 3 and its centre is at (8, 3). Nothing moves by itself yet.',
    prompt: 'Move sphere 1 until the two just touch.',
    hint: 'Watch the distance between the centres. What must it equal?',
    mistakes: [
      'Too close: they overlap, because the centres are less than 2 + 3 apart.',
      'There is still a gap: the centres are more than 2 + 3 apart.',
    ],
    explanation:
      'They touch exactly when their centres are R = 2 + 3 = 5 apart. A question about two shapes has become a question about one distance.',
  }),
  quadratic: step({
    title: 'A quadratic appears',
    body: 'Now sphere 1 moves: at time t its centre is at (10t, 0). By Pythagoras, contact means (10t − 8)² + 3² = (2 + 3)².',
    prompt: 'Expand this to 100t² − 160t + c = 0. What is c?',
    hint: 'Collect the terms with no t: 8², 3² and the right-hand side.',
    mistakes: [
      'That is 8² + 3². The right-hand side must come across too.',
      'The sum of the radii is squared: subtract 25, not 5.',
      '(2 + 3)² is 25, not 2² + 3².',
    ],
    explanation: 'c = 64 + 9 − 25 = 48. It is positive because they start apart.',
  }),
  firstRoot: step({
    title: 'Solve it',
    body: 'The equation is 100t² − 160t + 48 = 0. Its discriminant is Δ = 160² − 4 × 100 × 48 = 6400, which is 80².',
    prompt: 'At what time do they first touch?',
    hint: 'The roots are (160 − 80)/200 and (160 + 80)/200.',
    mistakes: [
      'That is the larger root. Which comes first?',
      'Check the sign: b is −160, so −b is 160.',
      'That is halfway between the roots. Subtract √Δ before dividing by 2a = 200.',
      'Check the sign: b is −160, so −b is 160.',
    ],
    explanation:
      'The roots are 0.4 and 1.2. They first touch at the smaller one, and we knew it before anything moved. Press Play to check.',
  }),
  twoRoots: step({
    title: 'Two roots',
    body: 'Sphere 1 is now twice as fast, so both roots are halved: 0.2 and 0.6. Both lie within the step.',
    prompt: 'How many times do solid spheres bounce here?',
    options: ['Twice', 'Once', 'Never'],
    hint: 'The equation assumes that sphere 1 keeps going straight. Does it?',
    mistakes: [
      'Two roots are not two bounces. After the first, is the equation still true of the motion?',
      '',
      'The root 0.2 is within the step, so they do touch.',
    ],
    explanation:
      'The second root is where sphere 1 would come out of the far side if nothing stopped it, as the picture now shows.',
  }),
  tooLate: step({
    title: 'The same Δ',
    body: 'Sphere 2 is now at (20, 3), and the equation is 100t² − 400t + 384 = 0. Its discriminant is 6400 again.',
    prompt: 'Do they touch during this step, from t = 0 to 1?',
    options: ['Yes, because Δ > 0', 'No, they would touch later', 'No, they would never touch'],
    hint: 'Work out the smaller root: (400 − 80)/200.',
    mistakes: [
      'Δ > 0 does not mean a hit. Find when the contact would be.',
      '',
      'Δ > 0, so there are moments when the distance is R. Find them.',
    ],
    explanation:
      'The roots are 1.6 and 2.4, both after the step. Δ > 0 says that there are two roots, not where they are.',
  }),
  signOfB: step({
    title: 'The sign of b',
    body: 'With sphere 2 at (−8, 3), the equation is 100t² + 160t + 48 = 0. Once more Δ = 6400: only the sign of b has changed.',
    prompt: 'What does b > 0 tell you?',
    options: ['They are approaching', 'They overlap', 'They are moving apart'],
    hint: 'b is the parabola’s slope at t = 0, and the parabola measures the gap.',
    mistakes: [
      'When they approach, the gap shrinks and the parabola falls at t = 0. Does it?',
      'Overlap is told by c, and c = 48 is positive.',
      '',
    ],
    explanation:
      'The gap grows from the start, so both roots, −1.2 and −0.4, are in the past. One Δ has now given three verdicts: a hit, too late, and moving apart.',
  }),
  crossingPaths: step({
    title: 'Crossing paths',
    body: 'Both spheres have radius 1 and speed 10. Sphere 1 starts at (0, 0), sphere 2 at (2, −8), and their paths cross at (2, 0).',
    prompt: 'Will they touch?',
    options: ['Yes, the paths cross', 'No, they miss'],
    hint: 'When does each of them reach (2, 0)?',
    mistakes: ['Crossing paths do not mean a hit. Are both there at the same moment?', ''],
    explanation:
      'Sphere 1 passes the crossing at t = 0.2 and sphere 2 at t = 0.8. A collision needs the same place at the same time; here Δ < 0.',
  }),
  closest: step({
    title: 'Closest approach',
    body: 'With sphere 2 at (8, 6), the gap is described by f(t) = 100t² − 160t + 75. It has no root, but it does have a lowest point.',
    prompt: 'At what time are the spheres closest?',
    hint: 'A parabola’s vertex is at t = −b/(2a).',
    mistakes: [
      'Check the sign: b is −160, so −b is 160.',
      'Divide by 2a, not by a.',
      'That is how close they come. When does it happen?',
    ],
    explanation:
      'At t = 160/200 = 0.8, sphere 1 is at (8, 0), straight below sphere 2. Their centres are 6 apart, and R is only 5.',
  }),
  grazeRadius: step({
    title: 'Just a graze',
    body: 'The centres come within 6 of each other, and sphere 1 has radius 2. Making sphere 2 larger lowers the whole parabola.',
    prompt: 'Find the radius of sphere 2 for which they just graze.',
    hint: 'At a graze, the closest distance equals r₁ + r₂.',
    mistakes: [
      'Too large: the parabola dips below zero, so this is a real hit. It is the sum of the radii that must be 6.',
      'Too small: the parabola is still above zero, so they miss.',
    ],
    explanation:
      'With radius 4, R = 6 is exactly the closest distance. The vertex sits on the axis, Δ = 0, and the two roots have merged into one.',
  }),
  projection: step({
    title: 'How much goes along n?',
    body: 'At impact, the unit normal from centre 2 to centre 1 is n = (−0.8, −0.6). Sphere 1 arrives with v = (5, 0). The dot product v·n measures the part of v along n.',
    prompt: 'What is v·n?',
    hint: 'Multiply x by x and y by y, then add.',
    mistakes: [
      'Keep the sign: v and n make an obtuse angle.',
      'The 5 multiplies only the x coordinate; v has no y part.',
      'That pairs x with y. Multiply x by x.',
    ],
    explanation:
      'v·n = −4: sphere 1 moves at 4 m/s against n, into sphere 2. Its other part, 3 m/s, slides along the tangent.',
  }),
  mirror: step({
    title: 'The mirror',
    body: 'A fixed obstacle reverses the part along n and keeps the rest: v′ = v − 2(v·n)n. Here v = (10, 0), v·n = −8 and n = (−0.8, −0.6).',
    prompt: 'What is the x coordinate of v′?',
    hint: 'Work out 10 − 2 × (−8) × (−0.8).',
    mistakes: [
      'That only removes the part along n. Subtract it twice to reverse it.',
      'There are three minus signs in −2 × (−8) × (−0.8), so it is negative.',
      'Only the part along n is reversed, not the whole velocity.',
    ],
    explanation: 'v′ = (−2.8, −9.6). The speed is still 10, and the angle out equals the angle in.',
  }),
  straightBack: step({
    title: 'Straight back',
    body: 'Sphere 2 is fixed at (8, 6). A mirror keeps whatever part of the velocity lies along the tangent.',
    prompt: 'Aim sphere 1 so that it bounces straight back the way it came.',
    hint: 'The velocity must have no part along the tangent. Where must it point?',
    mistakes: [
      'There is no impact yet. Aim at sphere 2, and far enough to reach it.',
      'It hits off centre, so part of its velocity slides along the tangent.',
    ],
    explanation: 'Aimed at the centre, the whole velocity lies along n, so all of it is reversed: v′ = −v.',
  }),
  rightAngle: step({
    title: 'Equal masses',
    body: 'Now sphere 2 is free to move, and each has a mass of 1 kg. In an elastic impact, sphere 1 hands over its whole velocity along n and keeps the part along the tangent.',
    prompt: 'What is the angle between their new velocities, in degrees?',
    hint: 'One leaves along the normal’s line. Along which line does the other leave?',
    mistakes: [
      'That needs both on one line, but sphere 1 keeps its tangent part.',
      'The angle between the normal and the tangent does not depend on the aim.',
      'That needs both on one line, but sphere 2 is pushed along the normal.',
    ],
    explanation:
      'Their new velocities are (3.6, −4.8) and (6.4, 4.8), whose dot product is zero. Billiard players rely on this right angle.',
  }),
  energy: step({
    title: 'Restitution and energy',
    body: 'With restitution e = 0.5, they part along n at half the speed at which they met. Each has a mass of 1 kg. Sphere 1 arrives at 10 m/s; afterwards the squares of their speeds are 40 and 36.',
    prompt: 'How many joules of kinetic energy are lost?',
    hint: 'Kinetic energy is ½mv². Work out the total before and after.',
    mistakes: [
      'e = 0.5 halves a speed, not the energy.',
      'That is the energy left. How much is gone?',
      'Only the approach along n is affected, not the whole motion.',
    ],
    explanation:
      '50 J before and 20 + 18 = 38 J after: 12 J become heat and sound. The total momentum is still (10, 0).',
  }),
  sticking: step({
    title: 'No bounce at all',
    body: 'With e = 0, nothing is left of their approach along n. The spheres are smooth, and the hit is off centre.',
    prompt: 'What do they do after the impact?',
    options: ['They move on stuck together', 'They both stop', 'They slide apart'],
    hint: 'The impulse acts only along n. What becomes of sphere 1’s part along the tangent?',
    mistakes: [
      'e = 0 does not always mean that they stick. Nothing acts along the tangent.',
      'The total momentum (10, 0) cannot vanish.',
      '',
    ],
    explanation:
      'They share the same velocity along n, but sphere 1 keeps its 6 m/s along the tangent and slides away. Only a head-on hit leaves them together.',
  }),
  equalPush: step({
    title: 'Who pushes harder?',
    body: 'Sphere 2 is the bigger one, and now has a mass of 4 kg. Sphere 1, of 1 kg, does all the moving.',
    prompt: 'Which one pushes harder on the other?',
    options: ['Sphere 2: it is bigger', 'Sphere 1: it is faster', 'They push equally'],
    hint: 'The total momentum does not change. Compare what one gains with what the other loses.',
    mistakes: [
      'The bigger one does not push harder: it is just harder to push.',
      'Speed makes both pushes larger, not one of them.',
      '',
    ],
    explanation:
      'The impulses are equal and opposite, 12.8 kg·m/s each. The same push changes the light sphere’s velocity four times as much.',
  }),
  heavy: step({
    title: 'A heavy sphere 2',
    body: 'With equal masses, sphere 1 still moves to the right after the impact. Off a mirror it came back to the left, with velocity (−2.8, −9.6).',
    prompt: 'Change sphere 2’s mass until sphere 1 comes back to the left.',
    hint: 'A fixed obstacle is one that is very hard to push.',
    mistakes: [
      'A lighter sphere 2 is simply pushed aside. Go the other way.',
      'Sphere 2 still gives way too easily. Make it heavier.',
    ],
    explanation:
      'From about 3.6 kg, sphere 1 comes back. At a million kilograms, sphere 2 barely moves, and sphere 1 bounces as off the mirror.',
  }),
  tunnel: step({
    title: 'Move, then test',
    body: 'A simple game moves each sphere by a whole step, then tests whether they overlap. Sphere 1 goes from (0, 0) to (40, 0), and sphere 2, at (8, 3), is in its way.',
    prompt: 'Does the game notice the collision?',
    options: ['Yes', 'No'],
    hint: 'Where is sphere 1 at the only moment when the game looks?',
    mistakes: ['The spheres do collide, but the game looks only at t = 1.', ''],
    explanation: 'At t = 1, sphere 1 is far beyond sphere 2, so the test finds nothing. This is tunnelling.',
  }),
  window: step({
    title: 'A short window',
    body: 'Contact means (40t − 8)² + 3² = 5², so 40t − 8 is −4 or 4. A test succeeds only between those two moments.',
    prompt: 'For what fraction of the step do they overlap?',
    hint: 'Solve 40t = 4 and 40t = 12, then subtract.',
    mistakes: [
      'That is when the overlap begins. How long does it last?',
      'That is when the overlap ends. How long does it last?',
      'Subtract the two times; do not add them.',
    ],
    explanation:
      'From 0.1 to 0.3: the dip in the parabola is 0.2 wide. Double the speed, and it is half as wide.',
  }),
  fewestSubsteps: step({
    title: 'Test more often',
    body: 'The usual cure is to cut the step into N substeps and test after each. Every test is a dot on the parabola, and the dip runs from 0.1 to 0.3.',
    prompt: 'Find the smallest N that catches the collision.',
    hint: 'The first test is at t = 1/N. It must not come after 0.3.',
    mistakes: [
      'No dot is in the dip yet: the first test comes too late.',
      'That catches it, but fewer substeps would too.',
    ],
    explanation:
      'With N = 4, the test at 0.25 lands in the dip. That is four times the work, and it is still 0.15 late.',
  }),
  moreIsWorse: step({
    title: 'More can be worse',
    body: 'Sphere 2 is now at (20, 3), and the dip runs from 0.4 to 0.6. Two substeps catch the collision, at t = 0.5.',
    prompt: 'Find a larger N that misses it.',
    hint: 'List the test times k/N. They must all avoid the dip.',
    mistakes: [
      'That misses, but with fewer substeps. Try more than 2.',
      'A dot still lands in the dip. Try another N, just above 2.',
    ],
    explanation:
      'With N = 3, the tests at 1/3 and 2/3 straddle the dip. Two were lucky: only from N = 5 is a catch certain.',
  }),
  ray: step({
    title: 'A ray and a circle',
    body: 'Shrink sphere 1 to a point and grow sphere 2 to radius R = 5: the distance test is unchanged. The whole step is now one ray, which meets the circle at the two roots.',
    prompt: 'Aim the ray so that it just touches the circle.',
    hint: 'The circle’s centre is at (10, 5). How high is its lowest point?',
    mistakes: [
      'The ray cuts the circle at two points. Turn it towards the edge.',
      'The ray misses the circle, or stops short of it.',
    ],
    explanation:
      'For a tangent ray the equation has a double root: Δ = 0. The quadratic tests the whole ray at once, and leaves no gap to tunnel through.',
  }),
  code: step({
    title: 'The code',
    body: 'The function makes its tests in order, and returns null at the first that is true. In this scene c = 75, a = 100 and b = −160.',
    prompt: 'Which test ends the function?',
    options: ['c < 0', 'b >= 0', 'delta < 0', 't > 1'],
    hint: 'delta = b² − 4ac. Compare 160² = 25 600 with 4 × 100 × 75.',
    mistakes: [
      'c = 75 is positive: they start apart.',
      'b is negative: they are approaching.',
      '',
      'The function gets that far only when there is a root. Is there?',
    ],
    explanation:
      'delta = −4400, so it returns before taking a square root. Step through the listing to see each value.',
  }),
  overlapped: step({
    title: 'Starting overlapped',
    body: 'Here the spheres overlap from the start, and the roots are −0.2 and 0.8. A careless program takes the first positive root as the impact.',
    prompt: 'What really happens at t = 0.8?',
    options: ['They collide', 'They come apart', 'They are closest'],
    hint: 'The parabola is below zero between its roots. Which way does it cross at 0.8?',
    mistakes: [
      'They cannot begin to touch: they have overlapped since the start.',
      '',
      'They are closest halfway between the roots, at 0.3.',
    ],
    explanation:
      'It is the exit: a bounce there would throw sphere 1 back inside. Testing c < 0 first tells an overlap from an impact.',
  }),
};
