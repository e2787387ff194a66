// Cuts the Chinese fonts down to the characters in use. It takes the folder into which
// @fontsource/noto-sans-sc and @fontsource/noto-serif-sc were installed: they are too large to be
// dependencies.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { charactersInUse, LISTED } from './chinese-characters.js';

const OUTPUT = join(import.meta.dirname, '../public/text/zh-CN');
const FACES = [
  ['sans', 500],
  ['sans', 700],
  ['serif', 700],
];

const folder = process.argv[2];
if (!folder) throw new Error('Usage: npm run fonts -- FOLDER');

const packageOf = (style) => join(folder, `node_modules/@fontsource/noto-${style}-sc`);
const characters = charactersInUse().join('');
for (const [style, weight] of FACES) {
  const name = `noto-${style}-sc-chinese-simplified-${weight}-normal.woff2`;
  const whole = readFileSync(join(packageOf(style), 'files', name));
  const cut = await subsetFont(whole, characters, { targetFormat: 'woff2' });
  writeFileSync(join(OUTPUT, `${style}-${weight}.woff2`), cut);
}
copyFileSync(join(packageOf('sans'), 'LICENSE'), join(OUTPUT, 'noto-licence.txt'));
writeFileSync(LISTED, `${characters}\n`);
