// Somewhere for the campers to think: a worker or, if none can start, this thread in short slices.

import { camperBuild } from "./simd.js";

/**
 * @typedef {object} Files Where a build keeps its files.
 * @property {(name: string) => string | BufferSource} module A WebAssembly module's address or bytes.
 * @property {(name: string) => Promise<unknown>} runScript
 * @property {() => Worker} worker
 *
 * @typedef {{ id: number, game: string, level: string, seed: string }} Question
 * @typedef {{ best(game: string, level: string, seed: string, nodes: number): string }} Camper
 * @typedef {Camper & ((options: { module_or_path: string | BufferSource }) => Promise<unknown>)} Loader
 */

const SLICE_NODES = 20_000;

/**
 * Starts something that the page can treat as a worker.
 * @param {Files} files
 */
export function startCamper(files) {
  const port = Object.assign(new EventTarget(), {
    postMessage: (/** @type {Question} */ question) => worker?.postMessage(question),
    terminate: () => worker?.terminate(),
  });
  const tell = (/** @type {object} */ data) => port.dispatchEvent(new MessageEvent("message", { data }));
  const fail = (/** @type {unknown} */ cause) => tell({ error: String(cause) });
  const thinkHere = () =>
    loadHere(files).then((camper) => {
      port.postMessage = ({ id, game, level, seed }) => {
        pause().then(() => tell({ id, move: camper.best(game, level, seed, SLICE_NODES) })).catch(fail);
      };
      tell({ ready: true });
    }, fail);

  /** @type {Worker | undefined} */
  let worker;
  try {
    // Where workers are refused, Chromium throws and Firefox fires an error.
    worker = files.worker();
    worker.onerror = (event) => {
      event.preventDefault();
      thinkHere();
    };
    worker.onmessage = function ({ data }) {
      this.onerror = (event) => {
        event.preventDefault();
        fail(event.message);
      };
      tell(data);
    };
  } catch {
    thinkHere();
  }
  return port;
}

/** Lets the page draw and take input. */
const pause = () => new Promise((resume) => setTimeout(resume));

/** @param {Files} files */
async function loadHere(files) {
  const build = camperBuild();
  await files.runScript(`${build}.js`);
  const { camper } = /** @type {{ camper: Loader }} */ (/** @type {unknown} */ (globalThis));
  await camper({ module_or_path: files.module(`${build}.wasm`) });
  return camper;
}
