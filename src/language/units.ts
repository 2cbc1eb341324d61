import { LOCALES, type Locale } from './locale.ts';
import { propertyOf, type Coords, type Field } from '../scene/scene.ts';

export type Dimension = 'length' | 'area' | 'time' | 'speed' | 'mass' | 'momentum' | 'energy';

const NONE = { length: '', area: '', time: '', speed: '', mass: '', momentum: '', energy: '' };

export function unitsOf(coords: Coords, { text }: Locale): Record<Dimension, string> {
  switch (coords) {
    case 'maths':
      return NONE;
    case 'physics':
      return {
        length: 'm',
        area: 'm²',
        time: 's',
        speed: 'm/s',
        mass: 'kg',
        momentum: 'kg·m/s',
        energy: 'J',
      };
    case 'screen':
      return { ...NONE, length: 'px', area: 'px²', time: text.stage.frame, speed: `px/${text.stage.frame}` };
  }
}

const DIMENSIONS = {
  x: 'length',
  y: 'length',
  r: 'length',
  vx: 'speed',
  vy: 'speed',
  m: 'mass',
  e: null,
} as const;

export function unitOfField(field: Field, coords: Coords, locale: Locale): string {
  const dimension = DIMENSIONS[propertyOf(field)];
  return dimension ? unitsOf(coords, locale)[dimension] : '';
}

/** What may be typed after a field's number. A velocity in pixels is commonly given as just "px". */
export function unitSpellings(field: Field, coords: Coords): string[] {
  const spellings = Object.values(LOCALES).map((locale) => unitOfField(field, coords, locale));
  if (spellings.includes('m/s')) return ['m/s', 'm·s⁻¹', 'm.s-1'];
  return spellings.some((unit) => unit.startsWith('px/')) ? [...spellings, 'px'] : spellings;
}
