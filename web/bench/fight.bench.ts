import { test } from '../e2e/fixtures';
import { BUSIEST, BUSY_RELICS, enterFightWith } from '../e2e/fixtures/fights';
import type { CombatView } from '../src/generated/protocol';
import { cpuTime, ms, percentile, record } from './figures';
import { installProbe, playedOut } from './probe';

const TURNS = Number(process.env.BENCH_TURNS ?? 8);
/** Time for the last effects to fade, as they would while a player thinks. */
const PAUSE_MS = 300;
const DICE = '[data-spot="tray"]';

const HANDS = '[data-spot="hands"]';

/** A key that would change something now, with the part of the screen that answers it. */
function* keysFor({ enemies, rerolls_left, dice, locked }: CombatView) {
  if (enemies.every(({ offers }) => offers.length > 1)) yield ['ArrowDown', HANDS];
  if (rerolls_left > 0) {
    const free = dice.findIndex((die, position) => die && !locked.includes(position));
    yield [String(free + 1), DICE];
    yield ['r', DICE];
  }
  yield ['s', DICE];
}

test.use({ rules: BUSIEST });

test.beforeEach(async ({ page, game }) => {
  await enterFightWith(game, BUSY_RELICS);
  // Statuses and interference need a turn or two to pile up.
  await game.playUntil((view) => view.screen === 'combat' && view.combat.turn === 3);
  await page.addInitScript(installProbe);
  await game.open('1×');
  await page.waitForTimeout(1000);
});

test('frames', async ({ page, browser }) => {
  const cpuBefore = await cpuTime(browser);
  const stop = await page.evaluateHandle(() => probe.timeFrames());
  for (let turn = 0; turn < TURNS; turn++) {
    for (const key of ['r', 's']) {
      await page.keyboard.press(key);
      // After another key, the page is not held busy against haste, so no idle frames are counted.
      await page.keyboard.press('Shift');
      await page.evaluate(playedOut);
    }
  }
  const gaps = await stop.evaluate((stopTiming) => stopTiming());
  const cpu = (await cpuTime(browser)) - cpuBefore;

  record(
    `Frame time in the busiest fight, p95 of ${gaps.length}`,
    ms(percentile(gaps, 95)),
    '≤ 20 ms',
  );
  record('Frame time, p99', ms(percentile(gaps, 99)));
  record(
    'Frames over 20 ms',
    `${((100 * gaps.filter((gap) => gap > 20).length) / gaps.length).toFixed(1)}%`,
  );
  record('Processor time a frame, all processes', ms(cpu / gaps.length));
});

test('input', async ({ page, game }) => {
  const delays: number[] = [];
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    for (const [key, part] of keysFor(await game.combat())) {
      const answer = await page.evaluateHandle((part) => ({ at: probe.painted(part) }), part);
      await page.keyboard.press(key);
      delays.push(await answer.evaluate(async ({ at }) => (await at) - probe.pressedAt));
      await page.evaluate(playedOut);
      await page.waitForTimeout(PAUSE_MS);
    }
  }
  record(`Key to painted response, p95 of ${delays.length}`, ms(percentile(delays, 95)), '< 50 ms');
  record('Key to painted response, median', ms(percentile(delays, 50)));
});
