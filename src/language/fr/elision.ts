// Users name the bodies, so "de" and "que" must suit whatever follows them.

/** A word, and not a letter: "d’Anne", but "de A" and "de e". */
const VOWEL = /^[aeiouàâéèêîôœAEIOUÀÂÉÈÊÎÔŒ]\p{Ll}/u;

/** "de P", "du camion", "d’Anne". */
export const de = (words: string): string =>
  VOWEL.test(words)
    ? `d’${words}`
    : `de ${words}`.replace(/^de [lL]e /, 'du ').replace(/^de [lL]es /, 'des ');

/** "que P", "qu’il". */
export const que = (words: string): string => (VOWEL.test(words) ? `qu’${words}` : `que ${words}`);
