import { test } from '../e2e/fixtures';
import { ms, percentile, record } from './figures';
import { installProbe } from './probe';

const LOADS = 10;

test('start', async ({ browser, game, viewport }) => {
  const times: number[] = [];
  const wholeTimes: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    // A new context has an empty cache.
    const page = await browser.newPage({ viewport, reducedMotion: 'no-preference' });
    await page.addInitScript(
      `(${installProbe})();
      window.titleShown = probe.painted('main[data-screen="title"] button');
      window.whole = probe.changed('main[aria-busy="false"]');`,
    );
    await page.goto(game.server.url);
    times.push(await page.evaluate<number>('titleShown'));
    wholeTimes.push(await page.evaluate<number>('whole'));
    await page.close();
  }
  record(`Title screen interactive, slowest of ${LOADS}`, ms(Math.max(...times)), '≤ 1,000 ms');
  record('Title screen interactive, median', ms(percentile(times, 50)));
  record('Every other screen loaded too, slowest', ms(Math.max(...wholeTimes)));
});
