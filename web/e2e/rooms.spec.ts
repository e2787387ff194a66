import { expect, openingWith, frozen, test } from './fixtures';
import { controls } from './fixtures/controls';

test.describe('in a shop', () => {
  test.use({ rules: openingWith(['shop'], { starting_gold: 1000 }) });

  test('a relic is bought for its price, and a relic is tempered', async ({ page, game }) => {
    const { button, buttonsOf, dialog } = controls(page);
    const view = await game.enterFirstRoom();
    const price = view.screen === 'shop' ? view.shop.wares[0].price : NaN;
    await game.open();

    await buttonsOf('Wares').first().click();
    await expect(button(/Sold$/)).toBeDisabled();
    expect((await game.look()).run?.gold).toBe(1000 - price);

    await button(/^Tempering/).click();
    await dialog.getByRole('button', { name: /^Adaptable/ }).click();
    await expect(button(/Sold$/)).toHaveCount(2);
    expect((await game.look()).run?.relics[0].level).toBeGreaterThan(1);
  });
});

test.describe('at a rest site', () => {
  test.use({ rules: openingWith(['rest']) });

  test('tempering shows what the relic becomes', async ({ page, game }) => {
    const { button, dialog } = controls(page);
    const relic = (await game.enterFirstRoom()).run?.relics[0];
    await game.open();
    await button(/^Temper/).click();
    await expect(dialog).toContainText(/\+[\d.]+ → \+[\d.]+ mult/);
    await dialog.getByRole('button', { name: relic?.name }).click();
    await game.expectScreen('map');
    expect((await game.look()).run?.relics[0].level).toBe(2);
  });
});

test.describe('with every relic slot full', () => {
  test.use({ rules: openingWith(['treasure'], { base_stats: { relic_slots: 1 } }) });

  test('a new relic replaces an old one only after asking', async ({ page, game }) => {
    const { button, dialog } = controls(page);
    const view = await game.enterFirstRoom();
    const choice =
      view.screen === 'reward' ? view.reward.relics.find(({ level }) => level === 1) : undefined;
    await game.open();

    await button(choice?.name ?? 'a new relic').click();
    await dialog.getByRole('button', { name: /^Adaptable/ }).click();
    expect((await game.look()).run?.relics[0].id).toBe('adaptable');
    await button('Replace').click();
    await game.expectScreen('map');
    expect((await game.look()).run?.relics.map(({ id }) => id)).toEqual([choice?.id]);
  });
});

test('the map shows every room of the act at once', async ({ page, game }) => {
  const map = (await game.newRun()).run?.map;
  await game.open();
  const rooms = controls(page).buttonsOf(`Map of ${frozen('game_config').acts[0].name}`);
  await expect(rooms).toHaveCount(map?.nodes.length ?? NaN);
  for (const room of await rooms.all()) await expect(room).toBeInViewport({ ratio: 0.99 });
});
