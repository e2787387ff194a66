// `cargo xtask test` asks this too, before it installs a browser.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = {
  // The headless shell has no windows of its own to draw, and halves the tests' time.
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};
const ENDING = process.platform === 'win32' ? '.exe' : '';

/** The browser's program, if it is on the PATH. */
export function onPath(browser) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const places = (name) => folders.map((folder) => join(folder, name + ENDING));
  return NAMES[browser].flatMap(places).find(existsSync);
}
