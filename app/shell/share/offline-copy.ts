import type { Language } from '../../../src/language/languages.ts';
import { download } from '../../ui/download.ts';

// Taken before anything is rendered: the built page is the whole app, so saving it needs no request.
const CONTENT = import.meta.env.PROD ? document.documentElement.innerHTML : null;

export const canDownloadApp = CONTENT !== null;

export function downloadApp(language: Language): void {
  const page = `<!doctype html>\n<html lang="${language}" data-language="${language}">${CONTENT}</html>`;
  download('sphere-collision.html', new Blob([page], { type: 'text/html' }));
}
