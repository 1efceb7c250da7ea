// How soon the page answers during whole games, played by touch with the processor throttled.
// Playwright's locators run on the page's thread, where they would count as its tasks. So this uses none.

import { goodMove, readMarbles } from "../tests/support/lab.js";
import { traceWork, withStolenTime } from "./machine.js";
import { centreOf, idle, statusWith, timeLoading, watchNextPaint, watchNextPress } from "./probes.js";
import { median, painterOf, SLOWDOWN, visit } from "./visit.js";

const MY_TURN = /Your move|wins?[.!]|a draw/;
/** Two threads' clocks differ a little. */
const HALF_FRAME_MS = 8;

/** After this many moves, the player tries the buttons beside the board. */
const MOVES_BEFORE_BUTTONS = 5;
const without = (words) => new RegExp(`^(?![^]*${words})`);
const BUTTONS = [["#hint", /Hint/], ["#undo", without("Hint")], ["#toolbar [data-do=pause]", /Paused/], ["#resume", MY_TURN]];

const GAMES = [
  ["six players, pixel ratio 3", "?players=6&level=medium&seed=1", { pixelRatio: 3 }],
  ["two players, Hard, sound, pixel ratio 2", "?players=2&level=hard&seed=1", { pixelRatio: 2, hasSound: true }],
  ["baseline: the first, painted on the page", "?players=6&level=medium&seed=1", { pixelRatio: 3, paintsOnPage: true }],
];

const tapOn = (page) => async (selector) => page.touchscreen.tap(...(await page.evaluate(centreOf, selector)));

/** The lengths of the tasks over 50 ms since this was last asked. */
async function takeLongTasks(page) {
  await page.evaluate(idle);
  return page.evaluate(() => window.longTasks.splice(0));
}

async function playGame(page) {
  const tap = tapOn(page);
  const painter = await painterOf(page);
  await takeLongTasks(page);
  const taps = [];
  while ((await page.evaluate(statusWith, MY_TURN)).includes("Your move")) {
    if (taps.length === MOVES_BEFORE_BUTTONS) {
      for (const [button, status] of BUTTONS) {
        await tap(button);
        await page.evaluate(statusWith, status);
      }
    }
    const [from, to] = goodMove(await page.evaluate(readMarbles), taps.length);
    await page.evaluate(idle);
    await Promise.all([page.evaluate(watchNextPress), painter.evaluate(watchNextPaint)]);
    await tap(`[data-hole=${from}]`);
    const [[pressed, nextFrame], [frame, painted]] = await Promise.all([page.evaluate(() => self.pressed), painter.evaluate(() => self.painted)]);
    taps.push({ isInTime: frame < nextFrame + HALF_FRAME_MS, ms: Math.round(painted - pressed) });
    await tap(`[data-hole=${to}]`);
    if ((await page.evaluate(statusWith, /./)).includes("Hop again")) await tap("#end-turn");
    // A button's click comes some time after its tap.
    await page.evaluate(statusWith, without("Hop again"));
  }
  const long = await takeLongTasks(page);
  const waits = taps.map(({ ms }) => ms);
  const tasks = `${long.length} tasks${long.length ? `, the longest ${Math.max(...long)} ms` : ""}`;
  const inTime = `${taps.filter(({ isInTime }) => isInTime).length} of ${taps.length} taps`;
  return `${tasks}; ${inTime}, painted after ${median(waits)} ms (median) and ${Math.max(...waits)} ms (slowest)`;
}

/** A line for each of the games, from what `measure` makes of a page that is ready to be played. */
async function measureGames(heading, measure) {
  const lines = [heading];
  for (const [name, query, { hasSound, ...screen }] of GAMES) {
    const result = await visit(query, { slowdown: SLOWDOWN, ...screen }, async ({ page }) => {
      await page.evaluate(timeLoading);
      if (hasSound) await tapOn(page)("#toolbar [data-do=sound]");
      await takeLongTasks(page);
      return withStolenTime(() => measure(page));
    });
    lines.push(`  ${name}: ${result}`);
  }
  return lines.join("\n");
}

export const measurePlay = () =>
  measureGames("tasks over 50 ms in a whole game (target: none), and taps whose marks are in the next frame (target: all)", playGame);

/** Tracing slows the page, so these are games of their own. */
export const measureWork = () =>
  measureGames("the processor time of a whole game's tasks, without their waits for a core", async (page) => {
    const tasks = (await traceWork(page, () => playGame(page))).toSorted((a, b) => b - a);
    return `${tasks.filter((ms) => ms > 50).length} of ${tasks.length} over 50 ms, the longest ${Math.round(tasks[0])} ms`;
  });

/** Presses that start a game or hold it, in the order in which they are made. */
const AROUND_PLAY = {
  Play: "#play",
  Sound: "#toolbar [data-do=sound]",
  Menu: "#shelf [data-open=menu]",
  Settings: "#menu [data-open=settings]",
  Close: "#settings [data-do=close]",
  Help: "#toolbar [data-open=help]",
};

export const measureDialogs = () =>
  visit("", { slowdown: SLOWDOWN }, async ({ page }) => {
    await page.evaluate(timeLoading);
    await takeLongTasks(page);
    const results = [];
    for (const [name, button] of Object.entries(AROUND_PLAY)) {
      await tapOn(page)(button);
      const long = await takeLongTasks(page);
      results.push(`${name} ${long.length ? Math.max(...long) : "under 50"} ms`);
    }
    return `the longest task after a press that starts or holds the game: ${results.join(", ")}`;
  });
