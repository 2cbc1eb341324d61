import type { Subject } from '../scene/subject.ts';
import { OPENING_TABLE, TABLE_EXAMPLES } from './examples.ts';
import { readTable, tableValues } from './keys.ts';
import { isSameTable, type TableScene } from './scene.ts';
import { plainTableView, TABLE_DISPLAY_KEYS, type TableDisplay } from './view.ts';

export const TABLE: Subject<TableScene, TableDisplay> = {
  opening: plainTableView(OPENING_TABLE),
  displayKeys: TABLE_DISPLAY_KEYS,
  hasCamera: true,
  hasOneAnswer: false,
  examples: Object.fromEntries(Object.entries(TABLE_EXAMPLES).map(([name, view]) => [name, { view }])),
  isSame: isSameTable,
  end: ({ duration }) => duration,
  // The app writes a format with every scene.
  isSpeltBy: (keys) => keys.includes('format'),
  read: readTable,
  write: tableValues,
};
