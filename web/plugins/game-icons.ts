import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

const EARLY = 'virtual:game-icons/early';
const LATE = 'virtual:game-icons/late';

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

/** An icon is 512 units wide, so rounding to whole ones barely shows, and the page is much smaller. */
function roundedPath(body: string): string {
  // At this precision, curves that are turned into arcs lose their shape.
  const params = { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } };
  const { data } = optimize(`<svg>${body}</svg>`, {
    plugins: [{ name: 'convertPathData', params }],
  });
  return Array.from(data.matchAll(/ d="([^"]+)"/g), (match) => match[1]).join('M0 0');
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
      paths[name] = roundedPath(body);
    }
  }
  return { paths, unknown };
}

/**
 * Serves only the icons named in the given JSON files (arrays of names, or objects whose values are
 * names), since the whole set weighs several megabytes. The late module repeats no early icon.
 */
export function gameIcons(lists: { early: string[]; late: string[] }): Plugin {
  let root = '';
  return {
    name: 'game-icons',
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === EARLY || id === LATE ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${EARLY}` && id !== `\0${LATE}`) return null;
      const namesIn = (list: string): string[] => {
        const file = resolve(root, list);
        this.addWatchFile(file);
        return Object.values<string>(JSON.parse(readFileSync(file, 'utf8')));
      };
      const early = lists.early.flatMap(namesIn);
      const late = lists.late.flatMap(namesIn).filter((name) => !early.includes(name));
      const { paths, unknown } = pickIcons(id === `\0${EARLY}` ? early : late);
      if (unknown.length > 0) this.warn(`No such icons: ${unknown.join(', ')}`);
      return `export default ${JSON.stringify(paths)};`;
    },
  };
}
