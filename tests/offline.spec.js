// The service worker: offline play, updates, and hosts that serve something wrong.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, Game } from "./support/game.js";
import { startHost } from "./support/host.js";
import { DIST } from "./support/server.js";
import { LONG_GAME } from "./support/thorough.js";
import { catalogue } from "./support/words.js";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
  game: ({ page, host }, use) => use(new Game(page, host.url)),
});
test.use({ serviceWorkers: "allow" });

const half = (file) => file.slice(0, file.length / 2);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const shownBuild = async (page) => (await page.content()).match(/assets-\w+/)?.[0];
const keptPage = (page, host) => page.evaluate(async (url) => (await caches.match(url))?.text(), host.url);
const controlled = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** Every address in every cache. */
const keptUrls = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url).sort();
  });

/** Waits for any installation to end, well or badly. */
const settled = (page) => expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing)).toBe(true);

async function firstVisit(game) {
  await game.open();
  await controlled(game.page);
}

/** Visits the site, and sees a camper move. */
async function play(game, parameters) {
  await game.open({ first: "camper", speed: "instant", ...parameters });
  await game.yourMove();
}

/** Leaves the browser with nothing but what the service worker has kept. */
async function goOffline(page, host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("one visit asks no other host, and then every level plays offline", async ({ game, page, context, host }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await firstVisit(game);
  const unsent = readdirSync(join(DIST, host.folder)).filter((name) => !host.sent.has(`${host.folder}/${name}`));
  const isOtherLanguage = (name) => name.endsWith(".ftl") && name !== "en.ftl";
  expect(unsent.filter((name) => !/^(camper-scalar|files.json)/.test(name) && !isOtherLanguage(name))).toEqual([]);
  expect(unsent).toContain("camper-scalar.wasm");

  await goOffline(page, host);
  for (const level of ["medium", "hard"]) await play(game, { level });
  await game.openAt(LONG_GAME, { seed: 4, level: "easy" });
  await game.playToEnd();
  expect(requests.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test("a visit keeps the player's language alone, with the puzzles, and so does an update", async ({ game, page, host }) => {
  game.say = catalogue("zh-Hant");
  await game.open({ lang: "zh-TW" });
  await controlled(page);
  const catalogues = async () => (await keptUrls(page)).flatMap((url) => url.match(/assets-\w+\/[\w-]+\.ftl$/) ?? []);
  await expect.poll(catalogues).toEqual([`${host.folder}/zh-Hant.ftl`]);
  host.folder = "assets-01";
  await game.open({ lang: "zh-TW" });
  await expect.poll(catalogues).toContain("assets-01/zh-Hant.ftl");

  await goOffline(page, host);
  await game.open({ lang: "zh-TW", puzzle: "daily" });
  await expect(game.status).toContainText(game.say("your-move-alone"));
});

test("a language that is picked before the worker has arrived is kept too", async ({ game, page, host }) => {
  let release;
  const picked = new Promise((resolve) => (release = resolve));
  host.edits["service-worker.js"] = (file) => picked.then(() => file);
  await game.open();
  await game.pressApart("Language", "Svenska");
  await expect(page.locator("html")).toHaveAttribute("lang", "sv");
  release();
  await controlled(page);
  await expect.poll(() => keptUrls(page)).toContain(`${host.url}${host.folder}/sv.ftl`);

  await goOffline(page, host);
  game.say = catalogue("sv");
  await game.open({ puzzle: "daily" });
  await expect(game.status).toContainText(game.say("your-move-alone"));
});

test("an update arrives with the next visit, unmixed, and leaves an open game and others' caches alone", async ({ game, page, context, host }) => {
  const first = host.folder;
  await game.open({ players: 2, speed: "instant" });
  await controlled(page);
  await page.evaluate(async () => {
    window.isUninterrupted = true;
    await caches.open("another game");
  });

  for (host.folder of ["assets-01", "assets-02", "assets-03"]) {
    const [next, assets] = [new Game(await context.newPage(), host.url), new Set()];
    next.page.on("request", (request) => assets.add(request.url().match(/assets-\w+/)?.[0]));
    await play(next);
    expect([...assets].filter(Boolean)).toEqual([host.folder]);
    await next.page.close();
    if (host.folder === "assets-01") expect(await page.evaluate(async (url) => (await fetch(url, { cache: "no-store" })).ok, `${first}/worker.js`)).toBe(true);
  }
  await expect.poll(async () => (await cacheNames(page)).map((name) => name.split(" ").pop())).toEqual(["game", "assets-01", "assets-02", "assets-03"]);
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Chipmunk moved");
  expect(await page.evaluate(() => window.isUninterrupted)).toBe(true);
});

test("a host's edits to the page arrive with the next visit, and are kept", async ({ game, page, host }) => {
  const setDefaults = (defaults) => (host.edits["index.html"] = (markup) => markup.replace(/(?<="tamarack-defaults" content=")/, defaults));
  const defaults = page.locator("meta[name=tamarack-defaults]");
  setDefaults("share=off");
  await firstVisit(game);
  setDefaults("level=hard");
  await game.open();
  await expect(defaults).toHaveAttribute("content", "level=hard");
  await expect.poll(() => keptPage(page, host)).toContain('content="level=hard"');
  await goOffline(page, host);
  await play(game);
  await expect(defaults).toHaveAttribute("content", "level=hard");
});

test.describe("half a file with status 200", () => {
  for (const name of ["camper-simd.wasm", "tamarack-ui_bg.wasm"]) {
    test(`of ${name} is mended at once, though the HTTP cache holds it`, async ({ game, page, host }) => {
      host.edits[name] = (file) => {
        delete host.edits[name];
        return half(file);
      };
      // Otherwise the service worker might mend it before the game has met it.
      let release;
      const played = new Promise((resolve) => (release = resolve));
      host.edits["service-worker.js"] = (file) => played.then(() => file);
      await game.open({ first: "camper", speed: "instant" });
      await game.yourMove();
      expect(host.edits[name]).toBeUndefined();
      release();
      await controlled(page);
      await goOffline(page, host);
      await play(game);
    });
  }

  test("is never kept, and the visit after the host has mended it works offline", async ({ game, page, host }) => {
    let requests = 0;
    host.edits["camper-simd.wasm"] = (file) => (requests++, half(file));
    await game.open();
    await expect.poll(() => requests).toBeGreaterThan(1);
    await settled(page);
    expect(await keptUrls(page)).toEqual([]);

    host.edits = {};
    await firstVisit(game);
    await goOffline(page, host);
    await play(game);
  });
});

for (const [fault, edits] of Object.entries({
  "a newer page alone": { "service-worker.js": () => null, "files.json": () => null, "site.js": () => null },
  "a newer build that lacks a file": { "worker.js": () => null },
  "a newer build with half a file": { "camper-simd.wasm": half },
  "a newer build with half a page": { "index.html": half },
  "a sign-in page": { "index.html": () => "<!doctype html><html><h1>Sign in</h1></html>" },
  "no page": { "index.html": () => null },
  "no answer": { "index.html": () => new Promise(() => {}), "service-worker.js": () => null },
})) {
  test(`when the host has ${fault}, the last good build plays until that is mended`, async ({ game, page, host }) => {
    await firstVisit(game);
    const [good, kept] = [host.folder, await keptUrls(page)];
    Object.assign(host, { folder: "assets-01", edits });
    await play(game);
    expect(await shownBuild(page)).toBe(good);
    await settled(page);
    expect(await keptUrls(page)).toEqual(kept);

    host.edits = {};
    await play(game);
    expect(await shownBuild(page)).toBe("assets-01");
    await goOffline(page, host);
    await play(game);
    expect(await shownBuild(page)).toBe("assets-01");
  });
}

test("a slow update is finished behind the last good build", async ({ game, page, host }) => {
  await firstVisit(game);
  const good = host.folder;
  let release;
  const played = new Promise((resolve) => (release = resolve));
  Object.assign(host, { folder: "assets-01", edits: { "style.css": (file) => played.then(() => file) } });
  await play(game);
  expect(await shownBuild(page)).toBe(good);
  release();
  await expect.poll(() => keptPage(page, host)).toContain("assets-01");
});

test("a release that is taken back is gone offline too", async ({ game, page, host }) => {
  await firstVisit(game);
  const first = host.folder;
  for (host.folder of ["assets-01", first]) {
    await game.open();
    expect(await shownBuild(page)).toBe(host.folder);
  }
  await goOffline(page, host);
  await play(game);
  expect(await shownBuild(page)).toBe(first);
});

test("an update arrives though there is no room to keep it", async ({ game, page, context, host }) => {
  await firstVisit(game);
  const [good, devtools] = [host.folder, await context.newCDPSession(page)];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.url).origin, quotaSize: 1 });
  host.folder = "assets-01";
  await play(game);
  expect(await shownBuild(page)).toBe("assets-01");
  expect(await keptPage(page, host)).toContain(good);
});

test("a cache that the browser has emptied is filled by the next visit", async ({ game, page, host }) => {
  await firstVisit(game);
  const kept = await keptUrls(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.open();
  await expect.poll(() => keptUrls(page)).toEqual(kept);
  await goOffline(page, host);
  await play(game, { level: "hard" });
});

test("a file that has gone from the cache is checked before it is kept again", async ({ game, page, host }) => {
  await firstVisit(game);
  const url = `${host.url}${host.folder}/camper-simd.wasm`;
  const loads = (cache) => page.evaluate(([url, cache]) => WebAssembly.compileStreaming(fetch(url, { cache })).then(() => true, () => false), [url, cache]);
  await page.evaluate(async (url) => (await caches.open((await caches.keys())[0])).delete(url), url);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.edits["camper-simd.wasm"] = half;
  expect(await loads("default")).toBe(false);
  host.edits = {};
  // As the game does at its second try.
  expect(await loads("reload")).toBe(true);
  await expect.poll(() => keptUrls(page)).toContain(url);
});
