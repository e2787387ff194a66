import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import type { Plugin } from 'vite';

const MODULE = 'virtual:messages';
const TEXT = join(import.meta.dirname, '../text');

/** Every Fluent file in a language's folder as one text, without the notes to translators. */
export function messagesIn(folder: string): string {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  const texts = files.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
  return texts.join('\n').replace(/^#.*\r?\n/gm, '');
}

/** The languages that ship with the game, other than English. */
export function translations(): string[] {
  const folders = readdirSync(TEXT, { withFileTypes: true }).filter((it) => it.isDirectory());
  return folders.map(({ name }) => name).filter((tag) => tag !== 'en');
}

function nameOf(tag: string): unknown {
  const { body } = new FluentResource(messagesIn(join(TEXT, tag)));
  return body.find(({ id }) => id === 'language-name')?.value;
}

/** Builds English into the page, and writes each other language to a file of its own. */
export function messages(): Plugin {
  const fileOf = (tag: string): string => `text/${tag}/page.ftl`;
  return {
    name: 'messages',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      for (const name of readdirSync(join(TEXT, 'en'))) this.addWatchFile(join(TEXT, 'en', name));
      const shipped = ['en', ...translations()].map((tag) => ({ tag, name: nameOf(tag) }));
      return `
        export const english = ${JSON.stringify(messagesIn(join(TEXT, 'en')))};
        export const shipped = ${JSON.stringify(shipped)};`;
    },
    configureServer({ middlewares }) {
      for (const tag of translations()) {
        middlewares.use(`/${fileOf(tag)}`, (_, reply) => reply.end(messagesIn(join(TEXT, tag))));
      }
    },
    generateBundle() {
      for (const tag of translations()) {
        const source = messagesIn(join(TEXT, tag));
        this.emitFile({ type: 'asset', fileName: fileOf(tag), source });
      }
    },
  };
}
