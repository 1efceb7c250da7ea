// Answers the game's requests from the builds that are kept. A build's files share a folder named after their contents,
// and its page names only those, so two builds never mix.

import { download, STALL_MS } from "../files.js";
import { keepBuild, keepFile, keptFile, lastGoodPage } from "./builds.js";
import { checked, downloadPage, network } from "./download.js";
import { listenForNotices } from "./notices.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { registration } = worker;

/** How long a visit waits for the host's page, and then for a newer build, before it makes do with the kept one. */
const PAGE_PATIENCE_MS = 1500;
const UPDATE_PATIENCE_MS = 5000;
/** The page must be the first to give up on a file, or it would take a stall for a fault that is worth a second try. */
const FILE_PATIENCE_MS = STALL_MS + 2000;

/**
 * What `work` gives, or nothing if it fails or is late.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
const within = (milliseconds, work) => Promise.race([work.catch(() => undefined), new Promise((late) => setTimeout(late, milliseconds))]);

const keepHostsBuild = async () => keepBuild(await downloadPage(`${registration.scope}index.html`));

/**
 * The host's page if its build is whole, else the last good one. This worker fetches a newer build itself, since
 * Chromium puts off installing a newer worker until the page has been answered.
 * @param {FetchEvent} event
 */
async function answerPage(event) {
  const fallback = await lastGoodPage().catch(() => undefined);
  if (!fallback) return fetch(event.request);
  const fresh = await within(PAGE_PATIENCE_MS, downloadPage(event.request.url));
  if (!fresh) return fallback;
  // A full disk must not hold back a build that has passed its checks.
  const isWhole = keepBuild({ ...fresh, page: fresh.page.clone() }).then(() => true, (cause) => cause.name === "QuotaExceededError");
  event.waitUntil(isWhole);
  return (await within(UPDATE_PATIENCE_MS, isWhole)) ? fresh.page : fallback;
}

/**
 * The kept file, else the host's. That is passed on as it arrives, so that the page can tell a slow download from one
 * that hangs, and is kept if it turns out to be whole.
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function answerFile(event, path) {
  const kept = await keptFile(path);
  if (kept) return kept;
  const [folder, name] = path.split("/");
  const integrity = folder === BUILD.folder && BUILD.files[name];
  return new Promise((answer, fail) => {
    /** @param {Response} file */
    async function passOn(file) {
      answer(file.clone());
      if (!integrity) return;
      // Whether the file is of any use is for the page to find out.
      await checked(file, integrity).then((whole) => keepFile(path, whole)).catch(() => {});
    }
    // A page that finds a file damaged asks for it again, past the HTTP cache.
    event.waitUntil(download(network, path, passOn, { cache: event.request.cache }, FILE_PATIENCE_MS).catch(fail));
  });
}

worker.addEventListener("install", (event) => event.waitUntil(keepHostsBuild().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Offline this fails, and the next visit asks again.
worker.addEventListener("message", (event) => event.waitUntil(keepHostsBuild().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const [path] = request.url.slice(registration.scope.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(answerPage(event));
  else if (/^assets-[0-9a-f]+\//.test(path)) event.respondWith(answerFile(event, path));
});
listenForNotices();
