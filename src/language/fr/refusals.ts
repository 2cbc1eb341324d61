import type { refusals as english } from '../en/refusals.ts';

export const refusals: typeof english = {
  tooDeep: 'Il y a plus de 20 niveaux de parenthèses ou de racines.',
  tooManyDigits: 'Ce nombre aurait plus de 1000 chiffres.',
  tooManyCoordinates: 'Un vecteur a deux ou trois coordonnées.',
  notInPlane: 'Sur cette page, un vecteur a deux coordonnées.',
  negativeRoot: 'Un nombre négatif n’a pas de racine carrée.',
  notASine: 'Un sinus ou un cosinus est compris entre −1 et 1.',
  noValue: 'Cette expression n’a pas de valeur réelle.',
  twoReadings: (first, second) => `Cela peut se lire de deux façons. Écrivez ${first} ou ${second}.`,
  foreignUnit: (unit) => `Cette scène n’utilise pas d’unités comme ${unit}. Saisissez le nombre seul.`,
  wrongUnit: (text, found, wanted) => `${text} est ${found} ; il faut ${wanted}.`,
  dimensions: {
    number: 'un nombre sans unité',
    length: 'une longueur',
    area: 'une aire',
    time: 'une durée',
    speed: 'une vitesse',
    mass: 'une masse',
    momentum: 'une impulsion ou une quantité de mouvement',
    energy: 'une énergie',
    force: 'une force',
    angle: 'un angle',
  },
  empty: 'Saisissez un nombre.',
  notANumber: 'Ce n’est pas un nombre. Écrivez par exemple 0,5 ou −3 ou 1/2.',
  zeroDivisor: 'Le dénominateur ne peut pas être nul.',
  numberTooLong: 'C’est trop long pour un nombre.',
  tooSmall: 'Ce nombre est trop proche de 0 pour les calculs.',
  tooLarge: 'Ce nombre est trop grand pour les calculs.',
  badDuration: 'La durée doit être strictement positive et au plus 10¹², ou « any » pour ne pas la limiter.',
  noDirection: 'Une vitesse demande une direction : un angle, ou des coordonnées non toutes nulles.',
  ambiguous: (text, whole, decimal) => `« ${text} » est ambigu. Écrivez ${whole} ou ${decimal}.`,
  outOfRange: (min, max) => `La valeur doit être comprise entre ${min} et ${max}.`,
  notWhole: (min, max) => `Il faut un entier compris entre ${min} et ${max}.`,
  unknownWord: (words) => `Valeurs possibles : ${words}.`,
  textTooLong: (limit) => `Le texte dépasse ${limit} caractères.`,
  badValue: (key, text) => `${key} vaut « ${text} ».`,
  notALink: 'Ce n’est pas un lien Sphere Collision : il ne contient aucune scène.',
  linkTooLong: (limit) => `Il dépasse ${limit} caractères.`,
  newerLink: (format) =>
    `Il est au format ${format}, qui demande une version plus récente de Sphere Collision.`,
  badSheet: 'Ce n’est pas un numéro de fiche. Vérifiez ses 12 chiffres.',
  newerSheet: 'Cette fiche demande une version plus récente de Sphere Collision.',
  sheetDamaged: 'La fiche qu’il contient a été abîmée en route. Redemandez-la.',
  sheetInFile:
    'Cette fiche vient d’un fichier et ne tient pas dans un lien. Rouvrez le fichier : vos réponses sont gardées.',
  sheetNotHere:
    'Cette fiche n’est pas dans ce navigateur. Elle a été supprimée, ou cette adresse est celle de l’enseignant : il faut aux élèves le lien de « Donner aux élèves ».',
  notASheet: 'Il ne contient ni fiche, ni scène, ni code d’élève.',
  unknownKeys: (keys) => `Ces clés ne sont pas comprises : ${keys}.`,
  nothingToAsk:
    'Cette scène n’a aucun résultat à demander. Les exercices viennent des pages Explorer et Choc.',
  tooManyProblems: (limit) => `Une fiche contient au plus ${limit} exercices.`,
  badProblem: (position) => `Exercice ${position} :`,
  fileEmpty: 'Le fichier est vide.',
  fileDamaged: (line, column) =>
    `Le fichier est endommagé à la ligne ${line}, colonne ${column} : il y est tronqué, ou ce n’est plus du JSON valide.`,
  onlyUnknownKeys: (keys) => `Aucune de ses clés n’est reconnue : ${keys}.`,
  linkCutShort:
    'Il est tronqué : il commence par « begin=1 », mais son « &end=1 » final manque. Copiez-le en entier.',
  fileForeign: 'Ce n’est pas un fichier de scènes Sphere Collision.',
  fileTooLarge: (limit) => `Le fichier dépasse ${limit} Mo.`,
  tooManyScenes: (limit) => `Cela ferait plus de ${limit} scènes.`,
  newerFile: (format) =>
    `Le fichier est au format ${format}, qui demande une version plus récente de Sphere Collision.`,
  badScene: (position) => `Scène ${position} :`,
  badEntry: (path) => `« ${path} » manque ou n’est pas du bon type.`,
  storageBlocked:
    'Ce navigateur empêche la page d’enregistrer quoi que ce soit. Gardez plutôt la scène dans un fichier ou un lien.',
  storageFull:
    'L’espace de stockage du navigateur est plein. Exportez vos scènes, puis supprimez-en quelques-unes.',
};
