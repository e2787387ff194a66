import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Ships each Fontsource family's licence beside the page, as the Open Font License asks. */
export function fontLicences(families: string[]): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: 'font-licences',
    generateBundle() {
      for (const family of families) {
        this.emitFile({
          type: 'asset',
          fileName: `licences/${family}.txt`,
          source: readFileSync(require.resolve(`@fontsource/${family}/LICENSE`)),
        });
      }
    },
  };
}
