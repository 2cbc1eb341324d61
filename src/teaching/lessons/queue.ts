import type { StageView } from '../../subjects.ts';
import { boxOf, sphereAt } from '../../table/examples.ts';
import { EMPTY_TABLE, type TableScene } from '../../table/scene.ts';
import { plainTableView, type TableDisplay } from '../../table/view.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Lesson } from '../lesson.ts';

const stageWith = (scene: Partial<TableScene>, display?: Partial<TableDisplay>): StageView => ({
  page: 'table',
  view: plainTableView({ ...EMPTY_TABLE, walls: boxOf(22, 14), duration: 5, ...scene }, display),
});

const RUNNER = sphereAt(3, 4, { vx: 4 });
const THREE = [RUNNER, sphereAt(10.2, 11.6, { vy: -4 }), sphereAt(17, 4)];
const FIVE = [...THREE, sphereAt(15, 11, { vx: 3 }), sphereAt(5, 11, { vx: -1 })];

export const queue = (): Lesson => ({
  minutes: 45,
  picturedStep: 4,
  en: {
    title: 'From two spheres to a game',
    summary: 'Walls, many spheres, and a queue of predictions of which only the first is sure.',
  },
  fr: {
    title: 'De deux sphères à un jeu',
    summary: 'Des murs, plusieurs sphères, et une file de prévisions dont seule la première est sûre.',
  },
  steps: [
    {
      id: 'pairs',
      stage: stageWith({ spheres: FIVE }, { panel: 'graphs' }),
      reveal: REVEAL.nothing,
      reveals: REVEAL.whether,
      working: 'never',
      task: { kind: 'number', answer: 10, slips: [5, 20, 25, 4] },
      en: {
        title: 'Two at a time',
        body: 'One quadratic says when two spheres touch. A game has more of them, but needs nothing new: it solves that same equation for each pair.',
        prompt: 'How many pairs do these five spheres make?',
        hint: 'Sphere 1 has 4 partners. Sphere 2 has 3 that are not yet counted. Go on.',
        mistakes: [
          'That is one for each sphere, but each could meet any of the others.',
          'That counts each pair twice: 1 with 2 is the same as 2 with 1.',
          'A sphere cannot hit itself, and each pair counts only once.',
          'Those are sphere 1’s pairs. The others can meet each other too.',
        ],
        explanation:
          '$5 × 4/2 = 10$ equations. With 100 spheres there would be 4950, so a game must avoid solving them more often than it needs to.',
      },
      fr: {
        title: 'Deux par deux',
        body: 'Une équation du second degré dit quand deux sphères se touchent. Un jeu en a davantage, mais il ne lui faut rien de nouveau : il résout cette même équation pour chaque paire.',
        prompt: 'Combien de paires forment ces cinq sphères ?',
        hint: 'La sphère 1 a 4 partenaires. La sphère 2 en a 3 qui ne sont pas encore comptées. Continuez.',
        mistakes: [
          'Cela en fait une par sphère, mais chacune peut rencontrer toutes les autres.',
          'Chaque paire est comptée deux fois : 1 avec 2, c’est aussi 2 avec 1.',
          'Une sphère ne se heurte pas elle-même, et chaque paire ne compte qu’une fois.',
          'Ce sont les paires de la sphère 1. Les autres peuvent aussi se rencontrer.',
        ],
        explanation:
          '$5 × 4/2 = 10$ équations. Avec 100 sphères, il y en aurait 4950 : un jeu doit éviter de les résoudre plus souvent que nécessaire.',
      },
    },
    {
      id: 'wall',
      stage: stageWith({ spheres: [RUNNER] }, { panel: 'impact' }),
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 4.5, slips: [4.75, 5.25, 4.25, 18], dimension: 'time' },
      en: {
        title: 'A wall',
        body: 'The sphere has radius 1. Its centre starts at $x = 3$, and moves at speed 4 towards the wall at $x = 22$.',
        prompt: 'At what time does it touch the wall?',
        hint: 'Where is its centre when its edge touches the wall?',
        mistakes: [
          'That is when its centre would reach the wall. Its edge gets there first.',
          'It starts from $x = 3$, not from 0.',
          'Its centre stops one radius from the wall, not one diameter.',
          'That is the distance. Divide it by the speed.',
        ],
        explanation:
          'Its centre goes from 3 to 21, and $18/4 = 4.5$. A wall gives one more prediction, with an easier equation.',
      },
      fr: {
        title: 'Un mur',
        body: 'La sphère a pour rayon 1. Son centre part de $x = 3$ et avance à la vitesse 4 vers le mur situé en $x = 22$.',
        prompt: 'À quel instant touche-t-elle le mur ?',
        hint: 'Où est son centre quand son bord touche le mur ?',
        mistakes: [
          'C’est l’instant où son centre atteindrait le mur. Son bord y arrive avant.',
          'Elle part de $x = 3$, et non de 0.',
          'Son centre s’arrête à un rayon du mur, et non à un diamètre.',
          'C’est la distance. Divisez-la par la vitesse.',
        ],
        explanation:
          'Son centre va de 3 à 21, et $18/4 = 4,5$. Un mur donne une prévision de plus, avec une équation plus simple.',
      },
    },
    {
      id: 'onlyEarliest',
      stage: stageWith({ spheres: THREE }),
      reveal: REVEAL.whether,
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'The queue',
        body: 'Put every prediction in order of time: that is the queue. The equation of spheres 1 and 3 has been solved correctly, and gives $t = 3$.',
        prompt: 'Will spheres 1 and 3 touch at $t = 3$?',
        options: ['Yes, their equation says so', 'No, something else happens first'],
        hint: 'Their equation assumes that both go straight on. Read the top of the queue.',
        mistakes: ['Their equation knows nothing of sphere 2. Is sphere 1 still on its way at $t = 3$?', ''],
        explanation:
          'Sphere 2 knocks sphere 1 aside at $t = 1.5$. Only the earliest prediction is sure, because nothing can happen before it. Press Play to check.',
      },
      fr: {
        title: 'La file',
        body: 'Rangeons toutes les prévisions par ordre chronologique : c’est la file. L’équation des sphères 1 et 3, bien résolue, donne $t = 3$.',
        prompt: 'Les sphères 1 et 3 vont-elles se toucher à $t = 3$ ?',
        options: ['Oui, leur équation le dit', 'Non, il se passe autre chose avant'],
        hint: 'Leur équation suppose qu’elles continuent tout droit. Lisez le début de la file.',
        mistakes: ['Leur équation ignore la sphère 2. La sphère 1 suit-elle encore sa route à $t = 3$ ?', ''],
        explanation:
          'La sphère 2 dévie la sphère 1 à $t = 1,5$. Seule la première prévision est sûre, car rien ne peut arriver avant elle. Lancez la lecture pour vérifier.',
      },
    },
    {
      id: 'stillGood',
      stage: stageWith({ spheres: FIVE }),
      reveal: REVEAL.whether,
      task: { kind: 'number', answer: 2, slips: [0, 5, 3, 4] },
      en: {
        title: 'What can be kept?',
        body: 'This queue holds 6 predictions. The earliest happens: spheres 1 and 2 bounce, and get new velocities.',
        prompt: 'How many of the other 5 predictions can stay in the queue?',
        hint: 'A prediction is thrown away only if it counted on a velocity that has changed.',
        mistakes: [
          'There is no need to start again. Some spheres have not been touched.',
          'Those that name sphere 1 or sphere 2 counted on their old velocities.',
          'That is how many are thrown away. How many are left?',
          'Both spheres have changed course, and their predictions with walls are thrown away too.',
        ],
        explanation:
          'Those of spheres 4 and 5 stay. Only the two spheres that bounced are predicted again, which is why a game can afford thousands of them.',
      },
      fr: {
        title: 'Que peut-on garder ?',
        body: 'Cette file contient 6 prévisions. La première se réalise : les sphères 1 et 2 rebondissent, et changent de vitesse.',
        prompt: 'Parmi les 5 autres prévisions, combien peuvent rester dans la file ?',
        hint: 'Une prévision n’est annulée que si elle reposait sur une vitesse qui a changé.',
        mistakes: [
          'Inutile de tout refaire : certaines sphères n’ont pas été touchées.',
          'Celles qui citent la sphère 1 ou la sphère 2 reposaient sur leurs anciennes vitesses.',
          'C’est le nombre de prévisions annulées. Combien en reste-t-il ?',
          'Les deux sphères ont dévié, et leurs prévisions avec les murs sont annulées aussi.',
        ],
        explanation:
          'Celles des sphères 4 et 5 restent. On ne refait les prévisions que pour les deux sphères qui ont rebondi : c’est ainsi qu’un jeu peut en animer des milliers.',
      },
    },
    {
      id: 'meetAgain',
      stage: stageWith({
        spheres: [sphereAt(0, 0, { vx: 4 }), sphereAt(4, 0), sphereAt(7.5, 0)],
        walls: [],
        e: 0.5,
        duration: 6,
      }),
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'choice', answer: 1 },
      en: {
        title: 'New predictions',
        body: 'Three equal spheres, with $e = 0.5$. Sphere 1 hits sphere 2, and they go on at speeds 1 and 3. Then sphere 2 hits sphere 3, and they go on at 0.75 and 2.25.',
        prompt: 'What happens after that?',
        options: [
          'Nothing: each pair has had its impact',
          'Sphere 1 hits sphere 2 again',
          'Sphere 2 hits sphere 3 again',
        ],
        hint: 'They all move to the right. Is any of them faster than the one in front?',
        mistakes: [
          'A pair can meet more than once. Compare the speeds of spheres 1 and 2.',
          '',
          'Sphere 3 is in front, and faster: it gets away.',
        ],
        explanation:
          'At speed 1, sphere 1 catches sphere 2 at $t = 5$. That impact was in no queue until sphere 2 slowed down. Each bounce adds predictions, as well as throwing some away.',
      },
      fr: {
        title: 'De nouvelles prévisions',
        body: 'Trois sphères identiques, avec $e = 0,5$. La sphère 1 heurte la sphère 2 : elles repartent aux vitesses 1 et 3. Puis la sphère 2 heurte la sphère 3 : elles repartent à 0,75 et 2,25.',
        prompt: 'Que se passe-t-il ensuite ?',
        options: [
          'Rien : chaque paire a eu son choc',
          'La sphère 1 heurte encore la sphère 2',
          'La sphère 2 heurte encore la sphère 3',
        ],
        hint: 'Toutes vont vers la droite. L’une d’elles est-elle plus rapide que celle qui la précède ?',
        mistakes: [
          'Une paire peut se rencontrer plusieurs fois. Comparez les vitesses des sphères 1 et 2.',
          '',
          'La sphère 3 est devant, et plus rapide : elle s’échappe.',
        ],
        explanation:
          'À la vitesse 1, la sphère 1 rattrape la sphère 2 à $t = 5$. Ce choc n’était pas dans la file avant que la sphère 2 ralentisse. Chaque rebond annule des prévisions, et en ajoute.',
      },
    },
    {
      id: 'escape',
      stage: stageWith({ spheres: [sphereAt(4, 7, { vx: 14 })], duration: 2 }, { stepRate: 2 }),
      reveal: REVEAL.nothing,
      working: 'never',
      task: { kind: 'choice', answer: 2 },
      en: {
        title: 'Without a queue',
        body: 'A simpler game moves everything by a fixed step, then bounces what overlaps. Here each step moves the sphere, of radius 1, by 7. It starts at $x = 4$, and the wall is at $x = 22$.',
        prompt: 'What does the sphere do in that game?',
        options: ['It bounces on time', 'It bounces, but late', 'It goes through the wall'],
        hint: 'List its positions. It overlaps the wall only from $x = 21$ to $x = 23$.',
        mistakes: [
          'That game looks only after each step. Is the sphere ever at $x = 21$ then?',
          'To bounce late, it must be found overlapping the wall. Is it?',
          '',
        ],
        explanation:
          'It is at 11, 18, then 25, and never overlaps the wall. Press Play: the game with a queue keeps its sphere, at any speed.',
      },
      fr: {
        title: 'Sans file',
        body: 'Un jeu plus simple déplace tout d’un pas fixe, puis fait rebondir ce qui se chevauche. Ici, chaque pas fait avancer de 7 la sphère, de rayon 1. Elle part de $x = 4$, et le mur est en $x = 22$.',
        prompt: 'Que fait la sphère dans ce jeu ?',
        options: ['Elle rebondit à temps', 'Elle rebondit, mais en retard', 'Elle traverse le mur'],
        hint: 'Écrivez ses positions. Elle ne chevauche le mur qu’entre $x = 21$ et $x = 23$.',
        mistakes: [
          'Ce jeu ne regarde qu’après chaque pas. La sphère est-elle alors en $x = 21$ ?',
          'Pour rebondir en retard, elle doit être vue en train de chevaucher le mur. Est-ce le cas ?',
          '',
        ],
        explanation:
          'Elle est en 11, en 18, puis en 25, sans jamais chevaucher le mur. Lancez la lecture : avec une file, le jeu garde sa sphère, quelle que soit sa vitesse.',
      },
    },
    {
      id: 'timeLeft',
      stage: stageWith({ spheres: [sphereAt(5, 3, { vx: 8 })], walls: boxOf(12, 6), duration: 1 }),
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 9, slips: [13, 11, 3], dimension: 'length' },
      en: {
        title: 'The time that is left',
        body: 'A game draws a picture after each frame, here of length 1. The sphere starts at $x = 5$ with speed 8. Its centre is at $x = 11$ when it bounces off the wall, with no loss of speed.',
        prompt: 'At what $x$ should its centre be drawn?',
        hint: 'The bounce comes at $t = 0.75$. What does the sphere do for the rest of the frame?',
        mistakes: [
          'That is beyond the wall: it has not bounced.',
          'That leaves it at the wall, and loses the rest of the frame.',
          'After the bounce it moves only for the time that is left, not for a whole frame.',
        ],
        explanation:
          'It comes back for the last 0.25, so $x = 11 − 8 × 0.25 = 9$. The impact itself is never drawn: it falls between two pictures.',
      },
      fr: {
        title: 'Le temps qui reste',
        body: 'Un jeu dessine une image après chaque intervalle, ici de durée 1. La sphère part de $x = 5$ à la vitesse 8. Son centre est en $x = 11$ quand elle rebondit sur le mur, sans perdre de vitesse.',
        prompt: 'À quelle abscisse faut-il dessiner son centre ?',
        hint: 'Le rebond a lieu à $t = 0,75$. Que fait la sphère pendant le reste de l’intervalle ?',
        mistakes: [
          'C’est au-delà du mur : elle n’a pas rebondi.',
          'Elle resterait contre le mur, et la fin de l’intervalle serait perdue.',
          'Après le rebond, elle n’avance que pendant le temps qui reste, pas un intervalle entier.',
        ],
        explanation:
          'Elle revient pendant une durée de 0,25, donc $x = 11 − 8 × 0,25 = 9$. Le choc lui-même n’est jamais dessiné : il tombe entre deux images.',
      },
    },
    {
      id: 'loop',
      stage: stageWith(
        { spheres: [sphereAt(3, 3, { vx: 13 })], walls: boxOf(6, 6), duration: 1 },
        { panel: 'code' },
      ),
      reveal: REVEAL.nothing,
      working: 'once done',
      task: { kind: 'number', answer: 3, slips: [1, 2, 4] },
      en: {
        title: 'The game loop',
        body: 'In this narrow box, the centre can only go from $x = 1$ to $x = 5$. It starts at $x = 3$, and travels a distance of 13 in one frame.',
        prompt: 'How many bounces must the game work out in this one frame?',
        hint: 'The first comes after a distance of 2, and each of the others 4 further on.',
        mistakes: [
          'One bounce a frame is not enough: the time that is left holds another impact.',
          'After two bounces it has travelled 6. It has 7 to go.',
          'A fourth would need a distance of 14.',
        ],
        explanation:
          'It bounces after 2, 6 and 10. So a frame is a loop: find the earliest impact, move everything to it, bounce, and go on with the time that is left. The Code tab has that program, ready to copy.',
      },
      fr: {
        title: 'La boucle du jeu',
        body: 'Dans cette boîte étroite, le centre ne peut aller que de $x = 1$ à $x = 5$. Il part de $x = 3$ et parcourt une distance de 13 entre deux images.',
        prompt: 'Combien de rebonds le jeu doit-il calculer entre ces deux images ?',
        hint: 'Le premier a lieu après une distance de 2, et chacun des suivants 4 plus loin.',
        mistakes: [
          'Un rebond par image ne suffit pas : le temps qui reste contient un autre choc.',
          'Après deux rebonds, elle a parcouru 6. Il lui reste 7.',
          'Un quatrième demanderait une distance de 14.',
        ],
        explanation:
          'Elle rebondit après 2, 6 et 10. Chaque image demande donc une boucle : trouver le premier choc, tout avancer jusqu’à lui, rebondir, et continuer avec le temps qui reste. L’onglet Code donne ce programme, prêt à copier.',
      },
    },
  ],
});
