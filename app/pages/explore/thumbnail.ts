import type { Figure } from '../../../src/drawing/shapes.ts';
import { thumbnailOf } from '../../../src/explore/figure/thumbnail.ts';
import type { Locale } from '../../../src/language/locale.ts';
import type { SceneView } from '../../../src/scene/view.ts';
import { tabNamed } from './tabs/index.ts';

export const exploreThumbnail = (view: SceneView, locale: Locale): Figure =>
  thumbnailOf(view, tabNamed(view.display.tab), locale);
