import type { CDPSession, Page } from '@playwright/test';
import { INVINCIBLE, test } from '../e2e/fixtures';
import type { Game } from '../e2e/fixtures/game';
import { reachPrompt } from '../e2e/fixtures/journey';
import type { View } from '../src/generated/protocol';
import { record } from './figures';
import { playedOut } from './probe';

const CYCLES = Number(process.env.BENCH_CYCLES ?? 10);
/** Time for the last cues and toasts to leave the page. */
const QUIET_MS = 8000;

/** Doors and fights are played in the page. Other choices go by the protocol, and are then shown. */
async function takeStep(page: Page, game: Game, view: View): Promise<View> {
  if (view.screen === 'map' || view.screen === 'combat') {
    if (await page.locator('dialog:modal').count()) await page.keyboard.press('Escape');
    await page.keyboard.press(view.screen === 'map' ? '1' : 's');
    await page.evaluate(playedOut);
    return game.look();
  }
  const next = await game.playUntil((later) => JSON.stringify(later) !== JSON.stringify(view));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.waitForFunction(
    (screen) => document.querySelector('main')?.dataset.screen === screen,
    next.screen,
  );
  return next;
}

async function weigh(tools: CDPSession): Promise<string> {
  await tools.send('HeapProfiler.collectGarbage');
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await tools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  return `${(usedSize / 1e6).toFixed(2)} MB heap, ${nodes} nodes, ${jsEventListeners} listeners`;
}

test.use({ rules: INVINCIBLE });

test('memory', async ({ page, game }) => {
  await reachPrompt(game);
  let view = await game.send({ type: 'continue_endless' });
  await game.open('4×');
  const tools = await page.context().newCDPSession(page);

  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    do view = await takeStep(page, game, view);
    while (view.screen !== 'cycle_complete');
    await page.waitForTimeout(QUIET_MS);
    record(`Page memory after Cycle ${cycle}`, await weigh(tools), 'flat');
  }
});
