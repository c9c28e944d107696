// Keeps the site for use offline. Every file but the page has its contents' hash in its name, so fetching the page
// afresh is all that an update takes.

/** tools/bundle.ts supplies these. */
declare const SITE_FILES: string[];
declare const SITE_HASH: string;

const worker = self as unknown as ServiceWorkerGlobalScope;
const { scope } = worker.registration;
const prefix = `whipcrack ${scope} `;
const cacheName = prefix + SITE_HASH;
const page = new URL("index.html", scope).href;
const patienceMilliseconds = 3000;

async function keepSite() {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request(scope, { cache: "no-cache" }), ...SITE_FILES]).catch(() =>
    // Not every host answers for a folder with its index.
    cache.addAll([new Request(page, { cache: "no-cache" }), ...SITE_FILES]),
  );
  await worker.skipWaiting();
}

async function dropOldSites() {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

const kept = (request: RequestInfo) => caches.match(request, { cacheName, ignoreVary: true });

async function newestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 400) return answer;
  return (await kept(scope)) ?? (await kept(page)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldSites()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  if (address === scope || address === page) event.respondWith(newestPage(request));
  else event.respondWith(kept(request).then((file) => file ?? fetch(request)));
});
