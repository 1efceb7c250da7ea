// A first visit on a phone-sized screen, in a profile of its own.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";
import { instrument, instrumentThread } from "./probes.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SLOWDOWN = 4;

export const browser = await chromium.launch(launchOptions);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const yourMove = (page) => page.getByRole("status").getByText("Your move").waitFor();

/** The thread that paints, instrumented as the page is. */
export async function painterOf(page) {
  const worker = page.workers().find((worker) => worker.url().endsWith("site.js"));
  await worker?.evaluate(instrumentThread);
  return worker ?? page;
}

/** With `paintsOnPage`, the browser seems to have no offscreen canvas, which is the baseline for the painter's worker. */
export async function visit(query, { slowdown = 1, network, pixelRatio = 3, paintsOnPage }, measure) {
  const [site, context] = [await serve(), await browser.newContext({ ...PHONE, deviceScaleFactor: pixelRatio })];
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(instrumentThread);
  await page.addInitScript(instrument);
  if (paintsOnPage) await page.addInitScript(() => delete window.OffscreenCanvas);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) await Promise.all([devtools.send("Network.enable"), devtools.send("Network.emulateNetworkConditions", network)]);
  await page.goto(site.url + query, { waitUntil: "commit" });
  const result = await measure({ page, devtools, site });
  await Promise.all([context.close(), site.stop()]);
  return result;
}
