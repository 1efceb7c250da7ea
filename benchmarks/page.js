// What a visit costs. Each measure prints its target, and a baseline where one helps.

import { measureDialogs, measurePlay, measureWork } from "./play.js";
import { countDuring, playGames, timeLoading, timeReview, watchModuleMemory } from "./probes.js";
import { browser, median, painterOf, SLOWDOWN, visit, yourMove } from "./visit.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function tap(page, hole) {
  const { x, y, width } = await hole.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
}

const MEASURES = {
  size: () =>
    visit("", {}, async ({ page, site }) => {
      await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      const files = [...site.sent].sort((a, b) => b[1] - a[1]).map(([name, bytes]) => `\n  ${bytes}\t${name.split("/").pop()}`);
      return `${[...site.sent.values()].reduce((sum, bytes) => sum + bytes)} bytes gzipped (target: 250000)${files.join("")}`;
    }),

  async load() {
    const time = async (conditions) => {
      const runs = [];
      while (runs.length < 5) runs.push(await visit("", conditions, ({ page }) => page.evaluate(timeLoading)));
      return [0, 1, 2].map((stage) => Math.round(median(runs.map((run) => run[stage]))));
    };
    const [slow, fast] = [await time({ slowdown: SLOWDOWN, network: SLOW_NETWORK }), await time({})];
    const scenery = `the board is there after ${slow[1]} and ${fast[1]} ms, and the scenery after ${slow[2]} and ${fast[2]} ms`;
    return `Play can be pressed after ${slow[0]} ms throttled (target: 2500), ${fast[0]} ms unthrottled; ${scenery}; medians of 5`;
  },

  // Before `play`, since only the first sound in a browser waits for its audio service.
  dialogs: measureDialogs,

  play: measurePlay,

  work: measureWork,

  idle: () =>
    visit("?first=camper&level=hard", {}, async ({ page }) => {
      await yourMove(page);
      await page.evaluate(timeLoading);
      const threads = [page, await painterOf(page)];
      const during = async (ms) => {
        const [own, painter] = await Promise.all(threads.map((thread) => thread.evaluate(countDuring, ms)));
        return Object.keys(own).map((kind) => `${own[kind] + painter[kind]} ${kind}`).join(", ");
      };
      await during(500);
      const still = await during(15_000);
      for (const name of ["N1", "M5"]) await tap(page, page.locator(`[data-hole=${name}]`));
      return `in 15 still seconds: ${still} (target: none); in the 2 s after a move: ${await during(2000)}`;
    }),

  review: () =>
    visit("?seed=1&speed=instant&players=2", {}, async ({ page }) => {
      await yourMove(page);
      await page.evaluate(playGames, 1);
      for (const name of ["Menu", "Finished games"]) await page.getByRole("button", { name }).click();
      const { first, all, moves } = await page.evaluate(timeReview);
      return `of ${moves} moves, the first is appraised after ${first} ms (target: 1000), and all after ${all} ms (target: 10000)`;
    }),

  memory: () =>
    visit("?players=6&speed=instant", {}, async ({ page, devtools }) => {
      await page.evaluate(timeLoading);
      const painter = await painterOf(page);
      await Promise.all([page, painter].map((thread) => thread.evaluate(watchModuleMemory)));
      const moduleBytes = (thread) => thread.evaluate(() => self.moduleBytes);
      // Loading a loaded module again only returns its exports.
      const camper = page.workers().find((worker) => worker !== painter);
      const camperBytes = () => camper.evaluate(async () => (await globalThis.camper()).memory.buffer.byteLength);
      const after = async (games) => {
        await page.evaluate(playGames, games);
        await devtools.send("HeapProfiler.collectGarbage");
        const [{ usedSize }, { nodes }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
        const parts = { script: usedSize, page: await moduleBytes(page), painter: await moduleBytes(painter), camper: await camperBytes() };
        const text = Object.entries(parts).map(([name, bytes]) => `${name} ${Math.round(bytes / 1024)} KB`).join(", ");
        return { total: Object.values(parts).reduce((sum, bytes) => sum + bytes), text: `${text}, ${nodes} nodes` };
      };
      const [ten, hundred] = [await after(10), await after(90)];
      const growth = ((hundred.total / ten.total - 1) * 100).toFixed(1);
      return `${growth}% more after 100 six-player games than after 10 (target: 10%)\n  10: ${ten.text}\n  100: ${hundred.text}`;
    }),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
for (const name of asked) {
  console.log(`${name}: ${(await MEASURES[name]?.()) ?? `no such measure; choose among ${Object.keys(MEASURES).join(", ")}`}`);
}
await browser.close();
