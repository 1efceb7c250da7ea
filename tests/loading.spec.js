// The first visit, failed downloads, offline play and updates.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, Game, test } from "./support/game.js";
import { DIST, serve } from "./support/server.js";

const BUDGET_BYTES = 250_000;

test("something shows while the game loads", async ({ game, page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto(game.site, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Tamarack Lake" })).toBeVisible();
  await expect(page.getByText("Spreading the blanket")).toBeVisible();
});

for (const [file, message] of [
  ["tamarack-ui_bg.wasm", "could not be loaded"],
  ["style.css", "could not be loaded"],
  ["site.js", "the download has failed"],
]) {
  test(`a failed download of ${file} gets a plain message`, async ({ game, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(game.site);
    await expect(page.getByText(message)).toBeVisible();
  });
}

test("a browser without WebAssembly gets a plain message", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.site);
  await expect(page.getByText("has WebAssembly switched off")).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const cacheNames = (page) => page.evaluate(() => caches.keys());
  const controlled = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  test("a first visit fits the budget, asks no other host, is installable, and then plays offline", async ({ page, context }) => {
    const site = await serve();
    const [game, requests] = [new Game(page, site.url), []];
    context.on("request", (request) => requests.push(request.url()));
    await game.open();
    await controlled(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
    expect([...site.sent.keys()].filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
    expect([...site.sent.values()].reduce((sum, size) => sum + size)).toBeLessThanOrEqual(BUDGET_BYTES);

    await site.stop();
    await devtools.send("Network.clearBrowserCache");
    await game.open({ speed: "instant", seed: 4 });
    await game.press("Play");
    await game.playToEnd();
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  });

  test("an update arrives with the next visit, unmixed, and leaves an open game and others' caches alone", async ({ page, context }) => {
    // The next release is this one in another folder. Like a real upload, it removes the old one.
    const built = readdirSync(DIST).find((name) => name.startsWith("assets-"));
    let folder = built;
    const site = await serve(async (name) => {
      if (name.startsWith("assets-") && !name.startsWith(folder)) return null;
      const file = await readFile(join(DIST, name.replace(folder, built))).catch(() => null);
      return /^(index.html|service-worker.js)$/.test(name) ? String(file).replaceAll(built, folder) : file;
    });
    const game = new Game(page, site.url);
    await game.open({ players: 2, speed: "instant" });
    await controlled(page);
    await page.evaluate(async () => {
      window.isUninterrupted = true;
      await caches.open("another game");
    });

    for (folder of ["assets-01", "assets-02", "assets-03"]) {
      const [next, assets] = [new Game(await context.newPage(), site.url), new Set()];
      next.page.on("request", (request) => assets.add(request.url().match(/assets-\w+/)?.[0]));
      await next.open({ first: "camper", speed: "instant" });
      await next.yourMove();
      expect([...assets].filter(Boolean)).toEqual([folder]);
      await next.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect.poll(() => cacheNames(page)).toContainEqual(expect.stringContaining(folder));
      await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing)).toBeNull();
      await next.page.close();
      if (folder === "assets-01") expect(await page.evaluate(async (url) => (await fetch(url)).ok, `${built}/worker.js`)).toBe(true);
    }
    await expect.poll(async () => (await cacheNames(page)).map((name) => name.split(" ").pop())).toEqual(["game", "assets-01", "assets-02", "assets-03"]);
    await game.tap("N1 M5");
    await expect(game.status).toContainText("Blue moved");
    expect(await page.evaluate(() => window.isUninterrupted)).toBe(true);
    await site.stop();
  });
});
