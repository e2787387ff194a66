// Screenshots every screen and dialog at four sizes: `npm run gallery -- DIR`.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE =
  'Usage: npm run gallery -- DIR [--only PATTERN] [--text 1|1.15|1.3] [--lang es,zh-CN] [--size 390x844]\n';

function parse() {
  const options = {
    only: { type: 'string', default: '' },
    text: { type: 'string', default: '1' },
    lang: { type: 'string', default: 'en' },
    size: { type: 'string', default: '1920x1080,390x844,844x390,1280x720' },
  };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (positionals.length === 1) {
      return { ...values, folder: resolve(process.env.INIT_CWD ?? '.', positionals[0]) };
    }
  } catch (error) {
    process.stderr.write(`${error.message}\n`);
  }
  process.stderr.write(USAGE);
  process.exit(2);
}

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', '-c', 'e2e/gallery'], {
  stdio: 'inherit',
  env: { ...process.env, GALLERY: JSON.stringify(parse()) },
});
process.exit(status ?? 1);
