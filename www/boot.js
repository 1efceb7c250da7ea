// Loads the game, and speaks up if it cannot be loaded or breaks later. Everything else is Rust.

const folder = new URL(".", import.meta.url).href;

/**
 * Shows the first failure, with a way on.
 * @param {"load" | "crash"} kind
 */
function fail(kind) {
  const dialog = document.querySelector("#failure");
  if (!(dialog instanceof HTMLDialogElement) || dialog.dataset.kind) return;
  dialog.dataset.kind = kind;
  dialog.querySelector("#reload")?.addEventListener("click", () => location.reload());
  // Going to the address afresh leaves the tab's game behind, in case that game is what breaks.
  dialog.querySelector("#start-over")?.addEventListener("click", () => location.assign(location.pathname + "?fresh"));
  // There is nothing behind it to go back to.
  dialog.addEventListener("close", () => dialog.showModal());
  dialog.showModal();
}

/**
 * A panic ends as a trap. Errors of other scripts, such as a portal's or an extension's, are not ours.
 * @param {unknown} error
 */
function noticeCrash(error) {
  const isOurs = error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes(folder));
  if (isOurs) fail("crash");
}

async function load() {
  const game = await import(`${folder}tamarack-ui.js`);
  await game.default();
  return game;
}

load().then(
  (game) => {
    addEventListener("error", (event) => noticeCrash(event.error));
    addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
    game.start(`${folder}worker.js`);
  },
  () => fail("load"),
);
