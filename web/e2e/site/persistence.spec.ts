import { expect, INVINCIBLE, test } from '../fixtures';
import { controls } from '../fixtures/controls';
import { button } from '../fixtures/journey';
import { keepToasts, toasts } from '../fixtures/toasts';

test.use({ rules: INVINCIBLE });

test('a browser that will not keep the saves is warned of, and the export is offered', async ({
  game,
  page,
}) => {
  await keepToasts(page);
  await page.addInitScript(() => {
    localStorage.removeItem('bonecrown.warned-of-persistence');
    navigator.storage.persist = async () => false;
  });
  await game.newRun();
  await game.playUntil(({ screen }) => screen === 'reward');
  await game.open();
  await button(page, /^(Go on|Continue|Leave|Skip)/).click();
  await expect(toasts(page)).toContainText([/may delete your saves.*install the game/s]);

  await game.send({ type: 'abandon' });
  await game.send({ type: 'to_title' });
  await game.open();
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const daily = await button(page, /^Daily run/).boundingBox();
    const warning = await button(page, 'Saves at risk').boundingBox();
    expect(warning.y).toBeGreaterThanOrEqual(daily.y + daily.height);
  }
  await button(page, 'Saves at risk').click();
  await expect(controls(page).dialog).toContainText('seven days');
  await expect(button(page, 'Export')).toBeVisible();
});
