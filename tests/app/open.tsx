import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { clearHistory } from '../../app/store/history.ts';
import { getState } from '../../app/store/hooks.ts';
import { enterSavedView } from '../../app/store/navigation.ts';
import { readLink } from '../../src/formats/link.ts';

export { BOARD } from '../support/views.ts';

export const values = () => getState().explore.committed.values;

export function open(link, panel) {
  enterSavedView(readLink(link, 'en').value);
  clearHistory();
  render(panel);
  return userEvent.setup();
}
