import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../e2e/fixtures';
import { controls } from '../e2e/fixtures/controls';
import type { Game } from '../e2e/fixtures/game';
import type { Command, View } from '../src/generated/protocol';

const FILE = join(import.meta.dirname, '../../docs/screenshot.jpg');
const MOST_BYTES = 400_000;
const MOST_RUNS = 20;
const FRAME_MS = 16;
/** How long after the blow lands the picture is taken. */
const SHUTTER_MS = 130;

/** Whether the game's own hint is about to land a handsome blow, early in a fight worth showing. */
function isPicturesque(view: View, hint: Command): boolean {
  if (view.screen !== 'combat' || hint.type !== 'score' || hint.parry) return false;
  const { enemies, dice, rank } = view.combat;
  const best = enemies[0].offers[0];
  return (
    rank !== 'common' &&
    enemies.every(({ hp }) => hp > 0) &&
    (view.run?.relics.length ?? 0) >= 4 &&
    dice.filter((die) => die?.element).length >= 2 &&
    best?.strike.score.damage >= 90 &&
    !best.strike.lethal
  );
}

/** Follows the hints under the shipped rules, in run after run. */
async function findMoment(game: Game): Promise<void> {
  for (let run = 1; run <= MOST_RUNS; run++) {
    let view = await game.newRun('alchemist', `screenshot ${run}`);
    while (view.screen !== 'run_over') {
      const { hint } = await game.request({ type: 'hint' });
      if (hint && isPicturesque(view, hint)) return;
      view = await game.send(hint ?? { type: 'abandon' });
    }
  }
  throw new Error(`No picturesque fight came up in ${MOST_RUNS} runs.`);
}

test.use({ viewport: { width: 1600, height: 900 } });

test('the README’s screenshot', async ({ page, game }) => {
  await findMoment(game);
  await page.clock.install({ time: 0 });
  await game.open('1×');
  await page.clock.pauseAt(3_600_000);
  await expect(controls(page).strike).toBeVisible();
  await page.keyboard.press('s');

  const damage = page.locator('[data-cues] [data-side="within"]', { hasText: '−' });
  while ((await damage.count()) === 0) await page.clock.runFor(3 * FRAME_MS);
  await page.clock.runFor(SHUTTER_MS);
  // The page's clock does not stop CSS, so the figure is wound back to its fullest.
  await damage.first().evaluate((figure) => {
    for (const animation of figure.getAnimations()) {
      animation.pause();
      animation.currentTime = 200;
    }
  });
  await page.screenshot({ path: FILE, quality: 88 });
  expect(statSync(FILE).size).toBeLessThan(MOST_BYTES);
});
