// Loads the game, and speaks up if it cannot be loaded or breaks later. Everything else is Rust.

import { startPainter } from "./painter.js";
import load, { start } from "./tamarack-ui.js";
import { startCamper } from "./thread.js";

/**
 * Shows the first failure, with a way on.
 * @param {"load" | "sandbox" | "browser" | "crash"} kind
 */
function fail(kind) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#failure"));
  if (dialog.dataset.kind) return;
  dialog.dataset.kind = kind;
  document.querySelector("#loading")?.remove();
  dialog.querySelector("#reload")?.addEventListener("click", () => location.reload());
  // Going to another address leaves the tab's game behind, in case that game is what breaks.
  dialog.querySelector("#start-over")?.addEventListener("click", () => location.assign(`?fresh=${Date.now()}`));
  // There is nothing behind it to go back to.
  dialog.addEventListener("close", () => dialog.showModal());
  if (typeof dialog.showModal === "function") dialog.showModal();
  else dialog.setAttribute("open", "");
}

/**
 * A panic ends as a trap. Errors of other scripts, such as a portal's or an extension's, are not ours.
 * @param {unknown} error
 */
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""))) fail("crash");
}

/**
 * Starts the game from wherever this build keeps its files.
 * @param {import("./thread.js").Files} files
 */
export async function boot(files) {
  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") return fail("browser");
  const source = files.module("tamarack-ui_bg.wasm");
  const download = (async () => (typeof source === "string" ? (await fetch(source)).arrayBuffer() : source))();
  const studio = startPainter(files.painter, download);
  try {
    await load({ module_or_path: await download });
  } catch {
    // A page without an origin may not fetch the files beside it.
    return fail(window.origin === "null" && typeof source === "string" ? "sandbox" : "load");
  }
  // Without its style sheet the game could not be played.
  if (getComputedStyle(/** @type {Element} */ (document.querySelector("#game"))).position !== "fixed") return fail("load");
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  start(() => startCamper(files), studio);
}
