// Pupils' codes in e-mails, whether pasted or saved as files.
import { decode } from './app-file.ts';
import { findCodes, type FoundCode } from './hand-in.ts';

/** The line that starts each message of a mailbox. */
const NEXT_MESSAGE = /^From \S+ \w{3} .*\n/m;

async function codesInMessage(source: string): Promise<FoundCode[]> {
  const { default: PostalMime } = await import('postal-mime');
  const mail = await PostalMime.parse(source).catch(() => null);
  if (!mail?.headers.some(({ key }) => key.startsWith('content-'))) return findCodes(source);
  const attached = mail.attachments.map(({ content }) => decode(new Uint8Array(content as ArrayBuffer)));
  // The plain and the HTML body say the same.
  const body =
    [mail.text, mail.html].map((text = '') => findCodes(text)).find(({ length }) => length > 0) ?? [];
  const found = [...body, ...(await Promise.all(attached.map(findCodesInMail))).flat()];
  return found.length > 0 ? found : findCodes(source);
}

/** Any text will do: what is no e-mail is searched as it stands. */
export const findCodesInMail = async (text: string): Promise<FoundCode[]> =>
  (await Promise.all(text.split(NEXT_MESSAGE).map(codesInMessage))).flat();
