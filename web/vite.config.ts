import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { gameIcons } from './plugins/game-icons.ts';
import { fontLicences } from './plugins/font-licences.ts';
import { messages } from './plugins/messages.ts';
import { BUILD_TARGET } from './plugins/oldest-browsers.ts';
import { standalone } from './plugins/standalone.ts';

import { unhintedFonts } from './plugins/unhinted-fonts.ts';

/** Where `npm run dev` finds a running `bonecrown play`. */
const gameAddress = process.env.BONECROWN_URL ?? 'http://127.0.0.1:7666';
/** Set by `cargo xtask web`, to build the static site in place of the program's page. */
const engineDir = process.env.BONECROWN_ENGINE;

export default defineConfig({
  base: './',
  plugins: [
    svelte(),
    messages(),
    gameIcons({
      early: ['src/art/ui-icons.json', 'src/art/hero-icons.json'],
      late: ['src/generated/content-icons.json'],
    }),
    fontLicences(['cinzel', 'alegreya-sans']),
    engineDir ? [standalone(engineDir), unhintedFonts()] : null,
  ],
  build: {
    target: BUILD_TARGET,
    // The server's Content-Security-Policy refuses inlined fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
  },
  server: {
    // The game refuses a foreign Host or Origin, so the proxy presents the game's own.
    proxy: {
      '/api': { target: gameAddress, changeOrigin: true, headers: { origin: gameAddress } },
    },
  },
});
