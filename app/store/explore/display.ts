import { SWITCHES, type CountName, type SwitchName, type TabName } from '../../../src/explore/display.ts';
import type { Method } from '../../../src/explore/method.ts';
import type { CodeLanguage } from '../../../src/listing/translate.ts';
import { keepInView } from '../camera.ts';
import { setDisplay } from '../display.ts';
import { clearHighlight, setSpotlight } from '../selection.ts';

export function openTab(tab: TabName): void {
  clearHighlight();
  setSpotlight(null);
  setDisplay('explore', { tab });
}

export function setSwitch(name: SwitchName, isOn: boolean): void {
  setDisplay('explore', { [name]: isOn });
  if (SWITCHES[name].tab) keepInView();
}

export const setCount = (name: CountName, count: number): void => setDisplay('explore', { [name]: count });

export const chooseCodeLanguage = (codeLanguage: CodeLanguage): void =>
  setDisplay('explore', { codeLanguage });

export function setMethod(method: Method): void {
  clearHighlight();
  setDisplay('explore', { method });
}
