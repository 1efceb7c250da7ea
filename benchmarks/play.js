// How soon the page answers during whole games, played by touch with the processor throttled.
// Playwright's locators run on the page's thread, where they would count as its tasks. So this uses none.

import { goodMove, readMarbles } from "../tests/support/lab.js";
import { centreOf, idle, statusWith, timeLoading, watchNextPaint, watchNextPress } from "./probes.js";
import { median, painterOf, SLOWDOWN, visit } from "./visit.js";

const MY_TURN = /Your move|wins?[.!]|a draw/;
/** Two threads' clocks differ a little. */
const HALF_FRAME_MS = 8;

const GAMES = [
  ["six players, pixel ratio 3", "?players=6&level=medium&seed=1", { pixelRatio: 3 }],
  ["two players, Hard, pixel ratio 2", "?players=2&level=hard&seed=1", { pixelRatio: 2 }],
  ["baseline: the first, painted on the page", "?players=6&level=medium&seed=1", { pixelRatio: 3, paintsOnPage: true }],
];

async function playGame({ page }) {
  const tap = async (selector) => page.touchscreen.tap(...(await page.evaluate(centreOf, selector)));
  await page.evaluate(timeLoading);
  const painter = await painterOf(page);
  await page.evaluate(idle);
  await page.evaluate(() => (window.longTasks.length = 0));
  const taps = [];
  while ((await page.evaluate(statusWith, MY_TURN)).includes("Your move")) {
    const [from, to] = goodMove(await page.evaluate(readMarbles), taps.length);
    await page.evaluate(idle);
    await Promise.all([page.evaluate(watchNextPress), painter.evaluate(watchNextPaint)]);
    await tap(`[data-hole=${from}]`);
    const [[pressed, nextFrame], [frame, painted]] = await Promise.all([page.evaluate(() => self.pressed), painter.evaluate(() => self.painted)]);
    taps.push({ isInTime: frame < nextFrame + HALF_FRAME_MS, ms: Math.round(painted - pressed) });
    await tap(`[data-hole=${to}]`);
    if ((await page.evaluate(statusWith, /./)).includes("Hop again")) await tap("#end-turn");
  }
  await page.evaluate(idle);
  const long = await page.evaluate(() => window.longTasks);
  const waits = taps.map(({ ms }) => ms);
  const tasks = `${long.length} tasks${long.length ? `, the longest ${Math.max(...long)} ms` : ""}`;
  const inTime = `${taps.filter(({ isInTime }) => isInTime).length} of ${taps.length} taps`;
  return `${tasks}; ${inTime}, painted after ${median(waits)} ms (median) and ${Math.max(...waits)} ms (slowest)`;
}

export async function measurePlay() {
  const lines = ["tasks over 50 ms in a whole game (target: none), and taps whose marks are in the next frame (target: all)"];
  for (const [name, query, screen] of GAMES) {
    lines.push(`  ${name}: ${await visit(query, { slowdown: SLOWDOWN, ...screen }, playGame)}`);
  }
  return lines.join("\n");
}
