// The words of an e-mail, pasted or saved as a file.
import { decode } from './app-file.ts';

/** A MIME part's encoding, the rest of its headers, and its body up to the next boundary or message. */
const ENCODED_PART =
  /^content-transfer-encoding: *(base64|quoted-printable).*\r?\n(?:.+\r?\n){0,20}\r?\n([^]*?)(?=^--\S|^From \S+ \w{3} |(?![^]))/gim;

const unquoted = (body: string) =>
  body
    .replace(/=\r?\n/g, '')
    .replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

function decodedPart(part: string, encoding: string, body: string): string {
  try {
    const binary = encoding.toLowerCase() === 'base64' ? atob(body) : unquoted(body);
    return decode(new Uint8Array(binary.length).map((_, place) => binary.charCodeAt(place)));
  } catch {
    return part;
  }
}

/** With bodies and attachments decoded, and without HTML's tags. Outlook writes "+" as "&#43;". */
export const textOfMail = (mail: string): string =>
  mail
    .replace(ENCODED_PART, decodedPart)
    .replace(/<\/?[a-z][a-z\d:]*(?:\s[^<>]*)?\/?>|&(?:gt|nbsp);/gi, '')
    .replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)));
