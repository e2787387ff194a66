import puppeteer from 'puppeteer-core';
import { onPath } from './on-path.js';

export async function startFirefox() {
  const executablePath = onPath('firefox');
  if (!executablePath) throw new Error('Install Firefox.');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 720 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
