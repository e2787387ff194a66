import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const MODULE_ID = 'virtual:game-icons';
const RESOLVED_ID = `\0${MODULE_ID}`;

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** The SVG path data of each named icon, and the names that the set lacks. */
export function pickIcons(names: string[]): { paths: Record<string, string>; unknown: string[] } {
  const set: IconSet = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const paths: Record<string, string> = {};
  const unknown: string[] = [];
  for (const name of new Set(names)) {
    const body = set.icons[name]?.body;
    if (body === undefined) {
      unknown.push(name);
    } else {
      paths[name] = Array.from(body.matchAll(/ d="([^"]+)"/g), (match) => match[1]).join('M0 0');
    }
  }
  return { paths, unknown };
}

/**
 * Serves `virtual:game-icons`: only the icons named in the given JSON files (arrays of names, or
 * objects whose values are names), since the whole set weighs several megabytes.
 */
export function gameIcons(lists: string[]): Plugin {
  let root = '';
  return {
    name: 'game-icons',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null;
      const names = lists.flatMap((list) => {
        const file = resolve(root, list);
        this.addWatchFile(file);
        return Object.values<string>(JSON.parse(readFileSync(file, 'utf8')));
      });
      const { paths, unknown } = pickIcons(names);
      if (unknown.length > 0) this.warn(`No such icons: ${unknown.join(', ')}`);
      return `export default ${JSON.stringify(paths)};`;
    },
  };
}
