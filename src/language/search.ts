/** Small letters with no accents, as a hurried hand types them. */
const bare = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** Every word of the query is somewhere in the text, in the singular at least. */
export function matchesQuery(text: string, query: string): boolean {
  const searched = bare(text);
  return bare(query)
    .split(/\s+/)
    .every((word) => searched.includes(word.replace(/(?<=\p{L}{3})s$/u, '')));
}
