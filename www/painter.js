// Somewhere to paint: a worker, where painting never delays a tap, or else this thread.

import { paintDiagramOn, paintScenesOn } from "./easel.js";
import { initSync, rehearse } from "./tamarack-ui.js";

/** The worker's script is the page's own, so it has no download to wait for. */
const PATIENCE_MS = 3000;
/** The first picture comes first. */
const REHEARSAL_DELAY_MS = 500;

/** The worker's side. It is sent the page's module and canvases, says that it has them, and then gets things to paint. */
export function servePainter() {
  onmessage = ({ data: { module, canvases } }) => {
    initSync({ module });
    const show = paintScenesOn(canvases);
    onmessage = ({ data: { scene, canvas, diagram } }) => (scene ? show(scene) : paintDiagramOn(canvas, diagram));
    postMessage("ready");
    setTimeout(rehearse, REHEARSAL_DELAY_MS);
  };
}

/** @param {string} selector */
const canvasesAt = (selector) => /** @type {HTMLCanvasElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * A canvas that was handed over cannot be taken back.
 * @param {HTMLCanvasElement} canvas
 */
function replaceWithCopy(canvas) {
  const copy = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  canvas.replaceWith(copy);
  return copy;
}

/**
 * The page's side. Whenever the worker fails, this thread takes over.
 * @param {() => Worker} startWorker
 * @param {Promise<BufferSource>} download The page's module.
 * @returns {import("./tamarack-ui.js").Studio}
 */
export function startPainter(startWorker, download) {
  const canvases = canvasesAt("#scenery, #wood, #pieces");
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Float64Array | undefined} */
  let latest;
  /** @type {((scene: Float64Array) => void) | undefined} */
  let showHere;

  /** @param {Float64Array} scene */
  function show(scene) {
    latest = scene;
    if (showHere) showHere(scene);
    else worker?.postMessage({ scene });
  }

  /** @param {HTMLCanvasElement} element */
  function illustrate(element) {
    const { diagram = "" } = element.dataset;
    if (showHere) return paintDiagramOn(element, diagram);
    const canvas = element.transferControlToOffscreen();
    worker?.postMessage({ canvas, diagram }, [canvas]);
  }

  function takeOver() {
    if (showHere) return;
    worker?.terminate();
    showHere = paintScenesOn(canvases.map(replaceWithCopy));
    if (latest) showHere(latest);
    canvasesAt("[data-diagram][data-painted]").map(replaceWithCopy).forEach(illustrate);
  }

  async function handOver() {
    worker = startWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      takeOver();
    };
    const module = await download;
    if (showHere) return;
    const offscreen = canvases.map((canvas) => canvas.transferControlToOffscreen());
    worker.postMessage({ module, canvases: offscreen }, offscreen);
    const deadline = setTimeout(takeOver, PATIENCE_MS);
    worker.onmessage = () => clearTimeout(deadline);
  }

  // Safari has emptied workers' canvases in background tabs, and has no event to say so.
  if ("oncontextrestored" in (globalThis.OffscreenCanvas?.prototype ?? {})) handOver().catch(takeOver);
  else takeOver();
  return { show, illustrate };
}
