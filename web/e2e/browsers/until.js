import { setTimeout as sleep } from 'node:timers/promises';

/** It only catches a hang. */
const LIMIT_MS = 40_000;
const POLL_MS = 50;

/** Waits for `look` to give something, and returns that. */
export async function until(what, look) {
  const deadline = Date.now() + LIMIT_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
