import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { until } from './until.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program that ends when this one does. */
async function start(program, args, options) {
  const child = spawn(program, args, options);
  await once(child, 'spawn');
  child.unref();
  process.on('exit', () => child.kill());
  return child;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x800x24', '-nolisten', 'tcp'];
  const server = await start('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(createInterface(server.stdout), 'line');
  server.stdout.unref();
  return `:${number}`;
}

/** Returns how to send it a WebDriver command. */
async function startDriver() {
  const [port, display] = [await freePort(), await startDisplay()];
  // Without a graphics card, compositing would be emulated, at many times the cost.
  const env = { ...process.env, DISPLAY: display, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  await start('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });

  async function send(method, path, body) {
    const address = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver', () => send('GET', '/status').catch(() => null));
  return send;
}

export async function startWebKit() {
  const send = await startDriver();
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const act = (type, actions) =>
    send('POST', `${session}/actions`, { actions: [{ type, id: type, actions }] });

  return {
    goto: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    press: (value) =>
      act('key', [
        { type: 'keyDown', value },
        { type: 'keyUp', value },
      ]),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session),
  };
}
