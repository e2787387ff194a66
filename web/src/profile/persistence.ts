import { Persisted } from '../util/persisted.svelte';

/** Whether the browser has refused to keep the static site's saves for good. */
export const isPersistenceRefused = new Persisted('persistence-refused', [false, true]);

/** Some browsers put the question to the player. Plain http has no `navigator.storage`. */
export async function askToPersist(): Promise<void> {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  isPersistenceRefused.current = !isGranted;
}
