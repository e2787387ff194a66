import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/fixtures';
import type { Game } from '../e2e/fixtures/game';
import type { View } from '../src/generated/protocol';

const FILE = join(import.meta.dirname, '../../docs/screenshot.jpg');
const SHIPPED_RULES = join(import.meta.dirname, '../../assets/data');
const MOST_BYTES = 400_000;
const MOST_RUNS = 40;
const LEAST_DAMAGE = 200;

/** A healthy hero with a full build and a strong, elemental hand, who faces a boss and can still reroll. */
function isPicturesque(view: View): boolean {
  if (view.screen !== 'combat' || !view.run) return false;
  const { enemies, combo, rank, rerolls_left } = view.combat;
  const offers = enemies[0].offers;
  return (
    rank === 'boss' &&
    enemies.every(({ hp, max_hp }) => hp > max_hp / 3) &&
    view.run.relics.length >= 7 &&
    view.run.hp > view.run.max_hp / 3 &&
    rerolls_left > 0 &&
    combo !== null &&
    offers.length >= 4 &&
    offers.length <= 6 &&
    offers[0].level > 0 &&
    offers[0].strike.score.damage >= LEAST_DAMAGE &&
    !offers[0].strike.lethal
  );
}

/** Follows the hints under the shipped rules, in run after run. */
async function findMoment(game: Game): Promise<void> {
  for (let run = 1; run <= MOST_RUNS; run++) {
    let view = await game.newRun('alchemist', `screenshot ${run}`);
    while (view.screen !== 'run_over') {
      if (isPicturesque(view)) return;
      const { hint } = await game.request({ type: 'hint' });
      view = await game.send(hint ?? { type: 'abandon' });
    }
  }
  throw new Error(`No picturesque fight came up in ${MOST_RUNS} runs.`);
}

test.use({ viewport: { width: 1600, height: 900 } });

test('the README’s screenshot', async ({ page, game }) => {
  await game.restart(() => cpSync(SHIPPED_RULES, game.server.rulesDir, { recursive: true }));
  await findMoment(game);
  await game.open('1×');
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText('Reroll:');
  // The scenery is painted, and the enemies arrive, after the first frame.
  await page.waitForTimeout(2000);
  await page.screenshot({ path: FILE, quality: 88 });
  expect(statSync(FILE).size).toBeLessThan(MOST_BYTES);
});
