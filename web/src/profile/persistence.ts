import { Persisted } from '../util/persisted.svelte';

/** Whether the browser has refused to keep the static site's saves for good. */
export const isPersistenceRefused = new Persisted('persistence-refused', [false, true]);

export const PERSISTENCE_RISK = 'This browser may delete your saves';
export const PERSISTENCE_ADVICE =
  'Safari does so after seven days away. Export your profile from the settings, or install the game: ' +
  'choose Add to Home Screen or Install in the browser’s menu, and import the profile there.';

/** Some browsers put the question to the player. Plain http has no `navigator.storage`. */
export async function askToPersist(): Promise<void> {
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  isPersistenceRefused.current = !isGranted;
}
