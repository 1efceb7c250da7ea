// Loads the game, and speaks up if it cannot be loaded or breaks later. Everything else is Rust.

import { Caller } from "./calling.js";
import { fetchText, Stalled, unlessStalled, withFile } from "./files.js";
import load, { obey, reword, start } from "./tamarack-ui.js";
import { startCamper } from "./thread.js";
import { wantedLanguages, Words } from "./words.js";

/**
 * What the page's preload link asks for. It has no `crossorigin`, with which Safari would fetch the module twice.
 * @type {RequestInit}
 */
const AS_PRELOADED = { mode: "no-cors", credentials: "include" };

/**
 * Shows the first failure, with a way on.
 * @param {"load" | "sandbox" | "browser" | "crash"} kind
 */
function fail(kind) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("#failure"));
  if (dialog.dataset.kind) return;
  dialog.dataset.kind = kind;
  document.querySelector("#loading")?.remove();
  // The style sheet, which would hide them, may be what has failed.
  for (const other of dialog.querySelectorAll(`[data-for]:not([data-for=${kind}])`)) other.setAttribute("hidden", "");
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
 * Puts a file of symbols into the page, where every `<use>` finds them.
 * @param {Response} file
 */
async function addPictures(file) {
  const pictures = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
  if (!file.ok || pictures.querySelector("parsererror")) throw new Error("the pictures are damaged");
  document.querySelector("#icons")?.append(...pictures.documentElement.children);
}

/**
 * Waits for a style sheet. The browser draws nothing while one hangs, so one that does is dropped.
 * @param {HTMLLinkElement} link
 */
async function loadStyle(link) {
  if (link.sheet) return;
  const ended = new Promise((end) => {
    link.addEventListener("load", end);
    link.addEventListener("error", end);
  });
  await unlessStalled(link.href, ended).catch(() => link.remove());
}

/**
 * Starts to load the first of the player's languages that works. `read` settles when that has ended.
 * @param {import("./files.js").Files} files
 * @param {Promise<import("./hosts/host.js").Host>} connected
 */
function loadWords(files, connected) {
  let isStarting = true;
  let hasStalled = false;
  const words = new Words(async (name) => {
    // Each language that hangs would add to the wait, so after the first only English is tried.
    if (isStarting && hasStalled && name !== "en.ftl") throw new Error(`${name} was passed over`);
    try {
      return await fetchText(files, name);
    } catch (cause) {
      if (cause instanceof Stalled) hasStalled = true;
      throw cause;
    }
  });
  const read = connected.then((host) => words.speak(wantedLanguages(host))).finally(() => (isStarting = false));
  return { words, read };
}

/**
 * Starts the game from wherever this build keeps its files.
 * @param {import("./poster.js").Poster} poster
 * @param {import("./files.js").Files} files
 * @param {() => Worker} startWorker
 * @param {import("./hosts/host.js").Connect} connect
 */
export async function boot(poster, files, startWorker, connect) {
  /** @param {Parameters<typeof fail>[0]} kind */
  const giveUp = (kind) => {
    poster.remove();
    fail(kind);
  };
  const connected = connect();
  // A portal has its own way to pass on a link.
  connected.then((host) => host.fragment && poster.withdrawPlay());
  const { words, read } = loadWords(files, connected);
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel=stylesheet]"));
  const styled = Promise.all([...links].map(loadStyle));
  if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") {
    await Promise.allSettled([read, styled]);
    return giveUp("browser");
  }
  const loaded = withFile(files, "tamarack-ui_bg.wasm", (file) => load({ module_or_path: file }), AS_PRELOADED);
  const hasLoaded = (await Promise.allSettled([read, loaded, styled])).every(({ status }) => status === "fulfilled");
  // A page without an origin may not fetch the files beside it.
  if (!hasLoaded) return giveUp(window.origin === "null" ? "sandbox" : "load");
  const loading = /** @type {Element} */ (document.querySelector("#loading"));
  // Without its style sheet the game could not be played.
  if (getComputedStyle(loading).position !== "fixed") return giveUp("load");
  const host = await connected;
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  await poster.untouched();
  loading.remove();
  poster.remove();
  const loadPortraits = () => withFile(files, "portraits.svg", addPictures);
  start(words, host, () => startCamper(files, startWorker), loadPortraits, (name) => fetchText(files, name), new Caller());
  words.onChange = reword;
  host.listen(obey);
  poster.handOver();
}
