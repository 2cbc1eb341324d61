import {
  SWITCHES,
  type CodeLanguage,
  type CountName,
  type SwitchName,
  type TabName,
} from '../../../src/explore/display.ts';
import { keepInView } from '../camera.ts';
import { clearHighlight, setSpotlight } from '../selection.ts';
import { update } from '../store.ts';

export function openTab(tab: TabName): void {
  clearHighlight();
  setSpotlight(null);
  update('display', { tab });
}

export function setSwitch(name: SwitchName, isOn: boolean): void {
  update('display', { [name]: isOn });
  if (SWITCHES[name].tab) keepInView();
}

export const setCount = (name: CountName, count: number): void => update('display', { [name]: count });

export const chooseCodeLanguage = (codeLanguage: CodeLanguage): void => update('display', { codeLanguage });
