// One tab plays at a time. This is for the player's sake; `saves.ts` is what keeps the saves whole.

const NAME = 'bonecrown';
/** For a page that is being reloaded to let go. */
const PATIENCE_MS = 1000;

/** Resolves to whether this tab has the seat. `onlost` is called if another takes it later. */
export function takeSeat(onlost: () => void): Promise<boolean> {
  return navigator.locks ? takeLock(onlost) : announce(onlost);
}

/** Turns the other tab out, so that the seat is free once this one has reloaded. */
export async function freeSeat(): Promise<void> {
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
}

function takeLock(onlost: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let isSeated = false;
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    const held = navigator.locks.request(NAME, { signal: patience.signal }, () => {
      clearTimeout(timer);
      isSeated = true;
      resolve(true);
      return new Promise(() => {});
    });
    held.catch(() => {
      if (isSeated) onlost();
      // A browser that blocks storage refuses locks too, and that is for the saves to explain.
      else resolve(!patience.signal.aborted);
    });
  });
}

/** Plain http has no locks. There the newest tab plays, and tells the others. */
async function announce(onlost: () => void): Promise<boolean> {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = onlost;
  channel.postMessage('taken');
  return true;
}
