// Boots a build whose files lie beside its script.

import { boot } from "./boot.js";
import { Poster } from "./poster.js";

// A release is a classic script, so that it runs and can explain itself even where a sandbox refuses modules.
const script = /** @type {HTMLScriptElement} */ (document.querySelector("#boot"));
const url = (/** @type {string} */ name) => new URL(name, script.src);
const startWorker = () => new Worker(url("worker.js"), { type: script.type ? "module" : "classic" });

/** @param {import("./hosts/host.js").Connect} connect */
export async function bootServed(connect) {
  // A release's script is `async`, because a deferred one would never run behind a style sheet that hangs.
  if (document.readyState === "loading") await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  await boot(new Poster(), (name, options) => fetch(url(name), options), startWorker, connect);
}
