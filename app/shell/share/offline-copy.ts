import { escapeMarkup, writeScormPackage } from '../../../src/formats/scorm-package.ts';
import type { Language } from '../../../src/language/languages.ts';
import type { Sheet } from '../../../src/route.ts';
import type { Desk } from '../../../src/teaching/assignment.ts';
import { download } from '../../ui/download.ts';

// Taken before anything is rendered: the built page is the whole app, so saving it needs no request.
const PAGE = import.meta.env.PROD ? (document.documentElement.cloneNode(true) as HTMLElement) : null;

export const canDownloadApp = PAGE !== null;

const pageOf = (language: Language, more = '') =>
  `<!doctype html>\n<html lang="${language}" data-language="${language}"${more}>${PAGE?.innerHTML}</html>`;

export const downloadApp = (language: Language): void =>
  download('sphere-collision.html', new Blob([pageOf(language)], { type: 'text/html' }));

/** The app, set to open on a pupil's sheet, for a school's platform. */
export function downloadPackage(desk: Desk, sheet: Sheet, title: string, language: Language): void {
  const page = pageOf(
    language,
    ` data-sheet="${escapeMarkup(JSON.stringify({ ...sheet, variant: desk.variant }))}"`,
  );
  download(
    `${title} - SCORM.zip`,
    new Blob([writeScormPackage(desk, title, page)], { type: 'application/zip' }),
  );
}
