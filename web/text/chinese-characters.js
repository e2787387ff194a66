import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['zh-CN', '../../assets/text/zh-CN'].map((it) => join(import.meta.dirname, it));
/** What `Intl` writes in dates, lists and large numbers. */
const FORMATTED = '年月日和、万亿';

/** Those that the fonts were last cut to. */
export const LISTED = join(import.meta.dirname, 'zh-CN/characters.txt');

/** Every character of the Chinese messages that a Latin font lacks, in order. */
export function charactersInUse() {
  const paths = FOLDERS.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const texts = paths.filter((it) => it.endsWith('.ftl')).map((it) => readFileSync(it, 'utf8'));
  const characters = [...texts, FORMATTED].join('').match(/[\u2e80-\uffef]/g);
  return [...new Set(characters)].sort();
}
