import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { messagesIn, translations } from './messages.ts';

const SERVICE_WORKER = 'service-worker.js';
const RULES_LIST = 'rules/index.json';
const ASSETS = join(import.meta.dirname, '../../assets');
const MANIFEST = 'manifest.json';

/** As the program's server sends, since a static host sends none. */
const POLICY =
  "default-src 'self'; style-src-attr 'unsafe-inline'; img-src 'self' data:; " +
  "connect-src 'self' http: https:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Lets a phone put the game on its home screen, where its saves are kept for longer. */
const APP = {
  name: 'Bonecrown',
  start_url: '.',
  display: 'standalone',
  background_color: '#0b090e',
  theme_color: '#0b090e',
  icons: [{ src: 'favicon.svg', sizes: 'any', type: 'image/svg+xml' }],
};

const HEAD: HtmlTagDescriptor[] = [
  { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  { tag: 'link', attrs: { rel: 'manifest', href: MANIFEST } },
];

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return paths.map((path) => relative(folder, path).replaceAll('\\', '/')).sort();
}

/** Tells the service worker of every file that was built, under a version that follows them. */
function listForOffline(folder: string, entry: string): void {
  const files = filesIn(folder).filter((file) => ![SERVICE_WORKER, RULES_LIST].includes(file));
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));
  const build = { version: hash.digest('hex').slice(0, 16), entry, files };
  const path = join(folder, SERVICE_WORKER);
  writeFileSync(path, `const BUILD = ${JSON.stringify(build)};\n${readFileSync(path, 'utf8')}`);
}

/** The engine leaves these out. Each is one file, with the text of each data file by name. */
function earlierRulesets(): { fileName: string; source: string }[] {
  return readdirSync(ASSETS).flatMap((folder) => {
    const number = /^ruleset-(\d+)$/.exec(folder)?.[1];
    if (!number) return [];
    const files = readdirSync(join(ASSETS, folder)).map((name) => {
      const data: unknown = JSON.parse(readFileSync(join(ASSETS, folder, name), 'utf8'));
      return [name, JSON.stringify(data)];
    });
    return {
      fileName: `rulesets/${number}.json`,
      source: JSON.stringify(Object.fromEntries(files)),
    };
  });
}

/** Makes the page a static site, with the engine that `cargo xtask web` has put in `engineDir`. */
export function standalone(engineDir: string): Plugin {
  return {
    name: 'standalone',
    config: () => ({
      resolve: { alias: { 'virtual:engine': join(engineDir, 'engine.js') } },
      worker: { format: 'es' },
    }),
    transformIndexHtml: {
      order: 'pre',
      handler: (html) => ({
        html: html.replace('/src/main.ts', '/src/standalone/main.ts'),
        tags: HEAD.map((tag) => ({ ...tag, injectTo: 'head' })),
      }),
    },
    buildStart() {
      const id = 'src/standalone/service-worker.ts';
      this.emitFile({ type: 'chunk', id, fileName: SERVICE_WORKER });
      this.emitFile({ type: 'asset', fileName: MANIFEST, source: JSON.stringify(APP) });
      this.emitFile({ type: 'asset', fileName: RULES_LIST, source: '[]\n' });
      for (const file of earlierRulesets()) this.emitFile({ type: 'asset', ...file });
      for (const tag of translations()) {
        const source = messagesIn(join(ASSETS, 'text', tag));
        this.emitFile({ type: 'asset', fileName: `text/${tag}/engine.ftl`, source });
      }
    },
    writeBundle({ dir }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith('index.html'));
      if (!dir || !entry) this.error('The build has no folder, or no script for index.html.');
      listForOffline(dir, entry.fileName);
    },
  };
}
