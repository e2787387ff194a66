import { expect, test, withStats } from '../e2e/fixtures';
import { reachPrompt } from '../e2e/fixtures/journey';
import { playCycle } from './autoplay';
import { record } from './figures';
import { weigh } from './heap';

const CYCLES = Number(process.env.BENCH_CYCLES ?? 10);
/** Time for the last cues and toasts to leave the page. */
const QUIET_MS = 4500;

test.use({
  // Enough to fell anything in the tenth Cycle with one hand.
  rules: withStats({ damage_dealt: 1_000_000, damage_taken: 0 }),
  // A quarter of the pixels to draw.
  deviceScaleFactor: 0.5,
});

test('memory', async ({ page, game }) => {
  await reachPrompt(game);
  await game.send({ type: 'continue_endless' });
  await game.open();
  const tools = await page.context().newCDPSession(page);

  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    const keys = await page.evaluate(playCycle);
    expect((await game.look()).run?.cycle).toBe(cycle);
    await page.waitForTimeout(QUIET_MS);
    const weight = await weigh(page, tools);
    record(`Page memory after Cycle ${cycle}, of ${keys} keys`, weight, 'flat');
    process.stdout.write(`Cycle ${cycle} of ${CYCLES}: ${weight}\n`);
  }
});
