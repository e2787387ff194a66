/// <reference lib="webworker" />
// Keeps one whole version of the site, and serves the page from it.
import { fetchRules } from './rules-files';

/** Put in front of this script by `plugins/standalone.ts`. */
declare const BUILD: { version: string; entry: string; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const SCOPE = worker.registration.scope;
/** Copies of the game under other paths of this origin have caches of their own. */
const FAMILY = `bonecrown ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const PAGE = `${SCOPE}index.html`;
const RULES = `${SCOPE}rules/`;
const FILES = BUILD.files.map((file) => SCOPE + file);
/** Each language has a folder here, which is kept only once the language is used. */
const TEXT = `${SCOPE}text/`;
const RULESETS = `${SCOPE}rulesets/`;
/** How long a bad connection may hold up the start. */
const RULES_TIMEOUT_MS = 3000;

async function keep(address: string, response: Response): Promise<Response> {
  if (!response.ok) throw new Error(`${address}: status ${response.status}`);
  // Some hosts redirect index.html, and a response that was redirected may not be navigated to.
  const copy = new Response(await response.clone().blob(), { headers: response.headers });
  await (await caches.open(CACHE)).put(address, copy);
  return response;
}

async function download(address: string | URL): Promise<Response> {
  return keep(String(address), await fetch(address, { cache: 'no-cache' }));
}

function kept(address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/** Fetches what is not kept yet of a folder. */
async function keepFolder(folder: string): Promise<void> {
  const files = FILES.filter((address) => address.startsWith(folder));
  await Promise.all(files.map(async (address) => (await kept(address)) ?? download(address)));
}

/** The folders of those that any version has kept. */
async function languagesInUse(): Promise<string[]> {
  const pages = FILES.filter((address) => address.endsWith('/page.ftl'));
  const found = await Promise.all(pages.map((it) => caches.match(it, { ignoreVary: true })));
  const inUse = pages.filter((_, index) => found[index]);
  return inUse.map((address) => new URL('.', address).href);
}

/** If this fails the version before stays, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  const isOnDemand = (address: string): boolean =>
    address.startsWith(TEXT) || address.startsWith(RULESETS);
  const isUpdate = (await caches.keys()).some((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(FILES.filter((address) => !isOnDemand(address)).map(download));
  await Promise.all((await languagesInUse()).map(keepFolder));
  const page = await (await kept(PAGE))?.text();
  if (!page?.includes(BUILD.entry)) throw new Error('The host has only part of the new version.');

  // A first visit has no run under earlier rules, unless the site's own rules lie over them.
  const ownRules = await fetchRules(new URL(RULES), download);
  if (isUpdate || ownRules.length > 0) await keepFolder(RULESETS);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The host may change its rules files without a new build, so it is asked first. */
async function rulesFile(address: string): Promise<Response> {
  const fallback = await kept(address);
  const signal = fallback && AbortSignal.timeout(RULES_TIMEOUT_MS);
  try {
    const response = await fetch(address, { cache: 'no-cache', signal });
    if (!response.ok) return fallback ?? response;
    // Storage that is full is no reason to play by older rules.
    return await keep(address, response).catch(() => response);
  } catch {
    return fallback ?? Response.error();
  }
}

/** One that is fetched on demand is kept from then on, if there is room. */
async function builtFile(address: string): Promise<Response> {
  const fallback = await kept(address);
  if (fallback) return fallback;

  const response = await fetch(address);
  return keep(address, response).catch(() => response);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => {
  const tag: unknown = event.data?.keepLanguage;
  event.waitUntil(typeof tag === 'string' ? keepFolder(`${TEXT}${tag}/`) : worker.skipWaiting());
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === SCOPE ? PAGE : origin + pathname;
  if (event.request.method !== 'GET') return;
  if (address.startsWith(RULES)) event.respondWith(rulesFile(address));
  else if (FILES.includes(address)) {
    event.respondWith(builtFile(address));
  }
});
