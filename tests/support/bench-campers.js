// The measuring half of scripts/bench-campers. Arguments: the folder with the camper's builds, and the lab.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { askBuild, askWorker, BENCH_GAMES } from "./campers.js";
import { launchOptions } from "./chromium.js";
import { serve } from "./server.js";

const [folder, lab] = process.argv.slice(2);
const NODES = 200_000;
/** Each search counts with its quickest run, which is the one that the rest of the machine disturbed least. */
const RUNS = 7;

async function askLab() {
  const child = spawn(lab, ["best", "--level", "hard", "--nodes", `${NODES}`]);
  const answers = [];
  for (const game of BENCH_GAMES) {
    const start = performance.now();
    child.stdin.write(`${game}\n`);
    const [line] = await once(child.stdout, "data");
    answers.push({ move: `${line}`.trim(), ms: performance.now() - start });
  }
  child.stdin.end();
  return { answers };
}

const [site, browser] = await Promise.all([serve(folder, { policy: "" }), chromium.launch(launchOptions)]);
const page = await browser.newPage();
await page.goto(`${site.url}worker.js`);

const timed = BENCH_GAMES.map((game, id) => ({ id, game, level: "hard", seed: "0" }));
const counted = timed.map((question) => ({ ...question, nodes: NODES }));
const runs = { native: [], simd: [], scalar: [] };
for (let run = 0; run < RUNS; run++) {
  for (const [build, results] of Object.entries(runs)) {
    const { answers } = await (build === "native" ? askLab() : askBuild(page, `${site.url}camper-${build}`, counted));
    results.push(answers);
  }
}

const rate = (build) => {
  const quickest = BENCH_GAMES.map((_, index) => Math.min(...runs[build].map((answers) => answers[index].ms)));
  return (NODES * quickest.length) / quickest.reduce((sum, ms) => sum + ms) / 1000;
};
const moves = new Set(Object.values(runs).flatMap((all) => all.map((run) => run.map(({ move }) => move).join())));
const [, ...answers] = await askWorker(page, `${site.url}worker.js`, timed);
const { bytes } = await askBuild(page, `${site.url}camper-simd`, timed);

console.log(`Chromium ${browser.version()}`);
for (const build of Object.keys(runs)) console.log(`${build}: ${rate(build).toFixed(2)} million nodes per second`);
console.log(`SIMD is ${(rate("simd") / rate("scalar")).toFixed(2)} times scalar`);
console.log(`SIMD is ${((100 * rate("simd")) / rate("native")).toFixed(0)}% of native`);
console.log(`the builds choose ${moves.size === 1 ? "the same" : "DIFFERENT"} moves`);
console.log(`slowest answer of the worker: ${Math.max(...answers.map(({ ms }) => ms)).toFixed(0)} ms`);
console.log(`memory of the module: ${(bytes / 1e6).toFixed(1)} MB`);

await Promise.all([browser.close(), site.stop()]);
process.exitCode = moves.size === 1 ? 0 : 1;
