// One tab plays at a time. This lock is only a convenience: `saves.ts` is what protects the saves.

const NAME = 'bonecrown';
/** Gives a page that is being reloaded time to release the lock. */
const RETRIES_MS = [50, 150, 300, 500];

/** Resolves to whether this tab has the lock. `onlost` is called if another takes it later. */
export function acquireTabLock(onlost: () => void): Promise<boolean> {
  return navigator.locks ? takeLock(onlost) : announce(onlost);
}

/** Takes the lock from the other tab and releases it, so that this one gets it after a reload. */
export async function stealTabLock(): Promise<void> {
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
}

async function takeLock(onlost: () => void): Promise<boolean> {
  for (const wait of RETRIES_MS) {
    if (await tryLock(onlost)) return true;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return tryLock(onlost);
}

/** Asks with no time limit, so that a slow device is not taken for a second tab. */
function tryLock(onlost: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let hasLock = false;
    const held = navigator.locks.request(NAME, { ifAvailable: true }, (lock) => {
      hasLock = lock !== null;
      resolve(hasLock);
      return hasLock ? new Promise(() => {}) : null;
    });
    // A browser that blocks storage refuses locks too, and opening the saves reports that.
    held.catch(() => (hasLock ? onlost() : resolve(true)));
  });
}

/** Plain http has no locks. There the newest tab plays, and tells the others. */
async function announce(onlost: () => void): Promise<boolean> {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onlost;
  channel.postMessage('taken');
  return true;
}
