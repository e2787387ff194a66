import { expect, type Page } from '@playwright/test';
import { axeViolations } from '../fixtures/axe';
import { controls } from '../fixtures/controls';
import { button } from '../fixtures/journey';
import { enterFight, expectHalt, expectTurn, records, strike, test } from './visit';

const expectGivenWay = (page: Page) => expectHalt(page, /open in another tab/);
const overPlainHttp = (url: string) => url.replace('127.0.0.1', 'plain.test');

async function openTwice(page: Page, url: string) {
  await page.goto(url);
  await enterFight(page);
  const second = await page.context().newPage();
  await second.goto(url);
  return second;
}

test('a second tab waits, and the game can be moved to it and back', async ({ page, host }) => {
  const second = await openTwice(page, host.url);
  await expectGivenWay(second);
  expect(await axeViolations(second)).toEqual([]);
  await strike(page, 2);

  await button(second, 'Play here').click();
  await expectGivenWay(page);
  await expectTurn(second, 2);
  await strike(second, 3);

  await second.close();
  await button(page, 'Play here').click();
  await expectTurn(page, 3);
});

test('over plain http, which has no locks, the newest tab plays', async ({ page, host }) => {
  const second = await openTwice(page, overPlainHttp(host.url));
  expect(await second.evaluate(() => 'locks' in navigator)).toBe(false);
  await expectGivenWay(page);
  await strike(second, 2);

  await button(page, 'Play here').click();
  await expectGivenWay(second);
  await expectTurn(page, 2);
});

test('a tab that never heard of another still cannot undo its moves', async ({ page, host }) => {
  await page.context().addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const second = await openTwice(page, overPlainHttp(host.url));
  await strike(second, 2);
  const saved = await records(second);

  await controls(page).reroll.click();
  await expectGivenWay(page);
  expect(await records(second)).toEqual(saved);
  await strike(second, 3);
});
