import type { refusals as english } from '../en/refusals.ts';

export const refusals: typeof english = {
  empty: 'Saisissez un nombre.',
  notANumber: 'Ce n’est pas un nombre. Écrivez par exemple 0,5 ou −3 ou 1/2.',
  zeroDivisor: 'Le dénominateur ne peut pas être nul.',
  numberTooLong: 'C’est trop long pour un nombre.',
  tooSmall: 'Ce nombre est trop proche de 0 pour les calculs.',
  tooLarge: 'Ce nombre est trop grand pour les calculs.',
  bothRadiiZero: 'Les deux rayons ne peuvent pas être nuls en même temps.',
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
