export const refusals = {
  empty: 'Type a number.',
  notANumber: 'This is not a number. Write it like 0.5, −3 or 1/2.',
  zeroDivisor: 'A fraction cannot have 0 underneath.',
  numberTooLong: 'This is too long for a number.',
  tooSmall: 'This is too close to 0 to compute with.',
  tooLarge: 'This is too large to compute with.',
  bothRadiiZero: 'The two radii cannot both be 0.',
  ambiguous: (text: string, whole: string, decimal: string) =>
    `“${text}” is ambiguous. Write ${whole} or ${decimal}.`,
  outOfRange: (min: string, max: string) => `It must be from ${min} to ${max}.`,
  notWhole: (min: string, max: string) => `It must be a whole number from ${min} to ${max}.`,
  unknownWord: (words: string) => `It must be one of: ${words}.`,
  textTooLong: (limit: string) => `It is longer than ${limit} characters.`,
  badValue: (key: string, text: string) => `${key} is “${text}”.`,
  notALink: 'This is not a Sphere Collision link: it holds no scene.',
  linkTooLong: (limit: string) => `It is longer than ${limit} characters.`,
  newerLink: (format: string) =>
    `It is in link format ${format}, which needs a newer version of Sphere Collision.`,
  badSheet: 'This is not a sheet number. Check its 12 digits.',
  newerSheet: 'This sheet needs a newer version of Sphere Collision.',
  fileEmpty: 'The file is empty.',
  fileDamaged: (line: number, column: number) =>
    `The file is damaged at line ${line}, column ${column}: it is cut short there, or no longer valid JSON.`,
  onlyUnknownKeys: (keys: string) => `None of its keys is understood: ${keys}.`,
  linkCutShort:
    'It has been cut short: it starts with “begin=1” but lacks its closing “&end=1”. Copy all of it.',
  fileForeign: 'This is not a Sphere Collision scene file.',
  fileTooLarge: (limit: string) => `The file is larger than ${limit} MB.`,
  tooManyScenes: (limit: string) => `That makes more than ${limit} scenes.`,
  newerFile: (format: string) =>
    `The file is in format ${format}, which needs a newer version of Sphere Collision.`,
  badScene: (position: number) => `Scene ${position}:`,
  badEntry: (path: string) => `“${path}” is missing or of the wrong kind.`,
  storageBlocked:
    'This browser does not let the page store anything. Keep the scene as a file or a link instead.',
  storageFull: 'The browser’s storage is full. Export your scenes, then delete some.',
};
