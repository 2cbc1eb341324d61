import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { explainListenError } from '../../app/node/listen-error.ts';
import { pageServer } from '../../app/node/serve.ts';

async function serve(page = 'the page') {
  const server = pageServer(Buffer.from(page)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return async ({ encoding = 'gzip', cached, method = 'GET', path = '/' } = {}) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      method,
      headers: { 'accept-encoding': encoding, ...(cached && { 'if-none-match': cached }) },
    });
    return { ...Object.fromEntries(response.headers), status: response.status, body: await response.text() };
  };
}

test.each(['gzip', 'identity'])('a reload downloads nothing, with the encoding %s', async (encoding) => {
  const get = await serve();
  const { etag, ...first } = await get({ encoding });
  expect(first).toMatchObject({ status: 200, body: 'the page' });
  const unchanged = { status: 304, body: '', etag, vary: 'accept-encoding', 'cache-control': 'no-cache' };
  for (const cached of [etag, `W/${etag}`, `"old", ${etag}`, `W/"a,b",W/${etag} , "c"`, '*'])
    expect(await get({ encoding, cached })).toMatchObject(unchanged);
  expect(await get({ encoding, cached: etag, method: 'HEAD' })).toMatchObject(unchanged);
});

test('any other tag gets the page, that of the other encoding included', async () => {
  const get = await serve();
  const { etag } = await get();
  for (const cached of ['"old"', '"*"', etag.slice(1, -1), (await get({ encoding: 'identity' })).etag])
    expect(await get({ cached })).toMatchObject({
      status: 200,
      body: 'the page',
      'content-encoding': 'gzip',
    });
  expect((await get({ cached: etag, path: '/other' })).status).toBe(404);
  expect((await get({ cached: etag, method: 'POST' })).status).toBe(405);
});

test('a tag outlives a restart, but not a new build', async () => {
  const [before, restarted, rebuilt] = [await serve(), await serve(), await serve('a new page')];
  const { etag: cached } = await before();
  expect((await restarted({ cached })).status).toBe(304);
  expect(await rebuilt({ cached })).toMatchObject({ status: 200, body: 'a new page' });
});

test.each([
  ['linux', '80', /not allowed.*above 1023/],
  ['linux', '5173', /not allowed.*--port 0/],
  ['win32', '80', /reserved port 80.*exclusively.*--port 0/],
  ['win32', '5173', /reserved port 5173.*exclusively.*--port 0/],
])('the advice on a refused port fits %s and port %s', (platform, port, advice) => {
  expect(explainListenError({ code: 'EACCES' }, '127.0.0.1', port, platform)).toMatch(advice);
});

test('a link whose "#" was escaped opens the page with its keys', async () => {
  const server = pageServer(Buffer.from('the page')).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  for (const path of ['/%23vx1=10&r1=2', '/index.html%2523vx1=10&r1=2']) {
    const { headers } = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      redirect: 'manual',
    });
    expect(headers.get('location')).toBe('/#vx1=10&r1=2');
  }
});
