// Has the page's module paint on canvases, in whichever thread has them.

import { Painter, paintDiagram } from "./tamarack-ui.js";

/** @typedef {HTMLCanvasElement | OffscreenCanvas} Canvas */

/**
 * A phone that is short of memory empties canvases.
 * @param {Canvas} canvas
 * @param {() => void} repaint
 */
const whenEmptied = (canvas, repaint) => canvas.addEventListener("contextrestored", repaint);

/**
 * Returns a function that paints a scene in the next frame, unless a newer one comes first.
 * @param {Canvas[]} canvases The scenery, the wood and the pieces.
 */
export function paintScenesOn(canvases) {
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
  const startOver = () => {
    painter = undefined;
    show(latest);
  };
  canvases.forEach((canvas) => whenEmptied(canvas, startOver));
  return show;
}

/**
 * Paints one of the Help's diagrams, in a task of its own.
 * @param {Canvas} canvas
 * @param {string} name
 */
export function paintDiagramOn(canvas, name) {
  const paint = () => paintDiagram(canvas, name);
  setTimeout(paint);
  whenEmptied(canvas, paint);
}
