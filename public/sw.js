// Serves one build from the cache, whatever the network does, and shows notifications. The server prepends `BUILD`.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = "liars-dice-";
const CACHE = PREFIX + BUILD.id;
const SERVER_ONLY = /^\/(api\/|assets\/|healthz$|livez$|sw\.js$)/;

async function precache() {
  // `addAll` stores every file or none, and a failure leaves the old worker in charge.
  await (await caches.open(CACHE)).addAll(BUILD.files);
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function cached(file, request) {
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));

// A page sends this between games.
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== worker.location.origin) return;
  if (BUILD.files.includes(pathname)) {
    event.respondWith(cached(pathname, request));
  } else if (request.mode === "navigate" && !SERVER_ONLY.test(pathname)) {
    event.respondWith(cached(BUILD.shell, request));
  }
});

/** @param {{ title: string, body: string, address: string, your_turn: boolean }} message */
async function notify({ title, body, address, your_turn }) {
  const icon = BUILD.files.find((file) => file.includes("icon-192"));
  // One for each room: a later one takes the place of an earlier, and still rings.
  const options = { body, icon, tag: address, renotify: true };
  await worker.registration.showNotification(title, options);
  if (!your_turn) return;
  const turns = await caches.open("turns");
  await turns.put(address, new Response());
  await worker.navigator.setAppBadge?.((await turns.keys()).length);
}

/** @param {string} address */
async function openTable(address) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const there = pages.find((page) => new URL(page.url).pathname === address);
  await (there ? there.focus() : worker.clients.openWindow(address));
}

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
