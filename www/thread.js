// Somewhere for the campers to think: a worker or, if none can start, this thread.

import { download, Stalled } from "./files.js";
import { reportLoading, startThinking } from "./thinking.js";

/** Whether a worker was ended before it had spoken. Its request may still hang, and hold up others in the HTTP cache. */
let hasLostWorker = false;

/**
 * Starts something that the page can treat as a worker.
 * @param {import("./files.js").Files} files
 * @param {() => Worker} startWorker
 */
export function startCamper(files, startWorker) {
  /** @type {Worker | undefined} */
  let worker;
  let hasSpoken = false;
  let isEnded = false;

  const port = Object.assign(new EventTarget(), {
    postMessage: (/** @type {import("./thinking.js").Question} */ question) => worker?.postMessage(question),
    terminate() {
      isEnded = true;
      if (worker && !hasSpoken) hasLostWorker = true;
      worker?.terminate();
    },
  });
  const post = (/** @type {object} */ data) => void port.dispatchEvent(new MessageEvent("message", { data }));
  const thinkHere = () => (port.postMessage = startThinking(files, post, true));

  function thinkInWorker() {
    worker = startWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      if (hasSpoken) post({ error: String(event.message) });
      else thinkHere();
    };
    worker.onmessage = ({ data }) => {
      hasSpoken = true;
      post(data);
    };
  }

  async function start() {
    try {
      // A worker's own request for its script can be neither watched nor cancelled, so this one goes first.
      const script = download(files, "worker.js", (file) => file.arrayBuffer(), { cache: hasLostWorker ? "reload" : "default" });
      await reportLoading(post, script);
      if (!isEnded) thinkInWorker();
    } catch (cause) {
      // Where workers are refused, Chromium throws and Firefox fires an error.
      if (cause instanceof Stalled) post({ error: String(cause) });
      else if (!isEnded) thinkHere();
    }
  }

  start();
  return port;
}
