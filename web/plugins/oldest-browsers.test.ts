import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Newer methods, with the file that checks for them. */
const GUARDED = { showPopover: 'util/on-top.ts', hidePopover: 'util/on-top.ts' };
/** Newer styles that only refine what is drawn without them. */
const DISPENSABLE = [
  'accent-color',
  'paint-order',
  'scrollbar-color',
  'scrollbar-width',
  'text-wrap',
];

function isOldEnough(feature) {
  return Object.entries(OLDEST_BROWSERS).every(([browser, oldest]) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(({ version_added: added, version_removed: removed, flags }) => {
        const version = Number.parseFloat(String(added).replace('≤', ''));
        return !flags && !removed && version <= Number(oldest);
      }),
  );
}

/** The names in these groups of features that stand for nothing old enough in any of them. */
function newerNames(groups) {
  const features = groups
    .flatMap(Object.entries)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => [name.replace(/_static$/, ''), feature]);
  const old = new Set(features.filter(([, it]) => isOldEnough(it)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const SOURCES = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.test)\.(ts|svelte|css)$/.test(path) && !path.startsWith('generated'))
  .map((path) => {
    const text = readFileSync(`src/${path}`, 'utf8');
    const [script, style = ''] = path.endsWith('.css') ? ['', text] : text.split('<style>');
    return { path, script, style };
  });

// It goes by names, so it cannot see a new option or value of an old feature, and it passes over
// methods of one word, which are mostly the page's own. `lib` in tsconfig.json limits the language.
test.each([
  ['method', 'script', /\.([a-z]+[A-Z]\w*)\(/g, Object.values({ ...api, ...javascript.builtins })],
  ['class', 'script', /new (\w+)\(/g, [api]],
  ['CSS property', 'style', /^ +([a-z][a-z-]+):\s/gm, [css.properties]],
  ['CSS function', 'style', /[ (]([a-z][a-z-]+)\(/g, [css.types, ...Object.values(css.types)]],
  ['CSS selector', 'style', /:([a-z][a-z-]+)/g, [css.selectors]],
  ['CSS rule', 'style', /@([a-z-]+)/g, [css['at-rules']]],
])('no %s is newer than the oldest browsers', (_, part, pattern, groups) => {
  const newer = newerNames(groups);
  const uses = SOURCES.flatMap((source) =>
    Array.from(source[part].matchAll(pattern), ([, name]) => ({ name, path: source.path })),
  );
  const faults = uses.filter(
    ({ name, path }) => newer.has(name) && GUARDED[name] !== path && !DISPENSABLE.includes(name),
  );
  expect([...new Set(faults.map(({ name, path }) => `${name} in ${path}`))]).toEqual([]);
});
