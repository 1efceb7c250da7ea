// What a visit costs, on a phone-sized screen. Each measure prints its target, and a baseline where one helps.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";
import { centreOfHole, instrument, nextTurn, playGames, timeLoading, timeReview, watchNextPress } from "./probes.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;

const browser = await chromium.launch(launchOptions);

/** Measures a first visit, in a profile of its own. */
async function visit(query, { slowdown = 1, network, pixelRatio = 3 }, measure) {
  const [site, context] = [await serve(), await browser.newContext({ ...PHONE, deviceScaleFactor: pixelRatio })];
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(instrument);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) await Promise.all([devtools.send("Network.enable"), devtools.send("Network.emulateNetworkConditions", network)]);
  await page.goto(site.url + query, { waitUntil: "commit" });
  const result = await measure({ page, devtools, site });
  await Promise.all([context.close(), site.stop()]);
  return result;
}

const yourMove = (page) => page.getByRole("status").getByText("Your move").waitFor();
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function tap(page, hole) {
  const { x, y, width } = await hole.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
}

/** Playwright's locators run on the page's thread, where they would count as its tasks. So this uses none. */
async function playRounds({ page }) {
  const rounds = 12;
  let inTime = 0;
  await yourMove(page);
  await page.waitForFunction(() => document.querySelector("#scenery").style.width);
  await page.evaluate(() => new Promise(requestIdleCallback).then(() => (window.longTasks.length = 0)));
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(watchNextPress);
    await page.touchscreen.tap(...(await page.evaluate(centreOfHole, ["Pick up", -1])));
    inTime += await page.evaluate(() => window.marksInTime);
    await page.touchscreen.tap(...(await page.evaluate(centreOfHole, ["here", 0])));
    await page.keyboard.press("e");
    await page.evaluate(nextTurn);
  }
  const long = await page.evaluate(() => window.longTasks);
  return `${long.length} tasks [${long.sort((a, b) => b - a).slice(0, 8)}]; ${inTime} of ${rounds} taps`;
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
      return [0, 1].map((stage) => Math.round(median(runs.map((run) => run[stage]))));
    };
    const [slow, fast] = [await time({ slowdown: SLOWDOWN, network: SLOW_NETWORK }), await time({})];
    const scenery = `the scenery is there after ${slow[1]} and ${fast[1]} ms`;
    return `Play can be pressed after ${slow[0]} ms throttled (target: 2500), ${fast[0]} ms unthrottled; ${scenery}; medians of 5`;
  },

  async play() {
    const lines = [];
    for (const pixelRatio of [1, 2, 3]) {
      lines.push(`\n  pixel ratio ${pixelRatio}: ${await visit("?players=6&level=medium&seed=1", { slowdown: SLOWDOWN, pixelRatio }, playRounds)}`);
    }
    return `tasks over 50 ms (target: none), and taps whose marks are on the next frame${lines.join("")}`;
  },

  idle: () =>
    visit("?first=camper&level=hard", {}, async ({ page }) => {
      await yourMove(page);
      const during = (ms) =>
        page.evaluate(async (ms) => {
          const before = { ...window.counts };
          await new Promise((resolve) => window.plain_setTimeout(resolve, ms));
          return Object.keys(before).map((kind) => `${window.counts[kind] - before[kind]} ${kind}`).join(", ");
        }, ms);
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
      const moduleBytes = (target) => target.evaluate(() => globalThis.moduleMemory?.buffer.byteLength ?? 0);
      await page.addInitScript(() => {
        const instantiate = WebAssembly.instantiateStreaming;
        WebAssembly.instantiateStreaming = (...args) =>
          instantiate(...args).then((result) => ((globalThis.moduleMemory = result.instance.exports.memory), result));
      });
      await page.reload();
      await yourMove(page);
      // Loading a loaded module again only returns its exports.
      const workerBytes = () => page.workers().at(-1).evaluate(async () => (await globalThis.camper()).memory.buffer.byteLength);
      const after = async (games) => {
        await page.evaluate(playGames, games);
        await devtools.send("HeapProfiler.collectGarbage");
        const [{ usedSize }, { nodes }] = [await devtools.send("Runtime.getHeapUsage"), await devtools.send("Memory.getDOMCounters")];
        const parts = { script: usedSize, page: await moduleBytes(page), camper: await workerBytes() };
        const text = Object.entries(parts).map(([name, bytes]) => `${name} ${Math.round(bytes / 1024)} KB`).join(", ");
        return { total: parts.script + parts.page + parts.camper, text: `${text}, ${nodes} nodes` };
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
