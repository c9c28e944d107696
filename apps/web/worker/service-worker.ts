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

const filesNamedIn = (html: string) =>
  [...html.matchAll(/([a-z]+-[A-Z0-9]{8}\.[a-z]+)(?:" data-digest="([^"]+))?/g)].map(([, name = "", digest = ""]) => ({
    name,
    digest,
  }));

/** A host that is being updated may answer with half a file or with its page, and the browser's cache may keep that. */
async function keep(cache: Cache, name: string, integrity: string) {
  await cache
    .add(new Request(name, { integrity }))
    .catch(() => cache.add(new Request(name, { integrity, cache: "reload" })));
}

async function keepSite() {
  const fetchAfresh = (address: string) => fetch(address, { cache: "no-cache" });
  let answer = await fetchAfresh(scope);
  // Not every host answers for a folder with its index.
  if (!answer.ok) answer = await fetchAfresh(page);
  const html = await answer.text();
  const files = filesNamedIn(html);
  // While a host is being updated, its page may be another version's. The next visit tries again.
  if (files.length === 0 || files.some(({ name }) => !SITE_FILES.includes(name)))
    throw new Error("the page is not ours");
  const cache = await caches.open(cacheName);
  await Promise.all(SITE_FILES.map((name) => keep(cache, name, files.find((it) => it.name === name)?.digest ?? "")));
  // A new response, as a browser will not open one that came by a redirect.
  await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function dropOldSites() {
  for (const name of await caches.keys()) if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

const kept = (request: RequestInfo) => caches.match(request, { cacheName, ignoreVary: true });

/** Nothing unless the files that it names are in hand too. */
async function ifWhole(answer: Response): Promise<Response | undefined> {
  if (answer.status >= 400) return undefined;
  const cache = await caches.open(cacheName);
  const files = filesNamedIn(await answer.clone().text());
  await Promise.all(files.map(async ({ name, digest }) => (await kept(name)) ?? keep(cache, name, digest)));
  return answer;
}

async function newestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMilliseconds));
  const answer = await Promise.race([fresh.then(ifWhole).catch(() => undefined), late]);
  return answer ?? (await kept(page)) ?? fresh;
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
