// Somewhere to paint the board: a worker, where painting never delays a tap, or else this thread.

import { initSync, Painter, rehearse } from "./tamarack-ui.js";

/** @typedef {(scene: Float64Array) => void} Show Paints a scene in the next frame, unless a newer one comes first. */

const CANVASES = "#scenery, #wood, #pieces";
/** The worker's script is the page's own, so it has no download to wait for. */
const PATIENCE_MS = 3000;
/** The first picture comes first. */
const REHEARSAL_DELAY_MS = 500;

/**
 * @param {(HTMLCanvasElement | OffscreenCanvas)[]} canvases
 * @returns {Show}
 */
function paintOn(canvases) {
  /** @type {Painter | undefined} */
  let painter;
  /** @type {Float64Array} */
  let latest;
  let frame = 0;
  const show = (/** @type {Float64Array} */ scene) => {
    latest = scene;
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      painter ??= new Painter(canvases[0], canvases[1], canvases[2]);
      if (!painter.paint(latest)) show(latest);
    });
  };
  for (const canvas of canvases) {
    // A phone that is short of memory empties canvases.
    canvas.addEventListener("contextrestored", () => {
      painter = undefined;
      show(latest);
    });
  }
  return show;
}

/** The worker's side. It is sent the page's module and canvases, says that it has them, and then gets scenes. */
export function servePainter() {
  onmessage = ({ data: { module, canvases } }) => {
    initSync({ module });
    const show = paintOn(canvases);
    onmessage = ({ data }) => show(data);
    postMessage("ready");
    setTimeout(rehearse, REHEARSAL_DELAY_MS);
  };
}

/**
 * The page's side. Whenever the worker fails, this thread takes over.
 * @param {() => Worker} startWorker
 * @param {Promise<BufferSource>} download The page's module.
 * @returns {Show}
 */
export function startPainter(startWorker, download) {
  const canvases = /** @type {HTMLCanvasElement[]} */ ([...document.querySelectorAll(CANVASES)]);
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Float64Array | undefined} */
  let latest;
  /** @type {Show | undefined} */
  let showHere;
  const takeOver = () => {
    worker?.terminate();
    // A canvas that was handed over cannot be taken back.
    showHere ??= paintOn(canvases.map(replaceWithCopy));
    if (latest) showHere(latest);
  };
  const handOver = async () => {
    const started = (worker = startWorker());
    started.onerror = (event) => (event.preventDefault(), takeOver());
    const module = await download;
    const offscreen = canvases.map((canvas) => canvas.transferControlToOffscreen());
    started.postMessage({ module, canvases: offscreen }, offscreen);
    const deadline = setTimeout(takeOver, PATIENCE_MS);
    started.onmessage = () => clearTimeout(deadline);
  };
  // Safari has emptied workers' canvases in background tabs, and has no event to say so.
  if ("oncontextrestored" in (globalThis.OffscreenCanvas?.prototype ?? {})) handOver().catch(takeOver);
  else takeOver();
  return (scene) => {
    latest = scene;
    if (showHere) showHere(scene);
    else worker?.postMessage(scene);
  };
}

/** @param {HTMLCanvasElement} canvas */
function replaceWithCopy(canvas) {
  const copy = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  canvas.replaceWith(copy);
  return copy;
}
