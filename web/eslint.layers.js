// Lint rules that hold the imports in `src` to the order of `layers.js`.
import { readdirSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { LAYERS } from './layers.js';

/** ESLint keeps only the last list that a rule is given, so this has to be in each layer's. */
const COMPUTED_MESSAGE = {
  selector: 'CallExpression[callee.name=/^(t|marked)$/][arguments.0.type!="Literal"]',
  message: 'Write the id out, so that a missing or unused message is found.',
};

const SOURCE = join(import.meta.dirname, 'src');

/** `no-restricted-imports` would miss the last two: `import()` as a value and as a type. */
const IMPORTS = [
  'ImportDeclaration',
  'ExportAllDeclaration',
  'ExportNamedDeclaration',
  'ImportExpression',
  'TSImportType',
];

function checkListMatchesFolders() {
  const folders = readdirSync(SOURCE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((file) => relative(SOURCE, file.parentPath).replaceAll('\\', '/') || '.');

  const unlisted = folders.find((folder) => !LAYERS.includes(folder));
  if (unlisted) throw new Error(`src/${unlisted} has no layer. Add it to layers.js.`);

  const stale = LAYERS.find((layer) => !folders.includes(layer));
  if (stale) throw new Error(`src/${stale} has no files. Remove it from layers.js.`);
}

function forbid(pathPattern, message) {
  const pattern = pathPattern.replaceAll('/', '\\u002F');
  return { selector: `:matches(${IMPORTS})[source.value=/${pattern}/]`, message };
}

/** Matches the path from one folder to another, or to a file directly in it. */
function pathPattern(from, to) {
  const path = posix.relative(from, to).replaceAll('.', '\\.');
  return `^(\\./)?${path}(/[^/]+)?$`;
}

function configOf(layer, position) {
  const upward = LAYERS.slice(position + 1).map((higher) =>
    forbid(
      pathPattern(layer, higher),
      `src/${layer} may not import from src/${higher}, which comes after it in layers.js.`,
    ),
  );
  const roundabout = forbid(
    '^/|^[./]+src/|[^./]/\\.\\./',
    'Import by the shortest relative path, so that its layer can be checked.',
  );
  return {
    files: [posix.join('src', layer, '*.{js,ts,svelte}')],
    rules: { 'no-restricted-syntax': ['error', COMPUTED_MESSAGE, roundabout, ...upward] },
  };
}

export function layerConfigs() {
  checkListMatchesFolders();
  return LAYERS.map(configOf);
}
