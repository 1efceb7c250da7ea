// Each measure takes a build's folder, and resolves to its rows: what is measured, the figure, and its limit if it has one.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { playByTouch } from "./play.js";
import { animationGaps, countDuring, nextTurn, playAgain, playGreedily, timeFirstLift, timeLoading, timeReview, watchModuleMemory } from "./probes.js";
import { visit } from "./visit.js";

const LOADS = 5;
const IDLE_SECONDS = 10;
const [FEW_GAMES, MANY_GAMES] = [3, 15];
const DUEL = "?players=2&level=medium&seed=1";
const CROWD = "?players=6&level=medium&seed=1";

const sum = (values) => [...values].reduce((total, value) => total + value);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;
const milliseconds = (ms) => `${Math.round(ms)} ms`;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const medianTime = (times) => `${(percentile(times, 0.5) / 1000).toFixed(2)} s`;

export async function size(dist) {
  const downloadedBy = (act, prepare) =>
    visit(dist, { prepare }, async ({ page, site }) => {
      await page.getByRole("button", { name: "Play", exact: true }).tap();
      await page.evaluate(nextTurn);
      for (const hole of ["N1", "M5"]) await page.locator(`[data-hole=${hole}]`).tap();
      await act(page).waitFor();
      return kilobytes(sum(site.sent.values()));
    });
  // The campers load once a marble is lifted. Holding them back shows that the first move does not need them.
  const holdCampers = (page) => page.route("**/worker.js", () => {});
  const files = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return [
    ["Before the first move can be made", await downloadedBy((page) => page.locator("[data-hole=M5][data-seat]"), holdCampers), "600 KB"],
    ["Before the camper has replied", await downloadedBy((page) => page.getByRole("status").getByText(/Your move.* moved/))],
    ["The whole site", kilobytes(sum(files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length))), "2500 KB"],
  ];
}

/** Runs a probe in several throttled visits, and resolves to what it found in each. */
async function probeVisits(dist, probe, options) {
  const runs = [];
  while (runs.length < LOADS) runs.push(await visit(dist, { isThrottled: true, hasSlowNetwork: true, ...options }, ({ page }) => page.evaluate(probe)));
  return runs;
}

export async function load(dist) {
  const runs = await probeVisits(dist, timeLoading);
  const lifts = await probeVisits(dist, timeFirstLift);
  return [
    ["Until there is a picture of the camp, throttled", medianTime(runs.map((run) => run.picture)), "1.2 s"],
    ["Until the game is running", medianTime(runs.map((run) => run.running)), "3 s"],
    ["Until its own board and scenery are painted", medianTime(runs.map((run) => run.painted))],
    ["Until a marble is in hand, with Play pressed at once", medianTime(lifts)],
  ];
}

export async function revisit(dist) {
  const runs = await probeVisits(dist, timeLoading, { isSecondVisit: true });
  return [
    ["Until the game is running, throttled", medianTime(runs.map((run) => run.running)), "1 s"],
    ["Until its own board and scenery are painted", medianTime(runs.map((run) => run.painted))],
  ];
}

export async function tap(dist) {
  const rows = [];
  for (const pixelRatio of [2, 3]) {
    const times = await visit(dist, { query: `${CROWD}&speed=instant`, isThrottled: true, pixelRatio }, ({ page }) => playByTouch(page));
    rows.push(
      [`To its marks, throttled, at pixel ratio ${pixelRatio}: median`, `${milliseconds(percentile(times, 0.5))} (${times.length} taps)`, "50 ms"],
      ["The same: 95th percentile", milliseconds(percentile(times, 0.95)), "200 ms"],
    );
  }
  return rows;
}

export const flight = (dist) =>
  visit(dist, { query: CROWD }, async ({ page }) => {
    await playByTouch(page, 1);
    // The first frames paint the wood and the scenery.
    await page.evaluate(() => (window.seen.frames.length = 0));
    await playByTouch(page, 2);
    const gaps = await page.evaluate(animationGaps);
    return [
      ["Frames a second while a marble moves", ((1000 * gaps.length) / sum(gaps)).toFixed(1), "60"],
      ["The longest wait for a frame", milliseconds(Math.max(...gaps))],
    ];
  });

export const idle = (dist) =>
  visit(dist, { query: DUEL }, async ({ page }) => {
    await playByTouch(page, 1);
    const counts = await page.evaluate(countDuring, 1000 * IDLE_SECONDS);
    return [[`Timers, frames and paints in ${IDLE_SECONDS} still seconds`, counts.join(", "), "None"]];
  });

export const review = (dist) =>
  visit(dist, { query: `${DUEL}&speed=instant` }, async ({ page }) => {
    await page.evaluate(playGreedily);
    const { moves, first, all } = await page.evaluate(timeReview);
    return [
      ["Until the first move is appraised", seconds(first), "1 s"],
      ["Until all are", `${seconds(all)} for ${moves} moves`, "10 s"],
    ];
  });

export const memory = (dist) =>
  visit(dist, { query: `${CROWD}&speed=instant` }, async ({ page, devtools }) => {
    await playByTouch(page, 1);
    const threads = [page, ...page.workers()];
    for (const thread of threads) await thread.evaluate(watchModuleMemory);
    const after = async (games) => {
      for (let game = 0; game < games; game++) {
        await page.evaluate(playGreedily);
        await page.evaluate(playAgain);
      }
      await page.evaluate(() => (window.seen.frames.length = 0));
      await devtools.send("HeapProfiler.collectGarbage");
      const modules = await Promise.all(threads.map((thread) => thread.evaluate(() => self.moduleBytes)));
      return (await devtools.send("Runtime.getHeapUsage")).usedSize + sum(modules);
    };
    const [few, many] = [await after(FEW_GAMES), await after(MANY_GAMES - FEW_GAMES)];
    return [
      [`After ${FEW_GAMES} six-player games`, `${(few / 1e6).toFixed(1)} MB`],
      [`Growth by the end of game ${MANY_GAMES}`, `${(100 * (many / few - 1)).toFixed(1)}%`, "10%"],
    ];
  });
