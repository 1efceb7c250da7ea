// The builds that are kept, each in a cache of its own. Only the last good one has a page.

import { downloadFile, neededFiles } from "./download.js";

const { scope } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis)).registration;

/** Other games may share the origin, and so may another copy of this one. */
const PREFIX = `tamarack ${scope} `;
/** Tabs that were opened before an update still need their own build's files. */
const KEPT_BUILDS = 3;
/** The page loads its catalogue before there is a worker to see that, so it names the language in the worker's address. */
const PAGES_CATALOGUE = `${new URLSearchParams(location.search).get("lang")}.ftl`;

/** Newest first. */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();

/** @param {string} path Of a file, starting with its build's folder. */
const cacheOf = (path) => PREFIX + path.split("/")[0];

/** @param {string} path */
export const keptFile = (path) => caches.match(path, { cacheName: cacheOf(path), ignoreVary: true }).catch(() => undefined);

/**
 * @param {string} path
 * @param {Response} file
 */
export const keepFile = async (path, file) => (await caches.open(cacheOf(path))).put(path, file);

export async function lastGoodPage() {
  const pages = await Promise.all((await ourCaches()).map((cacheName) => caches.match(scope, { cacheName, ignoreVary: true })));
  return pages.find(Boolean);
}

async function keptCatalogues() {
  const requests = await Promise.all((await ourCaches()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().flatMap(({ url }) => url.match(/[\w-]+\.ftl$/) ?? []);
}

/**
 * Stores whatever a build's cache lacks, and makes it the last good one. If any download fails, it stores nothing.
 * @param {{ folder: string, page: Response }} build
 */
export async function keepBuild({ folder, page }) {
  const needed = await neededFiles(folder, [PAGES_CATALOGUE, ...(await keptCatalogues())]);
  const kept = await Promise.all(needed.map(({ path }) => keptFile(path)));
  const missing = needed.filter((_, place) => !kept[place]);
  const files = await Promise.all(missing.map(downloadFile));
  await Promise.all(missing.map(({ path }, place) => keepFile(path, files[place])));
  await (await caches.open(PREFIX + folder)).put(scope, page);
  await retireOthers(PREFIX + folder);
}

/** @param {string} current */
async function retireOthers(current) {
  const others = (await ourCaches()).filter((name) => name !== current);
  for (const name of others.slice(0, KEPT_BUILDS - 1)) await (await caches.open(name)).delete(scope, { ignoreVary: true });
  for (const name of others.slice(KEPT_BUILDS - 1)) await caches.delete(name);
}
