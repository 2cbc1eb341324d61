import type { Messages } from '../../../src/language/locale.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import type { WholeTable } from '../../../src/table/crowd.ts';
import type { Item } from '../../../src/table/scene.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { selectItem, selectWholeTable } from '../../store/table/selectors.ts';

const rowsOnce = memoiseLast(
  ({ spheres, walls }: WholeTable, item: Item | null, isDrawing: boolean, { table }: Messages) => {
    const { keys } = table.controls;
    const name = item && table[item.kind](item.index + 1);
    return [
      ...(spheres.length > 0 ? [keys.sphere] : []),
      ...(walls.length > 0 ? [keys.wall] : []),
      ...(isDrawing ? [keys.draw, keys.stopDrawing] : [keys.pan]),
      ...(name ? [keys.arrows(name), keys.shift, keys.remove(name)] : []),
      keys.zoom,
    ];
  },
);

/** What the pointer and the keys do on this table, as it stands. */
export const selectTableKeys = (state: State) =>
  rowsOnce(selectWholeTable(state), selectItem(state), state.table.isDrawing, selectLocale(state).text);
