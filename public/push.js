// Notifications and the count on the app's icon. The client calls this through `platform::push`.

/** `sw.js` adds to the same cache when a notification comes. */
const TURNS = "turns";

/** @param {string} key In URL-safe Base64. */
async function subscription(key) {
  if ((await Notification.requestPermission()) !== "granted") return undefined;
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  // A browser refuses a second key, which a server has after its database is replaced.
  return subscribe().catch((error) =>
    error.name === "InvalidStateError" ? unsubscribe().then(subscribe) : undefined,
  );
}

async function unsubscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** @param {string[]} addresses */
async function showTurns(addresses) {
  await caches.delete(TURNS);
  for (const address of addresses) await (await caches.open(TURNS)).put(address, new Response());
  await navigator.setAppBadge?.(addresses.length);
  for (const shown of (await (await navigator.serviceWorker.getRegistration())?.getNotifications?.()) ?? [])
    if (shown.tag === location.pathname) shown.close();
}

let turnsShown = Promise.resolve();

Object.assign(globalThis, {
  liarsDicePush: {
    permission: () => ("PushManager" in globalThis ? globalThis.Notification?.permission : undefined),
    /**
     * @param {string} key
     * @param {(endpoint?: string, p256dh?: string, auth?: string) => void} done
     */
    async subscribe(key, done) {
      const { endpoint, keys } = (await subscription(key).catch(() => undefined))?.toJSON() ?? {};
      done(endpoint, keys?.p256dh, keys?.auth);
    },
    unsubscribe: () => void unsubscribe().catch(() => {}),
    /** @param {string} addresses With spaces between them. */
    showTurns(addresses) {
      // Plain HTTP has no cache, and a tab has no icon to badge.
      turnsShown = turnsShown.then(() => showTurns(addresses.split(" ").filter(Boolean))).catch(() => {});
    },
  },
});
