import { writeSceneFile, type NamedScene } from '../../src/formats/scene-file.ts';
import { download } from '../ui/download.ts';

/** The browser itself replaces whatever a file's name may not hold. */
export function downloadScenes(scenes: readonly NamedScene[], name = 'sphere-collision-scenes'): void {
  download(`${name}.json`, new Blob([writeSceneFile(scenes)], { type: 'application/json' }));
}
