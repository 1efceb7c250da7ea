// Shows a pushed notice that it is the player's turn, and opens that game when it is tapped.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));

/** @param {{ table: string, text: string }} notice */
function show({ table, text }) {
  // With its table as the tag, it takes the place of an earlier one for that game.
  return worker.registration.showNotification(text, { tag: table, icon: "icon-192.png", data: table });
}

/** @param {string} table */
async function open(table) {
  const fragment = `#table=${encodeURIComponent(table)}`;
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => url.endsWith(fragment));
  await (tab ? tab.focus() : worker.clients.openWindow(worker.registration.scope + fragment));
}

export function listenForNotices() {
  worker.addEventListener("push", (event) => {
    if (event.data) event.waitUntil(show(event.data.json()));
  });
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  });
}
