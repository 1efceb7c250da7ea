// A visit on a phone-sized screen, in a profile of its own.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/chromium.js";
import { serve } from "../tests/support/server.js";
import * as probes from "./probes.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const PROBES = `Object.assign(window, { ${Object.entries(probes).map(([name, probe]) => `${name}: ${probe}`)} }); instrument();`;

export const browser = await chromium.launch(launchOptions);

/** Visits once, and leaves when the service worker has kept the game. */
async function visitBefore(context, site) {
  const page = await context.newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.close();
  // Throttling a page does not reach its service worker, which asks the host for this file.
  site.senders["index.html"] = (response, body) => setTimeout(() => response.end(body), SLOW_NETWORK.latency);
}

/** Opens the build in `dist`, and resolves to what `measure` makes of it. */
export async function visit(dist, { query = "", isThrottled, hasSlowNetwork, isSecondVisit, pixelRatio = 3, prepare }, measure) {
  const site = await serve(dist);
  // On a first visit, the service worker would fetch the rest of the site in the middle of a measure.
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: pixelRatio, serviceWorkers: isSecondVisit ? "allow" : "block" });
  if (isSecondVisit) await visitBefore(context, site);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(PROBES);
  // Chromium does not throttle workers, so a build that can paint in one is made to paint on the page.
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await prepare?.(page);
  if (isThrottled) await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (hasSlowNetwork) await Promise.all([devtools.send("Network.enable"), devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)]);
  await page.goto(site.url + query, { waitUntil: "commit" });
  const result = await measure({ page, devtools, site });
  await Promise.all([context.close(), site.stop()]);
  return result;
}
