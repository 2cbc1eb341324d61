import { counter } from '../languages.ts';

const counted = counter('en');

export const sharing = {
  share: {
    title: 'Share',
    link: 'Link',
    copyLink: 'Copy link',
    qr: 'QR code of the link',
    qrTooLong: 'This link is too long for a QR code. Post the link, or give the file.',
    qrDense: 'This code is too dense to scan from a projector. Post the link, or give the file.',
    longLink: (length: string, limit: string) =>
      `This link has ${length} characters, and Google Classroom takes only ${limit}. Give the file there instead.`,
    copyEmbed: 'Copy embed code',
    copied: 'Copied.',
    copyByHand: 'Copy this text',
    noClipboard: 'The clipboard is not available here. The text is selected: copy it by hand.',
    localOnly:
      'This address exists only on this computer, so others cannot open it. Give them the scene file instead, or have them paste the link into their own copy of the app.',
    sceneFile: 'Download the scene file',
    openLink: 'Open a link from any copy of the app',
    open: 'Open',
    pictures: 'For slides and exams',
    pictureNames: { stage: 'Stage', graph: 'Graph' },
    pictureFailed: 'This browser could not make the PNG. Try SVG.',
    copyLatex: 'Copy the derivation as LaTeX',
    offline: 'With no network',
    offlineNote: 'The whole app is one file. Keep it on a USB stick and open it with a double click.',
    insecureNote:
      'On a plain http address, Chrome may block this download, and SVG too. Open its list of downloads and choose Keep.',
    downloadApp: 'Download the app',
  },
  backup: {
    title: 'Backup',
    note: 'One file holds all the scenes, sheets, results, trials, answers and lessons in this browser, pupils’ names included. Restoring it adds what is missing, and erases nothing.',
    download: 'Download a backup',
    restore: 'Restore a backup',
    whereAreSheets: 'Sheets made elsewhere?',
    howToBring:
      'A browser keeps sheets apart for each address, so those made at another address or on another computer are still there. Open the app there, choose ⋯, Settings, “Download a backup”, and restore the file here.',
    restored: (added: string) => `Restored from the backup: ${added}.`,
    nothingNew: 'The backup is restored. All that it lists was already here.',
    counts: {
      scenes: (count: number) => counted(count, 'scene', 'scenes'),
      sheets: (count: number) => counted(count, 'sheet', 'sheets'),
      results: (count: number) => counted(count, 'pupil’s results', 'pupils’ results'),
      trials: (count: number) => counted(count, 'trial', 'trials'),
      answers: (count: number) => counted(count, 'set of answers', 'sets of answers'),
      steps: (count: number) => counted(count, 'lesson step', 'lesson steps'),
    },
    unsaved: 'This browser’s storage is full or blocked, so some of it is not saved. Keep the file.',
    leftOut: (count: number) =>
      `The backup leaves out ${counted(count, 'stored entry', 'stored entries')} that this version cannot read.`,
    keptBeside:
      'Another tab saved changes to the same work, so this tab’s version is kept beside it, as a copy.',
  },
  savedScenes: {
    title: 'My scenes',
    name: 'Name',
    save: 'Save this scene',
    untitled: (number: number) => `Scene ${number}`,
    empty: 'Nothing is saved yet. Scenes stay in this browser; export them to take them to another computer.',
    search: 'Find a scene',
    showMore: (count: number) => `Show more (${count} left)`,
    rename: (name: string) => `Rename ${name}`,
    moveUp: (name: string) => `Move ${name} up`,
    moveDown: (name: string) => `Move ${name} down`,
    delete: (name: string) => `Delete ${name}`,
    saved: (name: string) => `Saved “${name}”.`,
    deleted: (name: string) => `Deleted “${name}”.`,
    select: (name: string) => `Select ${name}`,
    update: (name: string) => `Replace ${name} with this scene`,
    updated: (name: string) => `Replaced “${name}” with this scene.`,
    renamed: (name: string) => `Renamed “${name}”.`,
    deleteSelected: 'Delete selected',
    deletedSeveral: (count: number) => `Deleted ${counted(count, 'scene', 'scenes')}.`,
    alreadyThere: (count: number) =>
      `Skipped ${counted(count, 'scene that was', 'scenes that were')} already there.`,
    backupNote:
      'A browser may clear what it stores: Safari does after seven days without a visit. Only a file is a backup: Settings makes one of everything.',
    export: 'Export',
    import: 'Import',
    dropNote: 'You can also drop a scene file anywhere on the page.',
    imported: (count: number) => `Added ${counted(count, 'scene', 'scenes')} to My scenes.`,
    notImported: 'Nothing was imported.',
    unreadable: (count: number) =>
      `${count} stored ${count === 1 ? 'entry' : 'entries'} cannot be read by this version. Nothing has been erased.`,
  },
};
