// Plays a short run of the static site in a browser other than Chromium.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { startFirefox } from './firefox.js';
import { host } from './host.js';
import { playShortRun } from './short-run.js';
import { startWebKit } from './webkit.js';

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
const USAGE =
  'Usage: BONECROWN_SITE=FOLDER npm run browsers -- firefox|webkit [--screenshot FILE]\n';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { screenshot: { type: 'string' } },
});
const [name] = positionals;
const folder = process.env.BONECROWN_SITE;
if (!folder || !Object.hasOwn(BROWSERS, name)) {
  process.stderr.write(USAGE);
  process.exit(2);
}

const site = await host(folder);
const browser = await BROWSERS[name]();
try {
  await playShortRun(browser, site.url);
  process.stdout.write(`A short run was played in ${name}.\n`);
} finally {
  try {
    if (values.screenshot) writeFileSync(values.screenshot, await browser.screenshot());
  } finally {
    await browser.close();
    site.close();
  }
}
