import type * as english from '../en/lessons.ts';

export const lessons: typeof english.lessons = {
  when: {
    title: 'Quand se touchent-elles ?',
    summary: 'D’une distance à une équation du second degré, et ce que disent vraiment ses racines.',
  },
  next: {
    title: 'Et après le choc ?',
    summary: 'Produit scalaire, miroir, quantité de mouvement et énergie.',
  },
  games: {
    title: 'Pourquoi les jeux ratent des collisions',
    summary: 'L’effet tunnel, les sous-pas, et vingt lignes de code qui examinent tout le pas.',
  },
};

export const lessonSteps: typeof english.lessonSteps = {
  contact: {
    title: 'Le contact, une affaire de distance',
    body: 'La sphère 1 a pour rayon 2. La sphère 2 a pour rayon 3 et pour centre (8 ; 3). Pour l’instant, rien ne bouge.',
    prompt: 'Déplacez la sphère 1 jusqu’à ce qu’elle touche tout juste la sphère 2.',
    hint: 'Observez la distance entre les centres. Combien doit-elle valoir ?',
    mistakes: [
      'Trop près : elles se chevauchent, car la distance entre les centres est inférieure à 2 + 3.',
      'Il reste un écart : la distance entre les centres dépasse 2 + 3.',
    ],
    explanation:
      'Elles se touchent exactement quand leurs centres sont distants de R = 2 + 3 = 5. Une question sur deux figures devient une question sur une seule distance.',
  },
  quadratic: {
    title: 'Le second degré apparaît',
    body: 'La sphère 1 se déplace : à l’instant t, son centre est en (10t ; 0). D’après le théorème de Pythagore, il y a contact quand (10t − 8)² + 3² = (2 + 3)².',
    prompt: 'Développez sous la forme 100t² − 160t + c = 0. Que vaut c ?',
    hint: 'Regroupez les termes sans t : 8², 3² et le second membre.',
    mistakes: [
      'C’est 8² + 3². Il faut aussi faire passer le second membre à gauche.',
      'La somme des rayons est au carré : retranchez 25, et non 5.',
      '(2 + 3)² vaut 25, et non 2² + 3².',
    ],
    explanation: 'c = 64 + 9 − 25 = 48. Il est strictement positif, car les sphères sont séparées au départ.',
  },
  firstRoot: {
    title: 'Résoudre',
    body: 'L’équation est 100t² − 160t + 48 = 0. Son discriminant vaut Δ = 160² − 4 × 100 × 48 = 6400, c’est-à-dire 80².',
    prompt: 'À quel instant a lieu le premier contact ?',
    hint: 'Les racines sont (160 − 80)/200 et (160 + 80)/200.',
    mistakes: [
      'C’est la plus grande racine. Lequel des deux instants vient en premier ?',
      'Attention au signe : b vaut −160, donc −b vaut 160.',
      'C’est la moyenne des deux racines. Retranchez √Δ avant de diviser par 2a = 200.',
      'Attention au signe : b vaut −160, donc −b vaut 160.',
    ],
    explanation:
      'Les racines sont 0,4 et 1,2. La plus petite donne l’instant du premier contact, connu avant tout déplacement. Lancez la lecture pour vérifier.',
  },
  twoRoots: {
    title: 'Deux racines',
    body: 'La sphère 1 va deux fois plus vite, donc les racines sont divisées par deux : 0,2 et 0,6. Ces deux instants se situent pendant le pas.',
    prompt: 'Si les sphères ne peuvent pas se traverser, combien y a-t-il de rebonds ?',
    options: ['Deux', 'Un seul', 'Aucun'],
    hint: 'L’équation suppose que la sphère 1 continue tout droit. Est-ce le cas ?',
    mistakes: [
      'Deux racines ne font pas deux rebonds. Après le premier, l’équation décrit-elle encore le mouvement ?',
      '',
      'L’instant 0,2 se situe pendant le pas : les sphères se touchent bien.',
    ],
    explanation:
      'La seconde racine est l’instant où la sphère 1 ressortirait de l’autre côté si rien ne l’arrêtait, comme le montre la figure.',
  },
  tooLate: {
    title: 'Le même Δ',
    body: 'La sphère 2 est maintenant en (20 ; 3) et l’équation devient 100t² − 400t + 384 = 0. Son discriminant vaut encore 6400.',
    prompt: 'Les sphères se touchent-elles pendant ce pas, entre t = 0 et t = 1 ?',
    options: [
      'Oui, car Δ > 0',
      'Non, elles se toucheraient plus tard',
      'Non, elles ne se toucheraient jamais',
    ],
    hint: 'Calculez la plus petite racine : (400 − 80)/200.',
    mistakes: [
      'Δ > 0 ne garantit pas un choc. Cherchez l’instant du contact.',
      '',
      'Δ > 0 : il existe donc des instants où la distance vaut R. Trouvez-les.',
    ],
    explanation:
      'Les racines sont 1,6 et 2,4, toutes deux après le pas. Δ > 0 dit qu’il y a deux racines, mais pas où elles sont.',
  },
  signOfB: {
    title: 'Le signe de b',
    body: 'Avec la sphère 2 en (−8 ; 3), l’équation est 100t² + 160t + 48 = 0. On a toujours Δ = 6400 : seul le signe de b a changé.',
    prompt: 'Que signifie b > 0 ?',
    options: ['Elles se rapprochent', 'Elles se chevauchent', 'Elles s’éloignent'],
    hint: 'b est la pente de la tangente à la parabole en t = 0, et la parabole varie comme l’écart.',
    mistakes: [
      'Quand elles se rapprochent, l’écart diminue et la parabole descend en t = 0. Est-ce le cas ?',
      'C’est c qui indique un chevauchement, et c = 48 est positif.',
      '',
    ],
    explanation:
      'L’écart grandit dès le départ : les deux racines, −1,2 et −0,4, sont dans le passé. Un même Δ a donné trois verdicts : choc, trop tard, éloignement.',
  },
  crossingPaths: {
    title: 'Des trajets qui se croisent',
    body: 'Les deux sphères ont pour rayon 1 et une vitesse de norme 10. La sphère 1 part de (0 ; 0), la sphère 2 de (2 ; −8), et leurs trajets se croisent en (2 ; 0).',
    prompt: 'Vont-elles se toucher ?',
    options: ['Oui, les trajets se croisent', 'Non, elles se manquent'],
    hint: 'À quel instant chacune passe-t-elle en (2 ; 0) ?',
    mistakes: [
      'Des trajets qui se croisent ne font pas un choc. Les sphères passent-elles au croisement au même instant ?',
      '',
    ],
    explanation:
      'La sphère 1 passe au croisement à t = 0,2 et la sphère 2 à t = 0,8. Pour se heurter, il faut être au même endroit au même instant ; ici Δ < 0.',
  },
  closest: {
    title: 'Au plus près',
    body: 'Avec la sphère 2 en (8 ; 6), l’écart est décrit par f(t) = 100t² − 160t + 75. Ce trinôme n’a pas de racine, mais il admet un minimum.',
    prompt: 'À quel instant les sphères sont-elles le plus proches ?',
    hint: 'Le sommet d’une parabole a pour abscisse t = −b/(2a).',
    mistakes: [
      'Attention au signe : b vaut −160, donc −b vaut 160.',
      'Divisez par 2a, et non par a.',
      'C’est leur distance minimale. À quel instant est-elle atteinte ?',
    ],
    explanation:
      'À t = 160/200 = 0,8, la sphère 1 est en (8 ; 0), juste sous la sphère 2. Leurs centres sont distants de 6, alors que R ne vaut que 5.',
  },
  grazeRadius: {
    title: 'Un simple frôlement',
    body: 'Au plus près, les centres sont distants de 6, et la sphère 1 a pour rayon 2. Agrandir la sphère 2 fait descendre toute la parabole.',
    prompt: 'Trouvez le rayon de la sphère 2 pour lequel les sphères se frôlent.',
    hint: 'Lors d’un frôlement, la distance minimale est égale à r₁ + r₂.',
    mistakes: [
      'Trop grand : la parabole passe sous l’axe, c’est un vrai choc. C’est la somme des rayons qui doit valoir 6.',
      'Trop petit : la parabole reste au-dessus de l’axe, les sphères se manquent.',
    ],
    explanation:
      'Avec un rayon de 4, R = 6 est exactement la distance minimale. Le sommet est sur l’axe, Δ = 0 et les deux racines n’en font plus qu’une.',
  },
  projection: {
    title: 'La composante selon n',
    body: 'Au moment du choc, le vecteur normal unitaire, dirigé du centre 2 vers le centre 1, est n = (−0,8 ; −0,6). La sphère 1 arrive à la vitesse v = (5 ; 0). Le produit scalaire v·n donne la composante de v selon n.',
    prompt: 'Que vaut v·n ?',
    hint: 'Multipliez les abscisses entre elles, puis les ordonnées, et additionnez.',
    mistakes: [
      'Gardez le signe : v et n forment un angle obtus.',
      'Le 5 ne multiplie que l’abscisse ; l’ordonnée de v est nulle.',
      'Vous avez multiplié une abscisse par une ordonnée.',
    ],
    explanation:
      'v·n = −4 : la sphère 1 fonce sur la sphère 2 à 4 m/s, dans le sens opposé à n. Sa composante tangentielle vaut 3 m/s.',
  },
  mirror: {
    title: 'Le miroir',
    body: 'Un obstacle fixe change le sens de la composante normale et conserve la composante tangentielle : v′ = v − 2(v·n)n. Ici v = (10 ; 0), v·n = −8 et n = (−0,8 ; −0,6).',
    prompt: 'Quelle est l’abscisse de v′ ?',
    hint: 'Calculez 10 − 2 × (−8) × (−0,8).',
    mistakes: [
      'Vous avez seulement supprimé la composante normale. Retranchez-la deux fois pour changer son sens.',
      'Le produit −2 × (−8) × (−0,8) a trois facteurs négatifs : il est donc négatif.',
      'Seule la composante normale change de sens, pas toute la vitesse.',
    ],
    explanation:
      'v′ = (−2,8 ; −9,6). Sa norme vaut toujours 10, et l’angle de réflexion est égal à l’angle d’incidence.',
  },
  straightBack: {
    title: 'Retour à l’envoyeur',
    body: 'La sphère 2 est fixe, en (8 ; 6). Un miroir conserve la composante tangentielle de la vitesse.',
    prompt: 'Visez pour que la sphère 1 revienne exactement sur ses pas.',
    hint: 'La vitesse ne doit avoir aucune composante tangentielle. Vers quel point doit-elle être dirigée ?',
    mistakes: [
      'Pas encore de choc. Visez la sphère 2, assez loin pour l’atteindre.',
      'Le choc est décentré : la vitesse a une composante tangentielle.',
    ],
    explanation:
      'Quand on vise le centre, la vitesse est colinéaire à n : elle change simplement de sens, et v′ = −v.',
  },
  rightAngle: {
    title: 'Masses égales',
    body: 'La sphère 2 est maintenant libre, et chaque sphère a une masse de 1 kg. Dans un choc élastique, la sphère 1 cède toute la composante normale de sa vitesse et garde la composante tangentielle.',
    prompt: 'Quel est l’angle entre leurs nouveaux vecteurs vitesse, en degrés ?',
    hint: 'L’une part le long de la normale. Quelle droite suit l’autre ?',
    mistakes: [
      'Il faudrait qu’elles suivent la même droite, or la sphère 1 garde sa composante tangentielle.',
      'L’angle entre la normale et la tangente ne dépend pas de la visée.',
      'Il faudrait qu’elles suivent la même droite, or la sphère 2 est poussée le long de la normale.',
    ],
    explanation:
      'Elles repartent avec les vitesses (3,6 ; −4,8) et (6,4 ; 4,8), dont le produit scalaire est nul. C’est l’angle droit bien connu au billard.',
  },
  energy: {
    title: 'Restitution et énergie',
    body: 'Avec un coefficient de restitution e = 0,5, les sphères s’éloignent selon n deux fois moins vite qu’elles ne se rapprochaient. Chacune a une masse de 1 kg. La sphère 1 arrive à 10 m/s ; après le choc, les carrés des vitesses valent 40 et 36.',
    prompt: 'Quelle est l’énergie cinétique dissipée, en joules ?',
    hint: 'L’énergie cinétique vaut ½mv². Calculez le total avant et après.',
    mistakes: [
      'e = 0,5 divise par deux une vitesse, pas l’énergie.',
      'C’est l’énergie restante. Combien en manque-t-il ?',
      'Seule la vitesse d’approche selon n est concernée, pas tout le mouvement.',
    ],
    explanation:
      '50 J avant, 20 + 18 = 38 J après : 12 J sont dissipés sous forme thermique et sonore. La quantité de mouvement totale vaut toujours (10 ; 0).',
  },
  sticking: {
    title: 'Aucun rebond',
    body: 'Avec e = 0, le choc annule la vitesse d’approche selon n. Les sphères sont lisses et le choc est décentré.',
    prompt: 'Que font-elles après le choc ?',
    options: [
      'Elles continuent, collées',
      'Elles s’arrêtent toutes les deux',
      'Elles se séparent en glissant',
    ],
    hint: 'L’impulsion n’agit que selon n. Que devient la composante tangentielle de la sphère 1 ?',
    mistakes: [
      'e = 0 ne veut pas toujours dire qu’elles restent collées. Rien n’agit le long de la tangente.',
      'La quantité de mouvement totale (10 ; 0) ne peut pas disparaître.',
      '',
    ],
    explanation:
      'Elles ont la même vitesse selon n, mais la sphère 1 garde ses 6 m/s le long de la tangente et s’éloigne en glissant. Elles ne restent accolées qu’après un choc frontal.',
  },
  equalPush: {
    title: 'Qui pousse le plus fort ?',
    body: 'La sphère 2 est la plus grosse et sa masse vaut maintenant 4 kg. La sphère 1, de masse 1 kg, est la seule en mouvement.',
    prompt: 'Laquelle pousse le plus fort sur l’autre ?',
    options: [
      'La sphère 2 : elle est plus grosse',
      'La sphère 1 : elle est plus rapide',
      'Elles poussent aussi fort',
    ],
    hint: 'La quantité de mouvement totale est conservée. Comparez ce que gagne l’une et ce que perd l’autre.',
    mistakes: [
      'La plus grosse ne pousse pas plus fort : elle est seulement plus difficile à mettre en mouvement.',
      'La vitesse augmente les deux poussées, pas une seule.',
      '',
    ],
    explanation:
      'Les impulsions sont de sens opposés et de même norme : 12,8 kg·m/s. La variation de vitesse est quatre fois plus grande pour la sphère légère.',
  },
  heavy: {
    title: 'Une sphère 2 très lourde',
    body: 'À masses égales, la sphère 1 continue vers la droite après le choc. Sur un miroir, elle repartait vers la gauche, avec la vitesse (−2,8 ; −9,6).',
    prompt: 'Modifiez la masse de la sphère 2 pour que la sphère 1 reparte vers la gauche.',
    hint: 'Un obstacle fixe, c’est un obstacle très difficile à mettre en mouvement.',
    mistakes: [
      'Plus légère, la sphère 2 est simplement écartée. Augmentez plutôt sa masse.',
      'La sphère 2 cède encore trop facilement. Alourdissez-la.',
    ],
    explanation:
      'À partir de 3,6 kg environ, la sphère 1 repart vers la gauche. À un million de kilogrammes, la sphère 2 ne bouge presque plus : on retrouve le miroir.',
  },
  tunnel: {
    title: 'Déplacer, puis tester',
    body: 'Un jeu simple déplace chaque sphère d’un pas entier, puis regarde si elles se chevauchent. La sphère 1 va de (0 ; 0) à (40 ; 0), et la sphère 2, en (8 ; 3), est sur son chemin.',
    prompt: 'Le jeu détecte-t-il le choc ?',
    options: ['Oui', 'Non'],
    hint: 'Où est la sphère 1 au seul instant où le jeu regarde ?',
    mistakes: ['Le choc a bien lieu, mais le jeu ne regarde qu’à t = 1.', ''],
    explanation:
      'À t = 1, la sphère 1 a largement dépassé la sphère 2 : le test ne trouve rien. C’est l’effet tunnel.',
  },
  window: {
    title: 'Une courte fenêtre',
    body: 'Il y a contact quand (40t − 8)² + 3² = 5², donc quand 40t − 8 vaut −4 ou 4. Un test ne détecte le contact qu’entre ces deux instants.',
    prompt: 'Pendant quelle fraction du pas les sphères se chevauchent-elles ?',
    hint: 'Résolvez 40t = 4 et 40t = 12, puis soustrayez.',
    mistakes: [
      'C’est le début du chevauchement. Combien de temps dure-t-il ?',
      'C’est la fin du chevauchement. Combien de temps dure-t-il ?',
      'Il faut calculer la différence des deux instants, pas leur somme.',
    ],
    explanation:
      'De 0,1 à 0,3 : le creux de la parabole a une largeur de 0,2. À vitesse double, il serait deux fois plus étroit.',
  },
  fewestSubsteps: {
    title: 'Tester plus souvent',
    body: 'Le remède habituel consiste à couper le pas en N sous-pas et à tester après chacun. Chaque test correspond à un point de la parabole, dont le creux va de 0,1 à 0,3.',
    prompt: 'Trouvez le plus petit N qui détecte le choc.',
    hint: 'Le premier test a lieu à t = 1/N. Cet instant ne doit pas dépasser 0,3.',
    mistakes: [
      'Aucun point dans le creux : le premier test arrive trop tard.',
      'Le choc est détecté, mais il le serait avec moins de sous-pas.',
    ],
    explanation:
      'Avec N = 4, le test à 0,25 tombe dans le creux. C’est quatre fois plus de calculs, et il reste un retard de 0,15.',
  },
  moreIsWorse: {
    title: 'Plus n’est pas toujours mieux',
    body: 'La sphère 2 est maintenant en (20 ; 3) et le creux va de 0,4 à 0,6. Deux sous-pas détectent le choc, à t = 0,5.',
    prompt: 'Trouvez un N plus grand pour lequel le choc est manqué.',
    hint: 'Écrivez les instants de test k/N. Tous doivent éviter le creux.',
    mistakes: [
      'Le choc est manqué, mais avec moins de sous-pas. Essayez plus de 2.',
      'Un point tombe encore dans le creux. Essayez un autre N, à peine plus grand que 2.',
    ],
    explanation:
      'Avec N = 3, les tests à 1/3 et 2/3 enjambent le creux. Avec deux sous-pas, c’était de la chance : la détection n’est sûre qu’à partir de N = 5.',
  },
  ray: {
    title: 'Une demi-droite et un cercle',
    body: 'Réduisons la sphère 1 à un point et donnons à la sphère 2 le rayon R = 5 : le test de distance ne change pas. Tout le trajet devient une demi-droite, qui coupe le cercle aux deux points donnés par les racines.',
    prompt: 'Visez pour que la demi-droite soit tangente au cercle.',
    hint: 'Le centre du cercle est en (10 ; 5). Quelle est l’ordonnée de son point le plus bas ?',
    mistakes: [
      'La demi-droite coupe le cercle en deux points. Tournez-la vers le bord.',
      'La demi-droite manque le cercle, ou le pas se termine avant de l’atteindre.',
    ],
    explanation:
      'Une tangente correspond à une racine double, donc à Δ = 0. L’équation teste tout le trajet d’un coup : plus aucun trou par où passer.',
  },
  code: {
    title: 'Le code',
    body: 'La fonction fait ses tests dans l’ordre et renvoie null dès que l’un est vrai. Dans cette scène, c = 75, a = 100 et b = −160.',
    prompt: 'Quel test met fin à la fonction ?',
    options: ['c < 0', 'b >= 0', 'delta < 0', 't > 1'],
    hint: 'delta = b² − 4ac. Comparez 160² = 25 600 et 4 × 100 × 75.',
    mistakes: [
      'c = 75 est positif : les sphères sont séparées au départ.',
      'b est négatif : les sphères se rapprochent.',
      '',
      'La fonction n’arrive là que s’il existe une racine. Est-ce le cas ?',
    ],
    explanation:
      'delta = −4400 : la fonction s’arrête avant de calculer une racine carrée. Exécutez le programme ligne par ligne pour voir chaque valeur.',
  },
  overlapped: {
    title: 'Chevauchement au départ',
    body: 'Ici, les sphères se chevauchent dès le départ, et les racines sont −0,2 et 0,8. Un programme naïf prend la première racine positive pour l’instant du choc.',
    prompt: 'Que se passe-t-il vraiment à t = 0,8 ?',
    options: ['Elles se heurtent', 'Elles se séparent', 'Elles sont au plus près'],
    hint: 'La parabole est sous l’axe entre ses racines. Dans quel sens le traverse-t-elle en 0,8 ?',
    mistakes: [
      'Le contact ne peut pas commencer : elles se chevauchent depuis le départ.',
      '',
      'La distance est minimale à mi-chemin entre les racines, en 0,3.',
    ],
    explanation:
      'C’est la sortie : un rebond à cet instant renverrait la sphère 1 à l’intérieur. Tester d’abord c < 0 permet de distinguer un chevauchement d’un choc.',
  },
};
