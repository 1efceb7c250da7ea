// Tells the page's own work from waiting, since a busy machine makes short tasks long.

import { existsSync, readFileSync } from "node:fs";
import { browser } from "./visit.js";

const LINUX_CLOCKS = "/proc/stat";

/** All the cores' ticks so far, and those that a virtual machine's host has given to others. */
function readTicks() {
  const ticks = readFileSync(LINUX_CLOCKS, "utf8").split(/\s+/).slice(1, 9).map(Number);
  return { all: ticks.reduce((sum, count) => sum + count), stolen: ticks.at(-1) };
}

/** Adds to a measure's result how much of the processors' time was stolen meanwhile, where that can be known. */
export async function withStolenTime(measure) {
  if (!existsSync(LINUX_CLOCKS)) return measure();
  const [before, result, after] = [readTicks(), await measure(), readTicks()];
  return `${result}; ${Math.round((100 * (after.stolen - before.stolen)) / (after.all - before.all))}% of the time stolen`;
}

/** The processor time in ms of each task that the page's main thread runs during `act`, which must touch it. */
export async function traceWork(page, act) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const touch = traceEvents.find(({ name, args }) => name === "EventDispatch" && args.data.type === "pointerdown");
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === "RunTask" && pid === touch.pid && tid === touch.tid);
  return tasks.map(({ tdur = 0 }) => tdur / 1000);
}
