// The published questions of the Impact page, part by part.
import { readFileSync } from 'node:fs';

export const PUBLISHED = ['exam', 'exam-bursts-and-heights']
  .flatMap((file) => JSON.parse(readFileSync(new URL(`../samples/${file}.json`, import.meta.url), 'utf8')))
  .flatMap(({ id, parts }) => parts.map((part, place) => ({ ...part, name: `${id}/${place + 1}` })));
