import { writeSceneFile, type NamedScene } from '../../src/formats/scene-file.ts';
import { download } from '../ui/download.ts';

export function downloadScenes(scenes: readonly NamedScene[]): void {
  download('sphere-collision-scenes.json', new Blob([writeSceneFile(scenes)], { type: 'application/json' }));
}
