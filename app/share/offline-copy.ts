import { download } from '../ui/download.ts';

// Taken before anything is rendered: the built page is the whole app, so saving it needs no request.
const PAGE = import.meta.env.PROD ? `<!doctype html>\n${document.documentElement.outerHTML}` : null;

export const canDownloadApp = PAGE !== null;

export function downloadApp(): void {
  if (PAGE) download('sphere-collision.html', new Blob([PAGE], { type: 'text/html' }));
}
