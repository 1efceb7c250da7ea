// Keeps the game for offline use. A build's files share a folder named after their contents, and its page names only
// those, so two builds never mix.

import { camperBuild } from "../simd.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;

/** Other games may share the origin, and so may another copy of this one. */
const OURS = `tamarack ${scope} `;
/** Tabs that were opened before an update still need their own build's files. */
const KEPT_BUILDS = 3;
/** How long a visit waits for a newer page before it makes do with the kept one. */
const PATIENCE_MS = 1500;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

/** Stores a whole build, or nothing. */
async function keepBuild() {
  const page = await fetch(new URL("index.html", scope), { cache: "no-cache" });
  const markup = await page.text();
  if (!markup.includes(BUILD.folder)) throw new Error("the page is of another build");
  const files = BUILD.files.filter((name) => !name.startsWith("camper-") || name.startsWith(camperBuild()));
  const cache = await caches.open(OURS + BUILD.folder);
  // These never change, so what the page has just fetched will do.
  await cache.addAll(files.map((name) => new Request(`${BUILD.folder}/${name}`, { cache: "force-cache" })));
  const headers = new Headers(page.headers);
  ["content-encoding", "content-length"].forEach((name) => headers.delete(name));
  await cache.put(scope, new Response(markup, { headers }));
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const older = (await ourCaches()).filter((name) => name !== OURS + BUILD.folder);
  await Promise.all(older.slice(0, 1 - KEPT_BUILDS).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const kept = await caches.match(scope, { cacheName: OURS + BUILD.folder });
  if (!kept) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "error" }).then((page) => (page.ok ? page : kept), () => kept);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}

/** @param {Request} request */
async function keptFile(request) {
  const found = await Promise.all((await ourCaches()).map((cacheName) => caches.match(request, { cacheName, ignoreVary: true })));
  return found.find(Boolean) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(newestPage(request));
  else if (/^assets-[0-9a-f]+\//.test(path)) event.respondWith(keptFile(request));
});
