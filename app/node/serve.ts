import { createHash } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { gzipSync } from 'node:zlib';

/** A strong tag stands for exact bytes, so each encoding has its own. A hash outlives a restart of the server. */
const tagged = (body: Buffer) => ({
  body,
  etag: `"${createHash('sha256').update(body).digest('base64url')}"`,
});

/** If-None-Match is `*` or a list of tags, compared with no regard to a `W/` (RFC 9110, 13.1.2). */
const isCached = (etag: string, ifNoneMatch = ''): boolean =>
  ifNoneMatch === '*' || (ifNoneMatch.match(/"[^"]*"/g)?.includes(etag) ?? false);

/** Serves the page at / and /index.html. It reads no file, so no address can reach one. */
export function pageServer(page: Buffer): Server {
  const plain = tagged(page);
  const compressed = tagged(gzipSync(page));
  return createServer(({ method, url = '', headers }, response) => {
    const [path] = url.split('?');
    // Some mail programs escape a link's "#".
    const [, escaped] = /^\/(?:index\.html)?%(?:25)*23([!-~]*)$/.exec(url) ?? [];
    if (escaped !== undefined) {
      response.writeHead(302, { location: `/#${escaped}` }).end();
    } else if (path !== '/' && path !== '/index.html') {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    } else if (method !== 'GET' && method !== 'HEAD') {
      response
        .writeHead(405, { 'content-type': 'text/plain', allow: 'GET, HEAD' })
        .end('Method not allowed\n');
    } else {
      const takesGzip = /\bgzip\b(?!;\s*q=0(\.0*)?(?![\d.]))/.test(String(headers['accept-encoding']));
      const { body, etag } = takesGzip ? compressed : plain;
      // With no-cache a browser keeps the page but asks each time, so a new build shows at the next reload.
      const caching = { etag, 'cache-control': 'no-cache', vary: 'accept-encoding' };
      if (isCached(etag, headers['if-none-match'])) {
        response.writeHead(304, caching).end();
        return;
      }
      response
        .writeHead(200, {
          ...caching,
          'content-type': 'text/html; charset=utf-8',
          'content-length': body.length,
          ...(takesGzip && { 'content-encoding': 'gzip' }),
        })
        .end(body);
    }
  });
}
