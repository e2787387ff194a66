import type { Page } from '@playwright/test';
import { expect, INVINCIBLE, openingWith, test } from './fixtures';
import { controls } from './fixtures/controls';
import { setOutWith } from './fixtures/fights';
import type { Game } from './fixtures/game';
import { plugInGamepad } from './fixtures/gamepad';
import { button, editSavedRun, reachThroneRoomDoor } from './fixtures/journey';
import { crowned, growth } from './fixtures/rules';

const UNBEATABLE = { damage_dealt: 1000, damage_taken: 0 };

async function relicIds(game: Game) {
  return (await game.look()).run?.relics.map(({ id }) => id);
}

async function winFirstFight(game: Game) {
  await game.newRun();
  const view = await game.playUntil(({ screen }) => screen === 'reward');
  if (view.screen !== 'reward') throw new Error('The fight was not won.');
  return view.reward;
}

test.describe('after a common fight', () => {
  test.use({ rules: { ...INVINCIBLE, ...openingWith(['fight', 'fight'], growth(UNBEATABLE)) } });

  test('one of three upgrades is taken, and the chart shows its level', async ({ page, game }) => {
    const { buttonsOf, dialog } = controls(page);
    const [, offer] = (await winFirstFight(game)).upgrades;
    const name = offer.kind === 'level' ? offer.level.name : 'a hand level';
    await game.open();
    await expect(buttonsOf('Upgrades on offer')).toHaveCount(3);

    await page.keyboard.press('2');
    await game.expectScreen('map');
    await page.keyboard.press('.');
    const levels = dialog.getByRole('list', { name: 'Hand levels' });
    await expect(levels).toContainText(`${name} 1`);
    await expect(levels).toContainText('1 of 6 levels');
    await button(dialog, 'Close').click();
    await page.keyboard.press('a');
    await expect(dialog.getByText(/L1: \+10\s+\+1/).first()).toBeVisible();
  });

  test('the upgrades can be passed by', async ({ page, game }) => {
    await winFirstFight(game);
    await game.open();
    await button(page, 'Pass them by').click();
    await game.expectScreen('map');
    expect((await game.look()).run?.levels.map(({ level }) => level)).toEqual([0, 0, 0, 0, 0]);
  });

  test('levels show beside the hands, and in the run report', async ({ page, game }) => {
    await game.newRun();
    const view = await game.playUntil(
      (now) => now.screen === 'combat' && (now.combat.enemies[0].offers[0]?.level ?? 0) > 0,
    );
    const [best] = view.screen === 'combat' ? view.combat.enemies[0].offers : [];
    await game.open();
    await expect(controls(page).hands.first()).toContainText(`${best.name} L${best.level}`);

    await game.send({ type: 'score', hand: best.hand, target: 0, parry: false });
    await game.send({ type: 'abandon' });
    await game.open();
    const added = page.getByRole('region', { name: 'What each part of the build added' });
    await expect(
      added
        .getByRole('listitem')
        .filter({ hasText: /, level \d/ })
        .first(),
    ).toContainText(/\+[\d.,]+\w? damage/);
  });
});

test.describe('in a shop that trades', () => {
  test.use({ rules: openingWith(['shop'], { ...growth(), starting_gold: 50 }) });

  test('a relic is sold only after asking', async ({ page, game }) => {
    const { dialog } = controls(page);
    await setOutWith(game, ['adaptable', 'knucklebone']);
    const view = await game.playUntil(({ screen }) => screen === 'shop');
    const price = view.run?.relics[1].sale_price ?? NaN;
    await game.open();

    await button(page, 'Sell').click();
    await dialog.getByRole('button', { name: /^Knucklebone/ }).click();
    await expect(dialog).toContainText(`Sell Knucklebone for ${price} gold?`);
    expect(await relicIds(game)).toHaveLength(2);
    await button(dialog, 'Sell').click();
    await expect.poll(() => relicIds(game)).toEqual(['adaptable']);
    expect((await game.look()).run?.gold).toBe(50 + price);
  });

  test('restocking changes the wares, and costs more each time', async ({ page, game }) => {
    const wares = page.getByRole('group', { name: 'Wares' });
    await game.enterFirstRoom();
    await game.open();
    const before = await wares.innerText();

    await button(page, 'Restock for 20').click();
    await expect(button(page, 'Restock for 40')).toBeDisabled();
    expect(await wares.innerText()).not.toBe(before);
    expect((await game.look()).run?.gold).toBe(30);
  });
});

test.describe('with a free restock', () => {
  test.use({ rules: openingWith(['shop'], growth({ free_restocks: 1 })) });

  test('the first is marked as free, and the next has its price', async ({ page, game }) => {
    await game.enterFirstRoom();
    await game.open();
    await button(page, 'Restock for free').click();
    await expect(button(page, 'Restock for 20')).toBeVisible();
  });
});

test.describe('with more Parries than the maximum', () => {
  test.use({ rules: openingWith(['rest'], growth({ parries: 2 })) });

  test('a rest site counts them all', async ({ page, game }) => {
    await game.enterFirstRoom();
    await editSavedRun(game, { 'hero.parries': 4 });
    await game.open();
    await expect(button(page, /^Drill/)).toContainText('You have 4 of 4');
  });
});

test('the run report names the relics that have no figure', async ({ page, game }) => {
  await setOutWith(game, ['loaded_dice', 'sharpened_edge', 'phoenix_feather']);
  await game.playUntil(({ screen }) => screen === 'reward');
  await game.send({ type: 'abandon' });
  await game.open();
  await expect(page.getByText(/have no figure:/)).toContainText('Phoenix Feather');
});

test.describe('relics are moved', () => {
  test.use({ rules: openingWith(['fight'], growth()) });

  const HELD = ['adaptable', 'knucklebone', 'prism'];
  const shelved = (page: Page, name: string) =>
    button(page.getByRole('list', { name: /^Relics, / }), name);

  test.beforeEach(({ game }) => setOutWith(game, HELD));

  test('by dragging', async ({ page, game }) => {
    await game.open();
    await shelved(page, 'Adaptable').dragTo(shelved(page, 'Prism'));
    await expect.poll(() => relicIds(game)).toEqual(['knucklebone', 'prism', 'adaptable']);
  });

  test('by Shift and an arrow key, which keeps the focus', async ({ page, game }) => {
    await game.open();
    await shelved(page, 'Prism').press('Shift+ArrowLeft');
    await expect.poll(() => relicIds(game)).toEqual(['adaptable', 'prism', 'knucklebone']);
    await expect(shelved(page, 'Prism')).toBeFocused();
  });

  test('by a gamepad, in the build', async ({ page, game }) => {
    const pad = await plugInGamepad(page);
    await game.open();
    await pad.press('Start');
    await pad.steerTo(button(controls(page).dialog, 'Your build'));
    await pad.press('A');
    await expect(button(page, 'Close')).toBeFocused();
    await pad.press('Right');
    await pad.steerTo(button(page, 'Move Knucklebone right'));
    await pad.press('A');
    await expect.poll(() => relicIds(game)).toEqual(['adaptable', 'prism', 'knucklebone']);
  });

  test('only between fights', async ({ page, game }) => {
    await game.playUntil(({ screen }) => screen === 'combat');
    await game.open();
    await page.keyboard.press('.');
    await expect(controls(page).dialog).toContainText('Relics can be moved between fights.');
    await expect(button(page, /^Move /)).toHaveCount(0);
  });
});

test.describe('against a crowned Curse', () => {
  test.use({ rules: { ...INVINCIBLE, ...crowned(30) } });

  test('a hand shows and deals only what the crown lets through', async ({ page, game }) => {
    const { hands, strike } = controls(page);
    await reachThroneRoomDoor(game);
    await game.playUntil(({ screen }) => screen === 'combat');
    const [curse] = (await game.combat()).enemies;
    await game.open();

    await expect(hands.first()).toHaveAccessibleName(/: 30 damage, [1-9][\d,]* block/);
    await expect(strike).toHaveAccessibleName(/^Strike 30\b/);
    await strike.click();
    await game.settled();
    expect((await game.combat()).enemies[0].hp).toBe(curse.hp - 30);
    await page.keyboard.press('j');
    await expect(controls(page).dialog).toContainText('The crown lets 30 through.');
  });
});
