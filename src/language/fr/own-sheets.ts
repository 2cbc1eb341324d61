import type { ownSheets as english } from '../en/own-sheets.ts';
import { counter } from '../languages.ts';

const counted = counter('fr');

export const ownSheets: typeof english = {
  ownSheets: {
    picker: 'Fiche',
    generated: 'Exercices générés',
    mine: 'Mes fiches',
    newSheet: 'Nouvelle fiche',
    openFile: 'Ouvrir un fichier',
    addToSheet: 'Ajouter à une fiche',
    addNamed: (name) => `Ajouter ${name} à une fiche`,
    add: 'Ajouter',
    addAndOpen: 'Ajouter et ouvrir la fiche',
    added: (count, title) => `${counted(count, 'exercice ajouté', 'exercices ajoutés')} à « ${title} ».`,
    notAdded: 'Rien n’a été ajouté.',
    leftOut: (count) =>
      `${counted(count, 'scène écartée', 'scènes écartées')}, faute de résultat à demander.`,
    asks: 'Questions à poser',
    needsAsk: 'Un exercice doit poser une question. Cochez-en d’abord une autre.',
    find: 'Déterminer',
    showThat: 'Montrer que',
    howAsked: (part) => `Forme de la question ${part}`,
    askMore: 'Demander autre chose',
    askIt: 'Le demander',
    noAnswer: 'C’est une donnée, ou les données ne le déterminent pas : on ne peut pas le demander.',
    continues: 'Ces questions font suite à l’exercice précédent',
    numbers: 'Corriger les données',
    numbersNote:
      'Les réponses aux anciennes données sont mises de côté, et il faut un nouveau lien aux élèves.',
    wordingToo: 'Corrigez aussi votre énoncé.',
    leavesNoAnswer: (label) => `Avec cette valeur, « ${label} » n’aurait pas de réponse.`,
    wording: 'Votre énoncé',
    wordingNote: (limit) =>
      `Texte simple, de ${limit} caractères au plus, avec toutes les données utiles. Laissez vide pour garder l’énoncé généré.`,
    copyStatement: 'Partir de l’énoncé généré',
    edit: (number) => `Modifier l’exercice ${number}`,
    editShort: 'Modifier',
    moveUp: (number) => `Monter l’exercice ${number}`,
    moveDown: (number) => `Descendre l’exercice ${number}`,
    position: (number) => `Place de l’exercice ${number}`,
    remove: (number) => `Retirer l’exercice ${number}`,
    removed: (number) => `L’exercice ${number} est retiré.`,
    empty:
      'Cette fiche est encore vide. Dans Explorer ou Choc, choisissez « Ajouter à une fiche » dans le menu ⋯ ; ou ajoutez des scènes de Mes scènes, ou des exercices générés.',
    fromMyScenes: 'Ajouter depuis Mes scènes',
    mixIn: 'Y mêler des exercices générés',
    topic: 'Notion',
    addGenerated: 'Ajouter des exercices générés',
    delete: 'Supprimer cette fiche',
    deleted: (title) => `« ${title} » est supprimée.`,
    adopted: 'La fiche a été ajoutée à vos fiches.',
    alreadyThere: 'Vous aviez déjà cette fiche.',
    withResults: (count) => `Le fichier apporte les résultats de ${counted(count, 'élève', 'élèves')}.`,
    includeResults: (count) =>
      `Joindre les résultats au fichier : nom et réponses de ${counted(count, 'élève', 'élèves')}`,
    copy: (turn) => (turn > 1 ? `copie ${turn}` : 'copie'),
    leftWording: 'Reprendre l’énoncé que vous n’avez pas ajouté',
    notOpened: (file) => `« ${file} » n’a pas été ouvert.`,
    unsaved:
      'Le stockage du navigateur est plein ou bloqué : la fiche n’est pas enregistrée. Gardez-la dans un fichier, depuis Partager.',
    give: 'Donner aux élèves',
    reader: 'Pour',
    readers: { pupils: 'Les élèves', teachers: 'Les enseignants' },
    readerNotes: {
      pupils:
        'Elle s’ouvre sur les exercices, sans réglages ni corrigé. C’est un entraînement, pas un contrôle sécurisé.',
      teachers: 'Elle s’ouvre avec ses réglages et son corrigé.',
    },
    localOnly:
      'Cette adresse n’existe que sur cet ordinateur. Donnez plutôt le fichier, ou faites coller le lien dans leur propre copie de l’application.',
    onlyAsFile: 'Votre fiche se transmet à un collègue, ou à un autre ordinateur, sous forme de fichier.',
    tooLong: (limit) =>
      `Cette fiche est trop longue pour un lien, limité à ${limit} caractères. Donnez plutôt le fichier.`,
    fileNote:
      'Pour ouvrir le fichier, déposez-le sur l’application, ou choisissez Exercices, puis « Ouvrir un fichier ».',
    sheetFile: 'Télécharger le fichier de la fiche',
  },
  turns: {
    question: 'À qui le tour ?',
    note: 'Ce navigateur garde du travail sur cette fiche. Celui de chaque élève reste à part.',
    newPupil: 'Quelqu’un d’autre',
    noName: 'Pas encore de nom',
    begun: (count) => counted(count, 'exercice commencé', 'exercices commencés'),
    remove: (name) => `Supprimer ce travail : ${name}`,
    confirm: 'Oui, supprimer',
    change: 'Changer d’élève',
    startAgain: 'Recommencer',
    setAside: 'Les réponses précédentes sont gardées, sous « Changer d’élève ».',
    kept: 'Vos réponses restent dans ce navigateur.',
    inFrame:
      'Dans la page d’un autre site, un navigateur peut oublier vos réponses. Rendez la fiche avant de partir.',
    unsaved:
      'Vos réponses ne sont pas enregistrées : le stockage du navigateur est plein ou bloqué. Gardez cette page ouverte jusqu’à avoir rendu la fiche.',
  },
  platform: {
    title: 'Pour la plateforme de l’établissement',
    note: 'À déposer sur Moodle, Canvas, Blackboard ou autre. La plateforme nomme chaque élève, garde son travail et reçoit sa note.',
    download: 'Télécharger un paquet SCORM',
    kept: 'Vos réponses et votre note sont transmises à la plateforme au fur et à mesure.',
    score: (right, outOf) => `Réponses justes : ${right} sur ${outOf}`,
    handedIn: 'C’est rendu : la plateforme a votre note. Vous pouvez encore l’améliorer.',
    missing:
      'Aucune plateforme n’a répondu : votre note ne lui parviendra pas. Rendez plutôt un code, en bas de la fiche.',
    troubles: {
      refused:
        'La plateforme n’a pas pris votre dernier travail. Avant de partir, rendez de nouveau la fiche, en bas, ou rendez un code.',
      tooLong:
        'La plateforme a votre note et vos réponses justes, mais pas de place pour les autres. Pour tout envoyer, rendez un code, en bas de la fiche.',
      damaged:
        'Le travail gardé par la plateforme est illisible. Votre note précédente reste acquise tant que vous ne faites pas mieux.',
      review:
        'La plateforme a ouvert cette fiche en consultation, et ne garde rien de nouveau. Vous pouvez rendre un code, en bas de la fiche.',
    },
  },
  handIn: {
    title: 'Rendre',
    asCode: 'Rendre un code',
    name: 'Votre nom',
    needsName: 'Écrivez d’abord votre nom.',
    code: 'Votre code',
    note: 'Rien n’a encore été envoyé. Donnez ce code ou son fichier à votre professeur.',
    copy: 'Copier le code',
    download: 'Télécharger le fichier',
    skip: 'Passer',
    backTo: (label) => `Question passée : ${label}`,
  },
  classResults: {
    mode: 'Résultats',
    paste: 'Codes des élèves',
    pasteNote:
      'Collez autant de codes que vous voulez, ou des courriels entiers, ou déposez leurs fichiers sur la page.',
    add: 'Ajouter les codes',
    openFiles: 'Ouvrir des fichiers',
    openSheetFirst:
      'Ce sont des codes d’élèves. Ouvrez leur fiche dans la page Exercices, puis ajoutez-les dans Résultats.',
    none: 'Rien n’a encore été rendu.',
    marking: 'Correction en cours…',
    handedIn: (count) => `${counted(count, 'élève a', 'élèves ont')} rendu la fiche.`,
    added: (count) => `${counted(count, 'élève ajouté', 'élèves ajoutés')}.`,
    updated: (names) => `Remplacé par un code plus récent : ${names}.`,
    repeated: (count) =>
      `${counted(count, 'code ignoré', 'codes ignorés')} : doublon ou version plus ancienne.`,
    otherSheet: (sheet, names) =>
      `Écartés, car ils répondent à une autre fiche${sheet && ` (${sheet})`} : ${names}.`,
    addThere: 'Ouvrir cette fiche et les y ajouter',
    elsewhere: 'Autres résultats dans ce navigateur',
    ofDeletedSheet: 'Une fiche supprimée',
    onlyHere: 'Ces résultats n’existent que dans ce navigateur, qui peut les effacer.',
    replaced: (count) => `Codes remplacés (${count})`,
    bringBack: 'Reprendre',
    bringBackNamed: (name, time) => `Reprendre le code de ${name}, ${time}`,
    broughtBack: (name) => `L’ancien code de ${name} a sa propre ligne.`,
    tooMany: (limit, names) => `Une fiche compte au plus ${limit} élèves. Écartés : ${names}.`,
    damaged: (names) => `Code abîmé, à redemander : ${names}.`,
    newer: (names) => `Code d’une version plus récente de Sphere Collision : ${names}.`,
    nthCode: (position) => `code ${position}`,
    noCode: (files) =>
      `Aucun code trouvé${files && ` dans ${files}`}. Un code commence par « SC » et finit par « -END ».`,
    changed: (count) =>
      `${counted(count, 'élève a', 'élèves ont')} répondu à un exercice modifié ou retiré depuis. Ces réponses compteront de nouveau si vous le remettez tel qu’il était.`,
    unsaved:
      'Ce navigateur ne peut pas enregistrer ces résultats : recharger la page effacera les derniers. Téléchargez le CSV et gardez les codes.',
    byQuestion: 'Par question',
    byPupil: 'Par élève',
    question: 'Question',
    standings: {
      first: 'Juste du premier coup',
      later: 'Juste ensuite',
      wrong: 'Faux',
      blank: 'Sans réponse',
    },
    slips: 'Erreurs les plus fréquentes',
    gave: (count, answer) => `${counted(count, 'élève', 'élèves')} : « ${answer} ».`,
    right: 'Justes',
    outOf: 'Sur',
    markOf: (title) => `${title} (point)`,
    csv: 'Télécharger le CSV',
    remove: (name) => `Retirer ${name}`,
    clear: 'Effacer les résultats',
    removed: (count) =>
      `Réponses ${count === 1 ? 'd’un élève' : `de ${counted(count, 'élève', 'élèves')}`} retirées.`,
  },
};
