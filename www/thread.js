// Somewhere for the campers to think: a worker or, if none can start, this thread in short slices.

import { camperBuild } from "./simd.js";

/**
 * @typedef {object} Files Where a build keeps its files.
 * @property {(name: string) => string | BufferSource} module A WebAssembly module's address or bytes.
 * @property {(name: string) => Promise<unknown>} runScript
 * @property {() => Worker} worker For the campers.
 * @property {() => Worker} painter Runs the script that the page runs.
 *
 * @typedef {{ id: number, game: string, level: string, seed: string, played?: string }} Question
 *
 * @typedef {object} Camper
 * @property {(game: string, level: string, seed: string, nodes: number, resumes: boolean) => string} best
 * @property {(game: string, played: string, nodes: number) => string} appraise
 *
 * @typedef {Camper & ((options: { module_or_path: string | BufferSource }) => Promise<unknown>)} Loader
 */

/** About a frame's worth on a slow phone. */
const SLICE_NODES = 25_000;
const HARD_SLICES = 12;

/**
 * Starts something that the page can treat as a worker.
 * @param {Files} files
 */
export function startCamper(files) {
  const port = Object.assign(new EventTarget(), {
    postMessage: (/** @type {Question} */ question) => worker?.postMessage(question),
    terminate: () => worker?.terminate(),
  });
  const tell = (/** @type {object} */ data) => void port.dispatchEvent(new MessageEvent("message", { data }));
  const fail = (/** @type {unknown} */ cause) => tell({ error: String(cause) });
  const thinkHere = () =>
    loadHere(files).then((camper) => {
      // One question at a time, since the camper remembers only one.
      let queue = Promise.resolve();
      port.postMessage = (question) => {
        queue = queue.then(() => answerInSlices(camper, question).then(tell, fail));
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

/**
 * Each of Hard's slices starts afresh, and gets further than the last thanks to what that one left in the table.
 * @param {Camper} camper
 * @param {Question} question
 */
async function answerInSlices(camper, { id, game, level, seed, played }) {
  await pause();
  if (played) return { id, ...JSON.parse(camper.appraise(game, played, 2 * SLICE_NODES)) };
  let move = camper.best(game, level, seed, SLICE_NODES, false);
  for (let slice = 1; level === "hard" && slice < HARD_SLICES; slice++) {
    await pause();
    move = camper.best(game, level, seed, SLICE_NODES, true);
  }
  return { id, move };
}

/** @param {Files} files */
async function loadHere(files) {
  const build = camperBuild();
  await files.runScript(`${build}.js`);
  const { camper } = /** @type {{ camper: Loader }} */ (/** @type {unknown} */ (globalThis));
  await camper({ module_or_path: files.module(`${build}.wasm`) });
  return camper;
}
