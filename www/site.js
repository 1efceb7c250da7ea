// The entry point of the site, whose files lie beside this script. The painter's worker runs it too.

import { boot } from "./boot.js";
import { servePainter } from "./painter.js";

// A release is a classic script, so that it runs and can explain itself even where a sandbox refuses modules.
const script = /** @type {HTMLScriptElement} */ (globalThis.document?.querySelector("#boot"));

/** @param {string} name */
const url = (name) => new URL(name, script.src).href;

/** @param {string} name */
function runScript(name) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: url(name), onload, onerror }));
  });
}

/** Only a release names a service worker. In a frame, caching is the host's business. */
async function workOffline() {
  const worker = script.dataset.serviceWorker;
  try {
    if (worker && window.parent === window) await navigator.serviceWorker.register(worker);
  } catch {
    // Private windows and plain HTTP have none. The game then needs the network to load, and no more.
  }
}

const worker = () => new Worker(url("worker.js"));
const painter = () => new Worker(script.src, { type: script.type ? "module" : "classic" });

if (script) boot({ module: url, runScript, worker, painter }).then(workOffline);
else servePainter();
