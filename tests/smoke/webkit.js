// Debian's WebKitGTK on a virtual screen, through the WebDriver protocol: https://www.w3.org/TR/webdriver2/
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findCommand } from '../../.ci/browsers.js';
import { until } from './user.js';

const KEYS = { Enter: '\uE007', PageDown: '\uE00F', ArrowUp: '\uE013' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startBrowser({ width, height }) {
  const port = await freePort();
  const inputs = [
    '--auto-servernum',
    `--server-args=-screen 0 ${width + 100}x${height + 200}x24`,
    findCommand('dbus-run-session', 'dbus-x11'),
    findCommand('WebKitWebDriver', 'webkit2gtk-driver fonts-liberation'),
    `--port=${port}`,
  ];
  // In a group of its own, so that the screen, the bus and the browser all end with it.
  const driver = spawn(findCommand('xvfb-run', 'xvfb xauth'), inputs, { detached: true, stdio: 'ignore' });
  driver.unref();
  process.once('exit', () => process.kill(-Number(driver.pid)));
  process.once('SIGINT', () => process.exit(130));

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const request = { method, ...(body && { body: JSON.stringify(body) }) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver to start', () => send('/status').catch(() => null));
  const { sessionId, capabilities } = await send('/session', { capabilities: {} });
  const command = (path, ...rest) => send(`/session/${sessionId}${path}`, ...rest);
  await command('/window/rect', { width, height: height + 40 });

  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const act = (type, actions) => command('/actions', { actions: [{ type, id: type, actions }] });
  const type = (text) =>
    act(
      'key',
      Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((action) => ({ type: action, value }))),
    );
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goTo: (url) => command('/url', { url }),
    evaluate: (script, ...args) =>
      command('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    press: (from, to) =>
      act('pointer', [
        moveTo(from),
        { type: 'pointerDown', button: 0 },
        ...(to ? [moveTo({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }), moveTo(to)] : []),
        { type: 'pointerUp', button: 0 },
      ]),
    type,
    key: (name) => type(KEYS[name]),
    screenshot: async () => Buffer.from(await command('/screenshot'), 'base64'),
    close: () => command('', undefined, 'DELETE'),
  };
}
