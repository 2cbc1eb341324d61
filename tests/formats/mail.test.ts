import { describe, expect, test } from 'vitest';
import { readPastedLink, writeLink } from '../../src/formats/link.ts';
import { findCodesInMail } from '../../src/formats/mail.ts';
import { fingerprint, unpack } from '../../src/formats/packed.ts';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf } from '../support/sheets.ts';

const wrapped = (text, width, mark) => text.replace(new RegExp(`.{${width}}`, 'g'), `$&${mark}`);

describe('links', () => {
  const SITE = 'https://school.example/';
  function opened(text) {
    const { value, refusal } = readPastedLink(text, 'en');
    return refusal ? refusal.kind : writeLink(value) + value.unknownKeys.join();
  }

  test.each([
    '#begin=1&format=2&vx1=11/2&y2=1%201/2&end=1',
    '#begin=1&format=2&page=impact&m1=0.3&m2=0.2&ux1=3&ux2=-2&e=0.8&end=1',
    '#begin=1&format=2&page=table&x1=0&vx1=3&x2=17&duration=6&end=1',
    '#begin=1&vx1=10&page=lessons&lesson=2&step=3&end=1',
    stored.link,
  ])('link %# opens alone, whatever is around it and however it is wrapped', (link) => {
    const address = SITE + link;
    const texts = [
      `First ${address} then ${SITE}#begin=1&vy1=7&m2=4&end=1`,
      `${address}\n--\nAnn https://other.example/?a=1&e=0&t=1`,
      `See https://other.example/#p=2 and ${address} Q&A: try r1=1 & e=0`,
      `${address}\n${'word '.repeat(2000)}`,
      `<img src="logo.png"><a href="${address.replaceAll('&', '&amp;')}">here</a>`,
      `https://filter.example/v3/__${address.replace('#', '*')}__;Iw!!abc$`,
      ...['\r\n', '\n> ', ' > ', '\n    ', '\u200b', '\u00ad'].flatMap((mark) =>
        [3, 20, 41, 72].map((width) => wrapped(address, width, mark)),
      ),
    ];
    expect(opened(address)).toMatch(/&end=1$/);
    for (const text of texts) expect(opened(text), text).toBe(opened(address));
  });

  test.each([
    ['#begin=1&x1=3&end=1&lang=fr', '#begin=1&x1=3&lang=fr&end=1'],
    ['#begin=1&x1=3&end=1&y1=1 1/2 for you', '#begin=1&format=2&x1=3&y1=1%201/2&end=1'],
    ['#begin=1&x1=1 1/2&end=1', '#begin=1&format=2&x1=1%201/2&end=1'],
    ['#x1=3\n\n25', '#begin=1&x1=3&end=1'],
    ['#x1=3\n25', '#begin=1&x1=325&end=1'],
    ['#x1=3\n2 questions', 'badValue'],
    ['*#x1=3*', '#begin=1&x1=3&end=1'],
    ['<img src="logo.png"><a href="#x1=3">here</a>', '#begin=1&x1=3&end=1'],
  ])('%j, typed by hand, gives %s', (text, result) => {
    expect(opened(text).replace(/format=\d&/, '')).toBe(result.replace('format=2&', ''));
  });
});

describe('codes in saved e-mails', () => {
  // As the first release wrote it, since mail escapes its "+".
  const text = unpack(codeOf('Zoé', [[['~~~~~']]]).split('-')[2]);
  const CODE = `SC1-Zoe-${Buffer.from(fingerprint(text) + text)
    .toString('base64')
    .replaceAll('=', '')}-END`;
  const base64 = (bytes) => wrapped(bytes.toString('base64'), 76, '\r\n');
  const part = (encoding, body) =>
    `Content-Transfer-Encoding: ${encoding}\r\nContent-Type: text/plain;\r\n charset=utf-8\r\n\r\n${body}\r\n`;
  const multipart = (...parts) =>
    `Subject: Work\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n${parts.join('--b\r\n')}--b--\r\n`;

  test.each([
    ['a Base64 body', part('base64', base64(Buffer.from(`Voilà : ${CODE}`)))],
    [
      'an attachment, after a photo',
      multipart(
        `Content-Disposition: attachment\r\n${part('base64', base64(Buffer.alloc(3000, 0xd8)))}`,
        `Content-Disposition: attachment\r\n${part('BASE64', base64(Buffer.from(`\ufeff${CODE}`, 'utf16le')))}`,
      ),
    ],
    [
      'a message with many headers',
      `Content-Transfer-Encoding: base64\r\n${'X-Filter: passed\r\n'.repeat(60)}\r\n${base64(Buffer.from(CODE))}`,
    ],
    [
      'a forwarded message',
      multipart(
        `Content-Type: message/rfc822\r\nContent-Disposition: attachment\r\n\r\n${part('base64', base64(Buffer.from(CODE)))}`,
      ),
    ],
    ['a first line that looks like a header', `Sam: ${CODE}\n\nThanks`],
    ['a mailbox', `${part('base64', base64(Buffer.from(CODE)))}\r\nFrom - Mon Jan 4 2027\r\nSubject: Next`],
    ['quoted-printable', part('quoted-printable', wrapped(CODE, 30, '=20\r\n').replaceAll('-', '=E2=80=93'))],
    ['HTML', `<p class="a">${wrapped(CODE, 30, '&nbsp;<o:p></o:p></p><p>').replaceAll('+', '&#43;')}</p>`],
    ['angle brackets', `<${CODE}>`],
    ['UTF-16 inside a binary file', Buffer.from(CODE, 'utf16le').toString('latin1')],
    ['a part that is not what it says', part('base64', CODE)],
  ])('a code is found in %s', async (_, mail) => {
    expect(CODE).toContain('+');
    expect((await findCodesInMail(mail)).map(({ handIn }) => handIn?.code)).toEqual([CODE]);
  });
});
