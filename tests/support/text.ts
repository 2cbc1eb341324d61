/** With every kind of space made an ordinary one. */
export const plain = (text) => text.replace(/\s+/g, ' ');

/** What must never be on screen. */
export const NONSENSE = /NaN|Infinity|undefined|\[object|[−-]0(?![.,\d])/;
