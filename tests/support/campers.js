// The camper's two builds in a bare worker, where a search can have a node limit instead of the clock.

import { readFileSync } from "node:fs";

/** The games that the lab's `bench` searches. */
export const BENCH_GAMES = readFileSync(new URL("../../crates/lab/bench.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** Runs in a worker. */
async function answerAll({ data: { url, questions } }) {
  globalThis.importScripts(`${url}.js`);
  const { memory } = await globalThis.camper({ module_or_path: `${url}.wasm` });
  const answers = questions.map(({ game, level, seed, nodes }) => {
    const start = performance.now();
    return { move: globalThis.camper.best(game, level, seed, nodes), ms: performance.now() - start };
  });
  postMessage({ answers, bytes: memory.buffer.byteLength });
}

/** Resolves to the move and the time for each question, and the memory used. `url` names a build, less its suffix. */
export function askBuild(page, url, questions) {
  const ask = ([script, task]) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(task);
    });
  return page.evaluate(ask, [`onmessage = (event) => (${answerAll})(event).catch(reportError);`, { url, questions }]);
}

/** Resolves to all that the page's own worker at `url` posts, from its first word to its last answer, with timings. */
export function askWorker(page, url, questions) {
  const ask = async ([url, questions]) => {
    const worker = new Worker(url);
    const next = (start = performance.now()) =>
      new Promise((resolve) => (worker.onmessage = ({ data }) => resolve({ data, ms: performance.now() - start })));
    const posts = [await next()];
    for (const question of questions) {
      worker.postMessage(question);
      posts.push(await next());
    }
    return posts;
  };
  return page.evaluate(ask, [url, questions]);
}
