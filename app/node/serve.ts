import { createServer, type Server } from 'node:http';
import { gzipSync } from 'node:zlib';

/** Serves the page at / and /index.html. It reads no file, so no address can reach one. */
export function pageServer(page: Buffer): Server {
  const compressed = gzipSync(page);
  return createServer(({ method, url = '', headers }, response) => {
    const [path] = url.split('?');
    if (path !== '/' && path !== '/index.html') {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
    } else if (method !== 'GET' && method !== 'HEAD') {
      response
        .writeHead(405, { 'content-type': 'text/plain', allow: 'GET, HEAD' })
        .end('Method not allowed\n');
    } else {
      const takesGzip = /\bgzip\b(?!;\s*q=0(\.0*)?(?![\d.]))/.test(String(headers['accept-encoding']));
      const body = takesGzip ? compressed : page;
      response
        .writeHead(200, {
          'content-type': 'text/html; charset=utf-8',
          'content-length': body.length,
          'cache-control': 'no-cache',
          vary: 'accept-encoding',
          ...(takesGzip && { 'content-encoding': 'gzip' }),
        })
        .end(body);
    }
  });
}
