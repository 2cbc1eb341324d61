import type { sharing as english } from '../en/sharing.ts';
import { counter } from '../languages.ts';

const counted = counter('fr');

export const sharing: typeof english = {
  share: {
    title: 'Partager',
    link: 'Lien',
    copyLink: 'Copier le lien',
    qr: 'QR code du lien',
    qrTooLong: 'Ce lien est trop long pour un QR code. Publiez le lien, ou donnez le fichier.',
    qrDense: 'Ce code est trop dense pour être lu au vidéoprojecteur. Publiez le lien, ou donnez le fichier.',
    longLink: (length, limit) =>
      `Ce lien compte ${length} caractères, et Google Classroom n’en accepte que ${limit}. Donnez-y plutôt le fichier.`,
    copyEmbed: 'Copier le code d’intégration',
    copied: 'Copié.',
    copyByHand: 'Texte à copier',
    noClipboard:
      'Le presse-papiers n’est pas disponible ici. Le texte est sélectionné : copiez-le vous-même.',
    localOnly:
      'Cette adresse n’existe que sur cet ordinateur : personne d’autre ne peut l’ouvrir. Transmettez plutôt le fichier de la scène, ou faites coller le lien dans une autre copie de l’application.',
    sceneFile: 'Télécharger le fichier de la scène',
    openLink: 'Ouvrir un lien de l’application, d’où qu’il vienne',
    open: 'Ouvrir',
    pictures: 'Pour vos diaporamas et vos sujets',
    pictureNames: { stage: 'Scène', graph: 'Courbe' },
    pictureFailed: 'Ce navigateur n’a pas pu créer le PNG. Essayez le SVG.',
    copyLatex: 'Copier la résolution en LaTeX',
    offline: 'Sans réseau',
    offlineNote:
      'Toute l’application tient dans un fichier. Gardez-le sur une clé USB et ouvrez-le d’un double clic.',
    insecureNote:
      'Sur une adresse en http simple, Chrome peut bloquer ce téléchargement, ainsi que les SVG. Ouvrez sa liste des téléchargements et choisissez Conserver.',
    downloadApp: 'Télécharger l’application',
  },
  backup: {
    title: 'Sauvegarde',
    note: 'Un seul fichier contient les scènes, fiches, résultats, essais, réponses et leçons de ce navigateur, noms des élèves compris. Le restaurer ajoute ce qui manque, sans rien effacer.',
    download: 'Télécharger une sauvegarde',
    restore: 'Restaurer une sauvegarde',
    whereAreSheets: 'Des fiches faites ailleurs ?',
    howToBring:
      'Un navigateur garde les fiches à part pour chaque adresse : celles d’une autre adresse ou d’un autre ordinateur y sont toujours. Ouvrez-y l’application, choisissez ⋯, Réglages, « Télécharger une sauvegarde », puis restaurez le fichier ici.',
    restored: (added) => `Restauré depuis la sauvegarde : ${added}.`,
    nothingNew: 'La sauvegarde est restaurée. Tous ses éléments étaient déjà là.',
    counts: {
      scenes: (count) => counted(count, 'scène', 'scènes'),
      sheets: (count) => counted(count, 'fiche', 'fiches'),
      results: (count) => counted(count, 'résultat d’élève', 'résultats d’élèves'),
      trials: (count) => counted(count, 'essai', 'essais'),
      answers: (count) => counted(count, 'série de réponses', 'séries de réponses'),
      steps: (count) => counted(count, 'étape de leçon', 'étapes de leçon'),
    },
    unsaved: 'Le stockage du navigateur est plein ou bloqué : tout n’est pas enregistré. Gardez le fichier.',
    leftOut: (count) =>
      `La sauvegarde omet ${counted(count, 'élément enregistré', 'éléments enregistrés')} que cette version ne peut pas lire.`,
    keptBeside:
      'Un autre onglet a modifié le même travail : la version de cet onglet-ci est gardée à côté, comme copie.',
  },
  savedScenes: {
    title: 'Mes scènes',
    name: 'Nom',
    save: 'Enregistrer cette scène',
    untitled: (number) => `Scène ${number}`,
    empty:
      'Aucune scène enregistrée. Les scènes restent dans ce navigateur ; exportez-les pour les emporter sur un autre ordinateur.',
    search: 'Chercher une scène',
    showMore: (count) => `Afficher la suite (encore ${count})`,
    rename: (name) => `Renommer ${name}`,
    moveUp: (name) => `Monter ${name}`,
    moveDown: (name) => `Descendre ${name}`,
    delete: (name) => `Supprimer ${name}`,
    saved: (name) => `La scène « ${name} » est enregistrée.`,
    deleted: (name) => `La scène « ${name} » est supprimée.`,
    select: (name) => `Sélectionner ${name}`,
    update: (name) => `Remplacer ${name} par cette scène`,
    updated: (name) => `« ${name} » est remplacée par cette scène.`,
    renamed: (name) => `La scène « ${name} » est renommée.`,
    deleteSelected: 'Supprimer la sélection',
    deletedSeveral: (count) => `${counted(count, 'scène supprimée', 'scènes supprimées')}.`,
    alreadyThere: (count) =>
      `${counted(count, 'scène déjà présente a été ignorée', 'scènes déjà présentes ont été ignorées')}.`,
    backupNote:
      'Un navigateur peut effacer ce qu’il stocke : Safari le fait après sept jours sans visite. Seul un fichier est une sauvegarde : les Réglages permettent de tout sauvegarder.',
    export: 'Exporter',
    import: 'Importer',
    dropNote: 'Vous pouvez aussi déposer un fichier de scènes n’importe où sur la page.',
    imported: (count) => `${counted(count, 'scène ajoutée', 'scènes ajoutées')} à Mes scènes.`,
    notImported: 'Rien n’a été importé.',
    unreadable: (count) =>
      `Cette version ne peut pas lire ${counted(count, 'élément enregistré', 'éléments enregistrés')}. Rien n’a été effacé.`,
  },
};
