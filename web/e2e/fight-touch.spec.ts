import { expect, test } from './fixtures';
import { controls } from './fixtures/controls';
import { BUSIEST, BUSY_RELICS, enterFightWith } from './fixtures/fights';

const FINGER = 44;

test.use({ rules: BUSIEST, viewport: { width: 390, height: 844 }, hasTouch: true });

test.beforeEach(async ({ game }) => {
  await enterFightWith(game, BUSY_RELICS);
  await game.playUntil((view) => view.screen === 'combat' && view.combat.turn === 3);
});

for (const textSize of ['1', '1.3']) {
  test(`a finger can reach all of the busiest fight, at text size ${textSize}`, async ({
    page,
    game,
  }) => {
    await page.addInitScript((size) => localStorage.setItem('bonecrown.text-size', size), textSize);
    await game.open();
    await expect(controls(page).dice).toHaveCount(8);
    // The odds arrive after the fight is drawn, and bring buttons of their own.
    await expect(page.getByRole('group', { name: 'Odds' })).toContainText('Reroll:');

    const buttons = page.getByRole('button');
    const faults = () =>
      buttons.evaluateAll(
        (all, finger) =>
          all.flatMap((button) => {
            if (button.closest('[data-spot="hands"]')) button.scrollIntoView({ block: 'nearest' });
            const { x, y, width, height } = button.getBoundingClientRect();
            const isOnTop = button.contains(
              document.elementFromPoint(x + width / 2, y + height / 2),
            );
            const isFit = isOnTop && Math.min(width, height) >= finger;
            return isFit ? [] : `${button.ariaLabel ?? button.textContent}: ${width}×${height}`;
          }),
        FINGER,
      );
    await expect.poll(faults).toEqual([]);
  });
}

test('one tap on an enemy’s plate explains all of its statuses', async ({ page, game }) => {
  const { enemies } = await game.combat();
  const priest = enemies.find(({ id }) => id === 'embalmed_priest');
  await game.open();
  await controls(page)
    .button(new RegExp(`^${priest?.name}\\.`))
    .tap();

  expect(priest?.statuses.length).toBeGreaterThan(1);
  for (const { name, stacks } of priest?.statuses ?? []) {
    await expect(page.getByRole('tooltip')).toContainText(`${name} ${stacks}:`);
  }
});
