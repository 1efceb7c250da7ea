// Has the campers' module answer questions, in whichever thread this runs. `Reply` in browser/camper.rs reads what it posts.

import load, { Thought } from "./camper.js";
import { withFile } from "./files.js";
import { camperBuild } from "./simd.js";

/** @typedef {{ id: number, nodes?: number }} Question The rest of it is the module's business. */

/** About a frame's worth on a slow phone. */
const SLICE_NODES = 25_000;
const SLICES = 12;

/** Lets the page draw and take input. */
const pause = () => new Promise((resume) => setTimeout(resume));

/** The page gives up on a thread that is silent for some seconds. */
const HEARTBEAT_MS = 1_000;

/**
 * Keeps telling the page to wait for as long as a download lasts. One that stalls fails by itself.
 * @template T
 * @param {(reply: object) => void} post
 * @param {Promise<T>} download
 */
export function reportLoading(post, download) {
  const heartbeat = setInterval(() => post({ isLoading: true }), HEARTBEAT_MS);
  return download.finally(() => clearInterval(heartbeat));
}

/**
 * Loads the module, and returns a function that takes a question. Whatever goes wrong is posted as an error.
 * @param {import("./files.js").Files} files
 * @param {(reply: object) => void} post
 * @param {boolean} [sharesThread] Whether this is the page's own thread, which must not be held up for long.
 */
export function startThinking(files, post, sharesThread) {
  /** @param {Question} question */
  async function answer(question) {
    const thought = new Thought(question);
    const net = thought.missingNet();
    if (net) {
      post({ isLoading: true });
      await reportLoading(post, withFile(files, net, async (file) => thought.learn(new Uint8Array(await file.arrayBuffer()))));
    }
    let found;
    // Each slice starts afresh, and gets further than the last thanks to what that one left in the table.
    for (let slices = sharesThread && thought.deepens() ? SLICES : 1; slices > 0; slices--) {
      if (sharesThread) await pause();
      found = thought.answer(sharesThread ? SLICE_NODES : question.nodes);
    }
    thought.free();
    post({ id: question.id, ...found });
  }

  const report = (/** @type {unknown} */ cause) => post({ error: String(cause) });
  const loading = withFile(files, `${camperBuild()}.wasm`, (file) => load({ module_or_path: file }));
  // One question at a time, since the module holds one net.
  let queue = reportLoading(post, loading).then(() => post({ ready: true }), report);
  return (/** @type {Question} */ question) => {
    queue = queue.then(() => answer(question)).catch(report);
  };
}
