import { vi } from 'vitest';
import { Worksheet } from '../../app/pages/worksheet/Worksheet.tsx';
import { getState, useStore } from '../../app/store/hooks.ts';
import { refreshKept } from '../../app/store/kept.ts';
import { selectLocale } from '../../app/store/selectors.ts';
import { selectSheet } from '../../app/store/sheet-selectors.ts';
import { open } from './open.tsx';

export const notice = () => getState().layout.notice?.words(selectLocale(getState()));

/** After so many more writes. */
export function fillStorage(room = 0) {
  const write = Storage.prototype.setItem.bind(localStorage);
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (room-- <= 0) throw new DOMException('', 'QuotaExceededError');
    write(key, text);
  });
}

const OpenSheet = () => <Worksheet sheet={useStore(selectSheet)} />;

export function openWorksheet(link) {
  refreshKept();
  return open(link, <OpenSheet />);
}
