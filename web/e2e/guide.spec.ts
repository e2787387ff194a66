import type { Locator, Page } from '@playwright/test';
import { expect, facing, openingWith, frozen, test, withStats } from './fixtures';
import { controls } from './fixtures/controls';
import { alwaysDoing, withEntries } from './fixtures/fights';
import { keepToasts, toasts } from './fixtures/toasts';
import { painted } from './fixtures/tour';

test.use({ guide: true });

const note = (page: Page, name: string | RegExp) => page.getByRole('region', { name });
const against = (enemy: object, stats = {}) => ({
  ...facing(['crypt_spider']),
  ...withEntries('enemies', { crypt_spider: enemy }),
  ...withStats({ element_chance: 0, ...stats }),
});
const HARMLESS = alwaysDoing([{ do: 'block', amount: 1 }]);

/** The note is up, wholly in the window, and rings the control without covering it. */
async function expectPointing(page: Page, name: string, control: ReturnType<Page['locator']>) {
  await expect(note(page, name)).toBeInViewport({ ratio: 1 });
  // The ring follows its control after a delay.
  await expect(async () => {
    const [ring, box] = [
      await page.locator('[data-guide-ring]').boundingBox(),
      await control.boundingBox(),
    ];
    if (!ring || !box) throw new Error(`${name} points at nothing.`);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    expect([
      x > ring.x,
      x < ring.x + ring.width,
      y > ring.y,
      y < ring.y + ring.height,
    ]).not.toContain(false);
  }).toPass({ timeout: 20_000 });
  await control.click({ trial: true });
}

test.describe('the first fight', () => {
  test.use({ rules: against(HARMLESS) });

  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 844 },
  ]) {
    test(`teaches a turn by what the player does, at ${viewport.width} wide`, async ({
      page,
      game,
    }) => {
      const { dice, hands, reroll, strike, button } = controls(page);
      await page.setViewportSize(viewport);
      await game.enterFirstRoom();
      await game.open();

      await expectPointing(page, 'Lesson: Hold dice', dice.first());
      await dice.first().click();
      await expectPointing(page, 'Lesson: Read the odds', button(/^Reroll: /));
      await button('Got it').click();
      await expectPointing(page, 'Lesson: Reroll', reroll);
      await reroll.click();
      await expectPointing(page, 'Lesson: Pick a hand', hands.first());
      const [best] = (await game.combat()).enemies[0].offers;
      await expect(note(page, /^Lesson/)).toContainText(
        `${best.name} has ${best.strike.score.chips} chips`,
      );
      await hands.first().click();
      await expectPointing(page, 'Lesson: Spare dice block', hands.first());
      await button('Got it').click();
      await expectPointing(page, 'Lesson: Read the enemy', button(/^Intent/));
      await expect(page.getByRole('log')).toContainText('attacks in 9 turns');
      await page.keyboard.press('g');
      await expectPointing(page, 'Lesson: Strike', strike);
      await strike.click();
      await expect(note(page, /^Tip/)).toBeVisible();
      await expect(note(page, /^Lesson/)).toBeHidden();
    });
  }

  test('gives every archetype a sum that comes out', async ({ page, game }) => {
    await page.addInitScript(() => localStorage.setItem('bonecrown.learned', 'hold odds reroll'));
    for (const { id } of frozen('archetypes').entries) {
      await game.enterFirstRoom(id);
      await game.open();
      const text = await note(page, 'Lesson: Pick a hand').innerText();
      const [, sum, damage] = / has (.*), and deals (\d+)/.exec(text) ?? [];
      const factors = sum.split('×').map((factor) => Number.parseFloat(factor));
      const product = factors.reduce((one, other) => one * other);
      expect(Math.floor(product + 1e-9), text).toBe(Number(damage));
      await game.send({ type: 'abandon' });
    }
  });

  test('waits for a player who strikes at once', async ({ page, game }) => {
    await game.enterFirstRoom();
    await game.open();
    await controls(page).strike.click();
    await expect(note(page, 'Fight, turn 2')).toBeVisible();
    await expect(note(page, 'Lesson: Hold dice')).toBeVisible();
  });

  test('can be skipped for good, and replayed from the settings', async ({ page, game }) => {
    const { button } = controls(page);
    await game.enterFirstRoom();
    await game.open();
    await button('Skip lesson').click();
    await page.reload();
    await expect(note(page, /^Tip/)).toBeVisible();

    await page.keyboard.press(',');
    await button('Replay the lesson').click();
    await button('Done').click();
    await expect(note(page, 'Lesson: Hold dice')).toBeVisible();
  });
});

test.describe('against a pack', () => {
  test.use({ rules: facing(['crypt_spider', 'wailing_shade', 'marrow_ghoul']) });

  test('neither the lesson nor a toast covers an enemy, an intent or Hint', async ({
    page,
    game,
  }) => {
    await keepToasts(page);
    await game.enterFirstRoom();
    await game.open();
    await page.keyboard.press('n');
    await expect(toasts(page)).toHaveCount(1);
    const boxesOf = (found: Locator) =>
      found.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

    async function overlaps() {
      const notes = await boxesOf(note(page, /^Lesson/).or(toasts(page)));
      const kept = await boxesOf(controls(page).button(/^(Target|Intent|Hint)/));
      return kept.filter((box) =>
        notes.some(
          ({ left, top, right, bottom }) =>
            left < box.right && right > box.left && top < box.bottom && bottom > box.top,
        ),
      );
    }

    for (const [width, height] of [
      [1280, 720],
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await painted(page);
      await expect(note(page, /^Lesson/)).toBeInViewport({ ratio: 1 });
      await expect.poll(overlaps).toEqual([]);
    }
  });
});

test.describe('against a heavy blow', () => {
  test.use({ rules: against({ base: { hp: 9000, damage: 60, turn_limit: 2, gold: 1 } }) });

  test('the lesson teaches Parry', async ({ page, game }) => {
    const { parry } = controls(page);
    await page.addInitScript(() =>
      localStorage.setItem('bonecrown.learned', 'hold odds reroll hand spare intent strike'),
    );
    await game.enterFirstRoom();
    await game.playUntil((view) => view.screen === 'combat' && view.combat.incoming > 0);
    await game.open();
    await expectPointing(page, 'Lesson: Parry', parry);
    await page.keyboard.press('p');
    await expect(note(page, /^Lesson/)).toBeHidden();
  });
});

test.describe('against interference', () => {
  test.use({ rules: against(alwaysDoing([{ do: { interfere: 'hex' } }])) });

  test('a tip points at the die, once', async ({ page, game }) => {
    const { button, strike } = controls(page);
    await game.enterFirstRoom();
    await game.open();
    await button('Skip lesson').click();
    await strike.click();
    await expectPointing(page, 'Tip: Hex', button(/^Die \d.*Hex/));
    await strike.click();
    await expect(note(page, 'Fight, turn 3')).toBeVisible();
    await expect(note(page, 'Tip: Hex')).toBeHidden();
  });
});

test.describe('outside a fight', () => {
  test.use({ rules: openingWith(['shop', 'shop']) });

  test('a tip goes when the player moves on, and does not come back', async ({ page, game }) => {
    const { doors, button } = controls(page);
    await game.newRun();
    await game.open();
    await expectPointing(page, 'Tip: Choose a path', doors.first());
    await doors.first().click();
    await expect(note(page, 'Tip: A shop')).toBeVisible();
    await button(/^Leave/).click();
    await doors.first().click();
    await game.expectScreen('shop');
    await game.settled();
    await expect(note(page, /^Tip/)).toBeHidden();
  });
});
