// Runs the campers off the page's thread. It posts {ready: true} once, then answers each question with {id, move}.
// A question with `played` asks what that move cost, and its answer has `cost` and `needs` as well.
// Whatever goes wrong, from loading to a panic, comes back as {error}.
"use strict";

/**
 * @typedef {{ id: number, game: string, level: string, seed: string, played?: string }} Question
 * @typedef {{ best(game: string, level: string, seed: string): string, appraise(game: string, played: string): string }} Camper
 * @typedef {Camper & ((options: { module_or_path: string }) => Promise<unknown>)} Loader
 * @typedef {object} Scope What this script needs of a worker's globals.
 * @property {(url: string) => void} importScripts
 * @property {(message: object) => void} postMessage
 * @property {(event: { data: Question }) => void} onmessage
 * @property {Loader} camper Set by the script that wasm-bindgen writes.
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

/** Whether the browser accepts a module whose one function has a local of the SIMD type. A classic worker
 * cannot import simd.js. */
function hasSimd() {
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const declarations = [1, 4, 1, 0x60, 0, 0, 3, 2, 1, 0];
  const code = [10, 6, 1, 4, 1, 1, 0x7b, 0x0b];
  return WebAssembly.validate(new Uint8Array([...header, ...declarations, ...code]));
}

/** @param {unknown} cause */
function report(cause) {
  scope.postMessage({ error: cause instanceof Error ? cause.message : String(cause) });
}

/** @param {{ data: Question }} event */
function answer({ data }) {
  try {
    if (data?.played) return scope.postMessage({ id: data.id, ...JSON.parse(scope.camper.appraise(data.game, data.played)) });
    if (![data?.game, data?.level, data?.seed].every((field) => typeof field === "string")) {
      throw new TypeError("a question needs a game, a level and a seed, each as text");
    }
    scope.postMessage({ id: data.id, move: scope.camper.best(data.game, data.level, data.seed) });
  } catch (cause) {
    report(cause);
  }
}

async function load() {
  const build = hasSimd() ? "camper-simd" : "camper-scalar";
  scope.importScripts(`${build}.js`);
  await scope.camper({ module_or_path: `${build}.wasm` });
  scope.onmessage = answer;
  scope.postMessage({ ready: true });
}

load().catch(report);
