// A new version is fetched in the background, and takes over only as the page starts: never under
// a page that may still need the old one's files.
import { icons } from '../art/icons';
import { t } from '../text/messages';
import { toasts } from '../ui/toasts.svelte';

const SCOPE = new URL('.', location.href).href;
const TAKE_OVER_MS = 5000;

/** Absent on plain http; some browsers throw instead when storage is blocked. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** If a new version is waiting, reloads the page into it. */
export async function takeUpdate(): Promise<void> {
  const workers = serviceWorkers();
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (!workers?.controller || registration?.scope !== SCOPE || !registration.waiting) return;
  workers.addEventListener('controllerchange', () => location.reload());
  registration.waiting.postMessage('take over');
  await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS));
}

/** Has the language's files kept too. It waits until there is a service worker to ask. */
export async function keepLanguage(tag: string): Promise<void> {
  const registration = await serviceWorkers()?.ready;
  for (const worker of [registration?.active, registration?.waiting]) {
    worker?.postMessage({ keepLanguage: tag });
  }
}

export async function keepForOffline(): Promise<void> {
  const workers = serviceWorkers();
  const registration = await workers?.register('service-worker.js').catch(() => undefined);
  if (!registration?.active) return;

  function announce(worker: ServiceWorker | null): void {
    worker?.addEventListener('statechange', () => {
      if (worker.state !== 'installed') return;
      const text = t('standalone-update-text');
      toasts.show({ title: t('standalone-update'), text, icon: icons.crown });
    });
  }
  announce(registration.installing);
  registration.addEventListener('updatefound', () => announce(registration.installing));
}
