/** The oldest browsers that the page works in. The build and a test both hold it to them. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' };

/** The same, as Vite names them. */
export const BUILD_TARGET = [
  ...Object.entries(OLDEST_BROWSERS).map(([browser, version]) => browser + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
