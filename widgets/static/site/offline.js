// The service worker: after one visit, every page comes from a copy in the browser.
// The build puts BUILD and FILES above this line.

const PREFIX = `journey-lab ${registration.scope} `; // Other sites on this host have their own.
const CACHE = PREFIX + BUILD;

async function copySite() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const copy = await caches.match(address, { cacheName: CACHE });
  if (!copy) return fetch(request);
  // Some hosts redirect a.html to a, and a browser refuses to open such an answer as a page.
  return copy.redirected ? new Response(copy.body, copy) : copy;
}

addEventListener("install", (event) => event.waitUntil(copySite()));
addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
