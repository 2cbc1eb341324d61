// JSON for anything that holds scenes. Their exact values, which JSON cannot hold, go as the keys of their links.
import { WORKING_PAGES, type WorkingPage } from '../route.ts';
import { readWritten, type LinkValues } from '../scene/keys.ts';
import { SUBJECTS } from '../subjects.ts';

export const stringifyWithScenes = (whole: unknown): string =>
  JSON.stringify(whole, (_, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    const page = WORKING_PAGES.find((each) => SUBJECTS[each].isExactScene?.(value));
    return page ? { page, sceneKeys: SUBJECTS[page].write(value) } : value;
  });

export const parseWithScenes = (text: string): unknown =>
  JSON.parse(text, (_, value: { page: WorkingPage; sceneKeys?: LinkValues } | null) => {
    if (!value?.sceneKeys) return value;
    const scene = readWritten((keys) => SUBJECTS[value.page].read(keys), value.sceneKeys);
    if (!scene) throw new SyntaxError('A stored scene cannot be read.');
    return scene;
  });
