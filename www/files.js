// Reading the game's files, which lie beside the page or are part of it.

/** @typedef {(name: string, options?: RequestInit) => Promise<Response>} Files */

/** How long nothing may arrive before a download has hung. Some are tried twice before the player is told. */
export const STALL_MS = 10_000;

/** @type {RequestInit} */
const PAST_THE_CACHE = { cache: "reload" };

export class Stalled extends Error {}

/** @type {Set<() => void>} For each download that is under way, the function that starts its wait afresh. */
const waits = new Set();

/** On a slow line one file may wait behind another, so the progress of any counts for all. */
function noteProgress() {
  for (const restart of waits) restart();
}

/**
 * Waits for a download, and fails with `Stalled` if nothing at all arrives for too long.
 * @param {string} name
 * @param {Promise<unknown>} arrival
 * @param {number} [patienceMs]
 */
export function unlessStalled(name, arrival, patienceMs = STALL_MS) {
  let timer = 0;
  let restart = () => {};
  const stall = new Promise((_, fail) => {
    restart = () => {
      clearTimeout(timer);
      timer = setTimeout(() => fail(new Stalled(`${name} has stopped arriving`)), patienceMs);
    };
  });
  restart();
  waits.add(restart);
  return Promise.race([arrival, stall]).finally(() => {
    clearTimeout(timer);
    waits.delete(restart);
  });
}

/** @param {Response} file */
async function readToEnd(file) {
  const reader = file.body?.getReader();
  do {
    noteProgress();
  } while (reader && !(await reader.read()).done);
}

/**
 * Fetches a file once, and hands it to `use` as soon as it starts to arrive. It may be slow, but it may not stall.
 * @template T
 * @param {Files} files
 * @param {string} name
 * @param {(file: Response) => Promise<T>} use
 * @param {RequestInit} [options]
 * @param {number} [patienceMs]
 */
export async function download(files, name, use, options, patienceMs) {
  const request = new AbortController();
  const answer = files(name, { ...options, signal: request.signal });
  // The copy is made before `use` takes the body.
  const arrived = unlessStalled(name, answer.then((file) => readToEnd(file.clone())), patienceMs);
  const used = answer.then(use);
  try {
    await Promise.all([arrived, used]);
    return await used;
  } catch (cause) {
    // A request that is left hanging holds up the next one for the same file.
    request.abort();
    // wasm-bindgen answers a second try with the first one's failure until that has been seen.
    if (!(cause instanceof Stalled)) await used.catch(() => {});
    throw cause;
  }
}

/** @type {Set<string>} The files that have stalled. A service worker's request for one may still hold up the HTTP cache. */
const stalledNames = new Set();

/**
 * Hands a file to `use`. If that fails, the cache may have half of it, so it is fetched once more. One that has stalled
 * is not, since the player has waited long enough.
 * @template T
 * @param {Files} files
 * @param {string} name
 * @param {(file: Response) => Promise<T>} use
 * @param {RequestInit} [firstTry]
 */
export async function withFile(files, name, use, firstTry) {
  try {
    return await download(files, name, use, stalledNames.has(name) ? PAST_THE_CACHE : firstTry);
  } catch (cause) {
    if (!(cause instanceof Stalled)) return download(files, name, use, PAST_THE_CACHE);
    stalledNames.add(name);
    throw cause;
  }
}

/**
 * The text of a file. One whose last line has no end was cut short.
 * @param {Files} files
 * @param {string} name
 */
export function fetchText(files, name) {
  return withFile(files, name, async (file) => {
    const text = await file.text();
    // Some hosts answer for a missing file with a page of their own.
    const isPage = file.headers.get("content-type")?.startsWith("text/html") && /^\s*</.test(text);
    if (!file.ok || isPage || !text.endsWith("\n")) throw new Error(`${name} is missing or cut short`);
    return text;
  });
}
