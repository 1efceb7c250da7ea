// Asks the service worker to keep the game for offline use.

import { cataloguesFor } from "./words.js";

/** @param {string} worker */
async function register(worker) {
  const [language] = cataloguesFor(document.documentElement.lang);
  try {
    const { active } = await navigator.serviceWorker.register(`${worker}?lang=${language}`);
    // A new worker fills its cache as it installs. One that is here already may have lost it.
    active?.postMessage("refill");
  } catch {
    // Private windows and plain HTTP have none. The game then needs the network to load, and no more.
  }
}

/**
 * To be called when loading has ended, so that nothing competes with it. That includes a failure: the worker replaces a
 * damaged file in the browser's HTTP cache, which a reload does not.
 */
export function workOffline() {
  // Only a release names a service worker. In a frame, caching is the host's business.
  const worker = document.querySelector("[data-service-worker]")?.getAttribute("data-service-worker");
  if (!worker || window.parent !== window) return;
  register(worker);
  // A newcomer may pick a language before the worker is there to see its catalogue go by.
  new MutationObserver(() => register(worker)).observe(document.documentElement, { attributeFilter: ["lang"] });
}
