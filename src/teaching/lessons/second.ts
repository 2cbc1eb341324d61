import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';
import { impactStage, storyWith } from './impact-stage.ts';

const PAIR = { name1: 'P', name2: 'Q', m1: 'm', m2: '3m', ux1: '4u', ux2: 0, e: 'e' };
const LIGHTER = { ...PAIR, m2: '2m', ux1: '3u' };
const REVERSAL = { ...LIGHTER, fact1: 'turns1', find: 'e' };
const WALLED = { ...PAIR, i2carry: 2, i2with: 'wall', i2e: '1/2' };
const AGAIN = { ...WALLED, fact1: 'i2.again', find: 'e' };
const ASKING = { reveal: REVEAL.nothing, working: 'once done' } as const;

export const second = (): Lesson => ({
  minutes: 50,
  picturedStep: 5,
  en: {
    title: 'Will there be a second collision?',
    summary: 'Solve an impact in letters, then let an inequality decide what happens next.',
  },
  fr: {
    title: 'Y aura-t-il un second choc ?',
    summary: 'Résolvez un choc avec des lettres, puis laissez une inéquation décider de la suite.',
  },
  steps: [
    {
      id: 'turnsBack',
      stage: impactStage({ ...PAIR, m2: '4m', ux1: '5u' }),
      reveal: REVEAL.nothing,
      working: 'never',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Light meets heavy',
        body: 'P, of mass $m$, moves at $5u$ towards Q, of mass $4m$, which is at rest. The coefficient of restitution is $e$.',
        prompt: 'Does P turn back?',
        options: ['Always, since it is lighter', 'Never', 'It depends on $e$'],
        hint: 'Imagine that both are made of clay. Then imagine that both are made of steel.',
        mistakes: [
          'Two lumps of clay stick, and go on together, however light the first one is.',
          'A light steel ball does come back off a heavy one.',
          '',
        ],
        explanation:
          'Move the slider for $e$, and play. With little bounce P follows Q, and with a lot it comes back. Algebra can say where the change comes, for any masses.',
      },
      fr: {
        title: 'Le léger heurte le lourd',
        body: 'P, de masse $m$, avance à la vitesse $5u$ vers Q, de masse $4m$, qui est immobile. Le coefficient de restitution est $e$.',
        prompt: 'P repart-elle en arrière ?',
        options: ['Toujours, car elle est plus légère', 'Jamais', 'Cela dépend de $e$'],
        hint: 'Imaginez-les en pâte à modeler, puis en acier.',
        mistakes: [
          'Deux boules de pâte se collent et avancent ensemble, si légère que soit la première.',
          'Une bille d’acier légère rebondit bien en arrière sur une bille lourde.',
          '',
        ],
        explanation:
          'Déplacez le curseur de $e$, et lancez le mouvement. Si le rebond est faible, P suit Q ; s’il est fort, elle revient. Le calcul dit où se fait le changement, quelles que soient les masses.',
      },
    },
    {
      id: 'inLetters',
      stage: impactStage({ ...PAIR, find: 'v1.x,v2.x' }),
      ...ASKING,
      task: {
        kind: 'algebra',
        problem: storyWith({ ...PAIR, find: 'v1.x' }),
        answer: '$u(1 − 3e)$',
        slips: ['u(1+e)', 'u(1+3e)', 'u(3e-1)', '2u(1-e)'],
      },
      en: {
        title: 'Two laws, in letters',
        body: 'Now P arrives at $4u$, and Q has mass $3m$. Call the velocities afterwards $x$ for P and $y$ for Q, both positive to the right. Momentum gives $x + 3y = 4u$. They separate at $e$ times the speed at which they approached.',
        prompt: 'What is $x$, in terms of $e$ and $u$?',
        hint: 'Restitution gives $y − x = 4eu$. Take three times this from the equation for momentum.',
        mistakes: [
          'That is $y$, the velocity of Q.',
          'Q is in front, so they separate at $y − x$, not at $x − y$.',
          'That is positive to the left. Keep right as positive, even if P turns back.',
          'That takes the masses as equal. Q’s momentum is $3my$.',
        ],
        explanation:
          'And $y = u(1 + e)$. There was no need to guess which way P goes: the sign of $x$ says it.',
      },
      fr: {
        title: 'Deux lois, avec des lettres',
        body: 'Cette fois, P arrive à la vitesse $4u$ et Q a une masse $3m$. Notons $x$ la vitesse de P après le choc et $y$ celle de Q, positives vers la droite. La quantité de mouvement donne $x + 3y = 4u$. Leur vitesse d’éloignement vaut $e$ fois leur vitesse d’approche.',
        prompt: 'Que vaut $x$, en fonction de $e$ et de $u$ ?',
        hint: 'La restitution donne $y − x = 4eu$. Retranchez le triple de cette équation de la première.',
        mistakes: [
          'C’est $y$, la vitesse de Q.',
          'Q est devant : elles s’éloignent à la vitesse $y − x$, et non $x − y$.',
          'Vous comptez positivement vers la gauche. Gardez le sens positif vers la droite, même si P repart en arrière.',
          'Vous avez pris des masses égales. La quantité de mouvement de Q est $3my$.',
        ],
        explanation:
          'Et $y = u(1 + e)$. Il était inutile de deviner le sens de P : le signe de $x$ le donne.',
      },
    },
    {
      id: 'reversal',
      stage: impactStage(REVERSAL),
      ...ASKING,
      task: {
        kind: 'algebra',
        problem: storyWith(REVERSAL),
        answer: '$1/2 < e ≤ 1$',
        slips: [],
      },
      en: {
        title: 'A direction is a sign',
        body: 'For this step alone, Q has mass $2m$ and P arrives at $3u$. The same two laws then give $x = u(1 − 2e)$.',
        prompt: 'For which values of $e$ does P turn back?',
        hint: 'Solve $x < 0$. Since $u$ is positive, you may divide by it.',
        mistakes: [],
        explanation:
          'At $e = 1/2$, P stops and does not turn back, so that end is left out. No restitution is over 1. In the same way, with Q of mass $3m$, P turns back for $e > 1/3$.',
      },
      fr: {
        title: 'Un sens est un signe',
        body: 'Pour cette étape seulement, Q a une masse $2m$ et P arrive à la vitesse $3u$. Les deux mêmes lois donnent alors $x = u(1 − 2e)$.',
        prompt: 'Pour quelles valeurs de $e$ P repart-elle en arrière ?',
        hint: 'Résolvez $x < 0$. Comme $u$ est positif, on peut diviser par $u$.',
        mistakes: [],
        explanation:
          'Pour $e = 1/2$, P s’arrête sans repartir : cette borne est exclue. Aucune restitution ne dépasse 1. De même, si Q a une masse $3m$, P repart en arrière pour $e > 1/3$.',
      },
    },
    {
      id: 'offTheWall',
      stage: impactStage({ ...WALLED, find: 'i2.v1.x' }),
      ...ASKING,
      task: {
        kind: 'algebra',
        problem: storyWith({ ...WALLED, find: 'i2.v1.x' }),
        answer: '$−u(1 + e)/2$',
        slips: ['u(1+e)/2', '-u(1+e)', '-eu(1+e)'],
      },
      en: {
        title: 'Off the wall',
        body: 'Back to the masses $m$ and $3m$. Q leaves P at $u(1 + e)$, and goes on to a wall. Its restitution with the wall is $1/2$.',
        prompt: 'What is Q’s velocity after the wall?',
        hint: 'The wall does not move, so Q leaves it at half the speed at which it arrived.',
        mistakes: [
          'That is its speed. It now moves to the left, so its velocity is negative.',
          'That is a perfect bounce. The wall gives back half of the speed.',
          'Each pair has its own restitution: $e$ belongs to P and Q, not to the wall.',
        ],
        explanation:
          'A wall reverses the velocity and multiplies it by the restitution. Momentum is no help here: the wall takes whatever it must.',
      },
      fr: {
        title: 'Contre le mur',
        body: 'Revenons aux masses $m$ et $3m$. Q quitte P à la vitesse $u(1 + e)$, puis atteint un mur. Sa restitution avec le mur vaut $1/2$.',
        prompt: 'Quelle est la vitesse de Q après le mur ?',
        hint: 'Le mur ne bouge pas : Q le quitte deux fois moins vite qu’elle n’y est arrivée.',
        mistakes: [
          'C’est sa norme. Q va maintenant vers la gauche : sa vitesse est négative.',
          'Ce serait un rebond parfait. Le mur rend la moitié de la vitesse.',
          'Chaque paire a sa restitution : $e$ est celle de P et Q, pas celle du mur.',
        ],
        explanation:
          'Un mur inverse la vitesse et la multiplie par la restitution. La quantité de mouvement n’aide pas ici : le mur en prend autant qu’il faut.',
      },
    },
    {
      id: 'chase',
      stage: impactStage({ ...WALLED, e: '1/2', find: 'i2.again' }),
      ...ASKING,
      task: { kind: 'choice', answer: 0 },
      en: {
        title: 'The chase',
        body: 'Try $e = 1/2$. P turns back, with velocity $−u/2$. Q comes off the wall with velocity $−3u/4$.',
        prompt: 'Do they collide again?',
        options: ['Yes', 'No: P is moving away', 'It depends on how far away the wall is'],
        hint: 'Both move to the left, and Q is behind. Which is faster?',
        mistakes: [
          '',
          'P is moving away from the wall, but Q is following it. Compare their speeds.',
          'A distant wall gives P a longer start. That changes when Q catches up, not whether it does.',
        ],
        explanation:
          'Q gains $u/4$ on P in every second, so it closes any gap in the end. Only the velocities matter.',
      },
      fr: {
        title: 'La poursuite',
        body: 'Prenons $e = 1/2$. P repart en arrière, à la vitesse $−u/2$. Q revient du mur à la vitesse $−3u/4$.',
        prompt: 'Se heurtent-elles de nouveau ?',
        options: ['Oui', 'Non : P s’éloigne', 'Cela dépend de la distance du mur'],
        hint: 'Toutes deux vont vers la gauche, et Q est derrière. Laquelle est la plus rapide ?',
        mistakes: [
          '',
          'P s’éloigne du mur, mais Q la suit. Comparez leurs vitesses.',
          'Un mur lointain donne plus d’avance à P. Cela change l’instant où Q la rattrape, pas le fait qu’elle la rattrape.',
        ],
        explanation:
          'Q gagne $u/4$ sur P à chaque seconde : elle finit par combler tout écart. Seules les vitesses comptent.',
      },
    },
    {
      id: 'secondRange',
      stage: impactStage(AGAIN),
      ...ASKING,
      task: {
        kind: 'algebra',
        problem: storyWith(AGAIN),
        answer: '$0 ≤ e < 3/5$',
        slips: [],
      },
      en: {
        title: 'Every e at once',
        body: 'P has velocity $u(1 − 3e)$, and Q, on its right, has $−u(1 + e)/2$. They meet again when the one on the left has the greater velocity, signs included.',
        prompt: 'For which values of $e$ is there a second collision?',
        hint: 'Solve $1 − 3e > −(1 + e)/2$.',
        mistakes: [],
        explanation:
          'The inequality becomes $3 > 5e$. It covers both cases: under $1/3$ they meet head on, and over it Q catches P from behind. Move the slider through each, and play.',
      },
      fr: {
        title: 'Tous les e à la fois',
        body: 'La vitesse de P est $u(1 − 3e)$, et celle de Q, à sa droite, $−u(1 + e)/2$. Elles se retrouvent si celle de gauche a la plus grande vitesse, signe compris.',
        prompt: 'Pour quelles valeurs de $e$ y a-t-il un second choc ?',
        hint: 'Résolvez $1 − 3e > −(1 + e)/2$.',
        mistakes: [],
        explanation:
          'L’inéquation devient $3 > 5e$. Elle couvre les deux cas : sous $1/3$, elles se heurtent de front ; au-dessus, Q rattrape P. Parcourez-les avec le curseur, et lancez le mouvement.',
      },
    },
    {
      id: 'boundary',
      stage: impactStage({ ...WALLED, e: '3/5', find: 'v1.x,i2.v1.x,i2.again' }),
      ...ASKING,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'On the boundary',
        body: 'Now $e$ is exactly $3/5$.',
        prompt: 'What happens after Q leaves the wall?',
        options: ['Q just touches P', 'The gap never changes', 'P pulls away'],
        hint: 'Put $e = 3/5$ into both velocities.',
        mistakes: [
          'To touch P, Q would have to close the gap. Is it any faster?',
          '',
          'That needs P to be the faster. Work out both velocities.',
        ],
        explanation:
          'Both have velocity $−4u/5$, so they never meet. That is why the range has $<$ at this end, and not $≤$.',
      },
      fr: {
        title: 'À la frontière',
        body: 'Cette fois, $e$ vaut exactement $3/5$.',
        prompt: 'Que se passe-t-il quand Q a quitté le mur ?',
        options: ['Q effleure P', 'L’écart ne change plus', 'P prend le large'],
        hint: 'Remplacez $e$ par $3/5$ dans les deux vitesses.',
        mistakes: [
          'Pour toucher P, Q devrait combler l’écart. Est-elle plus rapide ?',
          '',
          'Il faudrait que P soit la plus rapide. Calculez les deux vitesses.',
        ],
        explanation:
          'Toutes deux ont la vitesse $−4u/5$ : elles ne se rejoignent jamais. Voilà pourquoi cette borne s’écrit avec $<$, et non $≤$.',
      },
    },
    {
      id: 'howLong',
      stage: impactStage({
        ...WALLED,
        m1: 1,
        m2: 3,
        ux1: 8,
        e: 0.5,
        i2e: 0.5,
        i2travel: 3,
        i3with: 'partner',
        i3e: 0.5,
        find: 'i3.time',
      }),
      ...ASKING,
      task: { kind: 'number', answer: 9, slips: [8, 2.6, 7], dimension: 'time' },
      en: {
        title: 'How long does it take?',
        body: 'P goes back at 1 m/s. Q goes on at 3 m/s to the wall, 3 m away, and returns at 1.5 m/s. Take both as points.',
        prompt: 'How long after their first collision is their second?',
        hint: 'How far apart are they when Q reaches the wall? How fast does that gap then close?',
        mistakes: [
          'That is the chase alone. Add the time that Q takes to reach the wall.',
          'They move the same way, so the gap closes at the difference of their speeds.',
          'P has been moving while Q went to the wall, so the gap is wider than that.',
        ],
        explanation:
          'Q reaches the wall after 1 s, when they are 4 m apart. The gap closes at 0.5 m/s, which takes 8 s more.',
      },
      fr: {
        title: 'Au bout de combien de temps ?',
        body: 'P repart en arrière à 1 m/s. Q avance à 3 m/s jusqu’au mur, situé à 3 m, et en revient à 1,5 m/s. On les assimile à des points.',
        prompt: 'Combien de temps sépare leurs deux chocs ?',
        hint: 'Quel est leur écart quand Q atteint le mur ? À quelle vitesse diminue-t-il ensuite ?',
        mistakes: [
          'C’est la poursuite seule. Ajoutez le temps que met Q à atteindre le mur.',
          'Elles vont dans le même sens : l’écart diminue à une vitesse égale à la différence des leurs.',
          'P a reculé pendant que Q allait au mur : l’écart est plus grand.',
        ],
        explanation:
          'Q atteint le mur au bout de 1 s ; leur écart est alors de 4 m. Il diminue de 0,5 m par seconde : il faut encore 8 s.',
      },
    },
  ],
});
