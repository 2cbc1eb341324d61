import { writeLink } from '../../../src/formats/link.ts';
import { savedViewOf } from '../../store/address-bar.ts';
import type { State } from '../../store/state.ts';

/** Built from the store, because the address bar is updated a moment late. */
export const addressOf = (state: State, embedded = false, route = state.navigation.route): string =>
  location.href.replace(/#.*/s, '') + writeLink({ ...savedViewOf(state), embedded, route });
