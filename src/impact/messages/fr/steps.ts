import type { steps as english } from '../en/steps.ts';
import { de } from '../../../language/fr/elision.ts';

const step = (title: string, reason: string) => ({ title, reason });

const needing = (value: string) => value && `il faudrait ${value}, or `;

export const steps: typeof english = {
  signs: step(
    'Choisir un sens positif',
    'Le sens positif est vers la droite : une vitesse vers la gauche a un signe moins.',
  ),
  signsDown: step(
    'Choisir un sens positif',
    'Le sens positif est vers le bas : une vitesse vers le haut a un signe moins.',
  ),
  line: 'La ligne des centres',
  wall: 'Le mur',
  lineIs: {
    given: 'La ligne des centres est donnée.',

    assumed: 'La ligne des centres n’est pas donnée : on la prend selon l’axe des x.',
  },
  wallIs: {
    given: 'La direction du mur est donnée.',

    assumed: 'La direction du mur n’est pas donnée : on le prend perpendiculaire à l’axe des x.',
  },
  lineUnits: 'Le vecteur unitaire $n$ la dirige, et le second lui est perpendiculaire.',
  wallUnits: 'Le vecteur unitaire $n$ est normal au mur, et le second le longe.',
  along: (axis) => `L’impulsion n’agit que selon ${axis}.`,
  components: step(
    'Composantes',
    'La quantité de mouvement est un vecteur : on travaille sur ses composantes x et y.',
  ),
  unknownLine: step(
    'Composantes',
    'La direction de l’impulsion est inconnue : on travaille sur les composantes x et y.',
  ),
  resolve: step('Décomposer', 'Chaque composante est la norme fois un cosinus ou un sinus.'),
  project: step(
    'Changer d’axes',
    'Le produit scalaire par un vecteur unitaire donne la composante dans sa direction.',
  ),
  smooth: step(
    'Perpendiculairement à la ligne des centres',
    'Les sphères sont lisses : ces composantes ne changent pas.',
  ),
  smoothWall: step('Le long du mur', 'Le mur est lisse : cette composante ne change pas.'),
  momentum: 'Conservation de la quantité de mouvement',
  momentumKept: 'Le total selon la ligne des centres est le même avant et après.',
  momentumEachWay: 'Le total selon chaque axe est le même avant et après.',
  momentumSticking: 'Le total est le même avant et après, quand les deux corps ne font plus qu’un.',
  momentumBursting:
    'Les parties n’agissent que les unes sur les autres : le total est le même avant et après.',
  pieces: step('Les masses', 'Les parties forment l’ensemble.'),
  released: step('Énergie libérée', 'C’est l’énergie cinétique après, moins l’énergie cinétique avant.'),
  parting: step('Les parties doivent se séparer', 'La plus rapide est devant l’autre.'),
  legs: {
    drop: step('Énergie à la descente', 'L’énergie potentielle perdue devient de l’énergie cinétique.'),
    rise: step(
      'Énergie à la montée',
      'Au point le plus haut, toute l’énergie cinétique est devenue potentielle.',
    ),
    slide: step(
      'Travail du frottement',
      'Le frottement vaut $μmg$, et son travail dissipe toute l’énergie cinétique.',
    ),
  },
  ofBody: (title, who) => `${title}, pour ${who}`,
  inSI: 'Les facteurs en plus convertissent les vitesses en m/s et les longueurs en mètres.',
  restitution: step(
    'Loi de restitution de Newton',
    'La vitesse d’éloignement vaut $e$ fois la vitesse d’approche.',
  ),
  restitutionWall: step(
    'Loi de restitution de Newton',
    'Le corps s’éloigne de la paroi à $e$ fois sa vitesse d’approche.',
  ),
  restitutionAlongChange: step(
    'Loi de restitution de Newton',
    'L’impulsion est colinéaire à la variation de vitesse de chaque corps. Dans cette direction, la vitesse d’éloignement vaut $e$ fois la vitesse d’approche.',
  ),
  elastic: step('Conservation de l’énergie cinétique', 'Avec $e = 1$, rien n’est dissipé.'),
  together: step('Une vitesse commune après le choc', 'Des corps collés ont la même vitesse.'),
  impulse: (who) => `Impulsion sur ${who}`,
  impulseIs: 'Une impulsion est la variation de quantité de mouvement qu’elle cause.',
  inMetres: 'Le dernier facteur convertit les vitesses en m/s.',
  force: step('Force moyenne', 'L’impulsion est la force moyenne fois la durée du contact.'),
  quadrant: 'Les signes des deux composantes donnent le quadrant.',
  angleBetween: {
    cos: 'Le cosinus de l’angle entre deux vitesses est leur produit scalaire divisé par le produit de leurs normes.',
    tan: 'La tangente de l’angle entre deux vitesses est la valeur absolue de leur déterminant divisée par leur produit scalaire.',
  },
  energy: 'L’énergie cinétique vaut $½mv²$.',
  speed: (who) =>
    step(`Norme de la vitesse ${de(who)}`, 'Son carré est la somme des carrés des composantes.'),
  slant: (who) => step(`Direction ${de(who)}`, 'La tangente de son angle est le rapport de ses composantes.'),
  mass: (who) => step(`Masse ${de(who)}`, 'Elle est donnée avec un choc ultérieur.'),
  travel: step(
    'Distance entre deux chocs',
    'Entre deux chocs la vitesse est constante : la distance est la vitesse fois la durée.',
  ),
  unevenTravel: step(
    'Distance entre deux chocs',
    'L’accélération est constante : la distance est la vitesse moyenne fois la durée.',
  ),
  return: step(
    'Aller et retour',
    'Aucune énergie n’est perdue en route : le corps revient aussi vite qu’il est parti.',
  ),
  flight: step('Durée du vol', 'La pesanteur fait varier la vitesse au taux constant $g$.'),
  journey: {
    title: 'En route vers ce choc',
    friction:
      'Le frottement donne une décélération $μg$ : le carré de la vitesse diminue du double de son produit par la distance.',
    gravity: 'Sous l’effet de la pesanteur, le carré de la vitesse varie de $2g$ fois la hauteur.',
    units: 'Le dernier facteur convertit les unités.',
  },
  reach: step('Le corps doit aller jusque-là', 'Il ne doit pas s’arrêter en route.'),
  onward: step('Le corps garde son sens', 'Rien ne lui fait faire demi-tour en route.'),
  besidesWeight: 'C’est la force résultante : l’action du sol la dépasse du poids, $mg$.',
  meeting: step(
    'Au même endroit',
    'La rencontre a lieu quand les deux déplacements depuis la séparation sont égaux.',
  ),
  backAtWall: step('Au même endroit', 'Le corps est de retour quand la somme de ses déplacements est nulle.'),
  approach: step('Les corps doivent se rapprocher', 'Il n’y a de choc que si l’écart diminue.'),
  bound: step('Valeurs possibles', 'Sa formule doit rester entre ses bornes.'),
  divisor: step('Le diviseur', 'Il ne peut pas être nul ici.'),
  root: step(
    'Une racine réelle',
    'Un radicande ne peut pas être négatif, et une valeur absolue a son propre signe.',
  ),
  givenThat: (fact) => `Donnée : ${fact}`,

  or: 'ou',
  divide: (factor) => `On divise par ${factor}, qui n’est pas nul.`,
  eliminate: (unknown, combination) => step(`Éliminer ${unknown}`, `On forme ${combination}.`),
  substitute: (tag) => step('Substituer', `On reporte cette valeur dans l’équation (${tag}).`),
  update: step('Substituer', 'On reporte ce qui a été trouvé depuis.'),
  solve: step('Résoudre', ''),
  keep: step('La racine qui convient', ''),
  reduce: (one, other) =>
    step(
      'Éliminer la plus haute puissance',
      `On retranche de l’équation (${one}) un multiple de l’équation (${other}).`,
    ),
  moves: {
    root: step('Résoudre', 'On prend toutes les racines réelles.'),
    factor: step('Factoriser', 'Un produit n’est nul que si l’un de ses facteurs l’est.'),
    sign: step('Ôter les barres', '$|x|$ vaut $x$ quand celui-ci est positif, et $−x$ sinon.'),
    square: step(
      'Élever au carré',
      'Le carré fait disparaître la racine ; les deux membres doivent garder le même signe.',
    ),
    special: step('Un cas à part', 'Ici, le diviseur serait nul.'),
  },
  inCase: (condition) => `On traite le cas ${condition}.`,
  theCase: (condition) => `le cas ${condition}`,
  chooseRoot: 'Choisir la racine',
  oneSign: (sign, why) => `On écarte la racine ${sign > 0 ? 'négative' : 'positive'} : ${why}.`,
  dropped: (root, why) => `On écarte ${root} : ${why}.`,
  failures: {
    mirror: 'ce n’est que la solution symétrique',
    negative: 'cette grandeur ne peut pas être négative',
    speed: 'la norme d’une vitesse est positive',
    momentum: 'la quantité de mouvement ne serait pas conservée',
    implies: (quantity, value) => `d’après les autres données, ${quantity} vaut ${value}`,
    energy: (quantity) => `aucune vitesse ne s’accorde avec ${quantity}`,
    slower: 'un corps qui descend ne peut pas ralentir',
    comesDown: 'en ligne droite, un corps qui est descendu va dans le sens positif',
    backwards: 'un corps devrait aller à l’opposé de la direction donnée',
    atRest: 'un corps au repos n’a pas de direction',
    approach: 'les corps ne se rapprocheraient pas',
    reach: 'le corps s’arrêterait avant d’avoir parcouru cette distance',
    onward: 'rien ne lui fait faire demi-tour en route',
    parting: 'les parties ne se sépareraient pas',
    root: 'une racine ne serait pas réelle, ou aurait le mauvais signe',
    divisor: 'on diviserait par 0',
    fact: (fact) => `cette donnée serait fausse : ${fact}`,
    law: (law) => `équation en défaut : ${law}`,
    mass: (value) => `${needing(value)}une masse est strictement positive`,
    eOverOne: (value) => `${needing(value)}avec e > 1 un choc créerait de l’énergie`,
    eNegative: (value) => `${needing(value)}avec e < 0 les corps se traverseraient`,
    bound: (value, bound) => `${needing(value)}on doit avoir ${bound}`,
  },
  fails: 'Avec ces valeurs, c’est impossible.',
  solution: (place) => step(`Solution ${place}`, ''),
  specialCase: step('Un cas particulier', 'Il ne vaut que pour une valeur d’une lettre.'),

  since: (signs) => `Comme ${signs}, le signe ne dépend que du reste.`,
  always: 'C’est vrai pour toutes les valeurs permises des lettres.',
  squaresKeepOrder: 'Deux nombres positifs sont dans le même ordre que leurs carrés.',
  acute: (angle) => `${angle} est aigu`,
  chart: 'Le signe ne change que là où un facteur s’annule : on dresse un tableau de signes.',
  range: (letter, bounds, hasOthers) =>
    step(
      `Les valeurs de ${letter}`,
      `Avec ${bounds}, on garde les valeurs pour lesquelles ${hasOthers ? 'les autres lettres peuvent remplir toutes les conditions' : 'toutes les conditions sont remplies'}.`,
    ),
  needs: (claims) => `Il faut ${claims}.`,
  holdsWhen: (condition) => `Il faut donc ${condition}.`,
  verdicts: {
    yes: 'C’est toujours vrai ici : la réponse est oui.',
    no: 'Ce n’est jamais vrai ici : la réponse est non.',
    depends: 'C’est vrai pour certaines des valeurs permises, et faux pour d’autres.',
  },
  inWords: 'Lire les signes',
  again: 'Y aura-t-il un nouveau choc ?',
  gap: {
    yes: 'L’écart diminue.',
    later:
      'L’écart ne diminue pas encore, mais un corps est renvoyé par ce qu’il a déjà heurté, avec la même restitution.',
    no: 'L’écart ne diminue pas, et rien ne peut renvoyer l’un des corps.',
    when: 'L’écart diminue quand le corps de gauche a la plus grande vitesse algébrique.',
    depends: 'Ces vitesses ne suffisent pas à trancher.',
  },
};
