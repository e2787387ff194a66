import { test, type Browser } from '@playwright/test';

/** Adds a row to the table that is printed at the end. */
export function record(measure: string, result: string, target = ''): void {
  const description = JSON.stringify([measure, result, target]);
  test.info().annotations.push({ type: 'figure', description });
}

/** By nearest rank. */
export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((one, other) => one - other)[
    Math.ceil((samples.length * rank) / 100) - 1
  ];
}

export function ms(time: number): string {
  return `${time.toFixed(1)} ms`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(2)} MB`;
}

/** The processor time that all of the browser's processes have used, in milliseconds. */
export async function cpuTime(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return 1000 * processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
}
