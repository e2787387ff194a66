import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** All that a Latin subset of a font can have. */
const LATIN = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code));

/** Drops each bundled font's hints, which are a third of it and which most screens ignore. */
export function unhintedFonts(): Plugin {
  return {
    name: 'unhinted-fonts',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;

        const options = { targetFormat: 'woff2', noHinting: true } as const;
        file.source = await subsetFont(Buffer.from(file.source), LATIN, options);
      }
    },
  };
}
