import { render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { openSetup } from '../../app/store/navigation.ts';
import { getState, undoHistory } from '../../app/store/store.ts';
import { readLink } from '../../src/formats/link.ts';
import { valuesOf } from '../../src/scene/scene.ts';

export const BOARD = '#vx1=10&r1=2&x2=8&y2=3&r2=3';
export const values = () => valuesOf(getState().scene);

export function open(link, panel) {
  openSetup(readLink(link, 'en').value);
  undoHistory.getState().clear();
  render(panel);
  return userEvent.setup();
}
