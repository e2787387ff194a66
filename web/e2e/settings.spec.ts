import { expect, test } from './fixtures';
import { controls } from './fixtures/controls';

// Otherwise each load would turn the volumes down again.
test.use({ sound: true });

test('settings take effect at once and outlast a reload', async ({ page, game }) => {
  const { button } = controls(page);
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });
  const slider = (name: string) => page.getByRole('slider', { name });
  const textSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
  await page.goto(game.server.url);
  await button('Settings').click();
  const usual = await textSize();

  for (const name of ['4×', 'Full', '130%']) await radio(name).check();
  await slider('Music').fill('0');
  await slider('Effects').press('End');
  await expect.poll(textSize).toBeCloseTo(usual * 1.3);

  await page.reload();
  await button('Settings').click();
  for (const name of ['4×', 'Full', '130%']) await expect(radio(name)).toBeChecked();
  await expect(slider('Music')).toHaveAttribute('aria-valuetext', 'Off');
  await expect(slider('Effects')).toHaveAttribute('aria-valuetext', '100%');
});

test('motion follows the system until it is set', async ({ page, game }) => {
  await game.open();
  await page.keyboard.press(',');
  const animation = () =>
    page.getByRole('dialog').evaluate((it) => getComputedStyle(it).animationName);
  expect(await animation()).toBe('none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(animation).not.toBe('none');
  await page.getByRole('radio', { name: 'Reduced' }).check();
  await expect.poll(animation).toBe('none');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('radio', { name: 'Full' }).check();
  await expect.poll(animation).not.toBe('none');
});

test('a stored setting that makes no sense gives way to the default', async ({ page, game }) => {
  await page.addInitScript(() => localStorage.setItem('bonecrown.text-size', 'enormous'));
  await game.open();
  await page.keyboard.press(',');
  await expect(page.getByRole('radio', { name: '100%' })).toBeChecked();
});
