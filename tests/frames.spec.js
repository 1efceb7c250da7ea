// In a portal's frame, in a sandbox, and from a file.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, Game, test as base } from "./support/game.js";
import { LADDER, LAST_MOVES, MISSED_WIN } from "./support/positions.js";
import { documented, inProject, serve } from "./support/server.js";
import { sharedText } from "./support/sharing.js";
import { LONG_GAME } from "./support/thorough.js";

const SINGLE_FILE = inProject("release/tamarack-lake.html");
const ZIP = unzipSync(readFileSync(inProject("release/tamarack-lake.zip")));

const test = base.extend({
  /** Frames `files` by the documented snippet, in a tall page of another site. */
  embed: async ({ page }, use) => {
    const servers = [];
    await use(async (query, { files = (name) => ZIP[name], attributes = "", policy } = {}) => {
      const site = await serve(files, { policy });
      const address = `${site.url}?${new URLSearchParams({ speed: "instant", ...query })}`;
      const snippet = documented("html").replace(/src="[^"]*"/, `src="${address}" ${attributes}`);
      const host = await serve(() => `<body style="height: 4000px"><input>${snippet}`, { policy: null });
      servers.push(site, host);
      const game = new Game(page, site.url, page.frameLocator("#game"));
      game.heard = [];
      page.on("console", (message) => message.text().startsWith("tamarack:") && game.heard.push(message.text().trim()));
      await page.goto(host.url.replace("127.0.0.1", "localhost"));
      await game.loaded();
      return game;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
});

const tell = (page, what) => page.evaluate(`tellGame("${what}")`);

test("the zip plays a game to its end in a cross-site frame with storage blocked, and tells its host", async ({ embed, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  });
  const game = await embed({ game: LONG_GAME, seed: 1 });
  await expect(game.notice).toContainText("Storage is blocked");
  await game.playToEnd();
  await game.press("Play again", "Restart");
  const news = ["ready", "start", "end won", "result won", "start", "end left", "start"];
  await expect.poll(() => game.heard).toEqual(news.map((type) => `tamarack:${type}`));
});

test("the zip has its page at the top, and the licences of what it is built from", () => {
  expect(Object.keys(ZIP)).toContain("index.html");
  expect(Buffer.from(ZIP["licences.txt"]).toString()).toMatch(/serde \d.*wasm-bindgen \d.*Permission is hereby granted/s);
});

const SANDBOX = { files: () => readFileSync(SINGLE_FILE), attributes: 'sandbox="allow-scripts"', policy: null };

test("the single file plays a game to its end in the strict sandbox, with its worker", async ({ embed, page }) => {
  const game = await embed({ game: LONG_GAME, seed: 2 }, SANDBOX);
  await game.playToEnd();
  expect(page.workers()).toHaveLength(1);
});

test("the single file plays a game to its end from file://", async ({ page }) => {
  const game = new Game(page, String(pathToFileURL(SINGLE_FILE)));
  await game.openAt(LONG_GAME, { seed: 3 });
  await game.playToEnd();
  expect(page.workers()).toHaveLength(1);
});

for (const [build, options] of [
  ["site", { policy: documented("csp").replace("worker-src 'self'", "worker-src 'none'") }],
  ["single file", { ...SANDBOX, policy: "worker-src 'none'" }],
]) {
  test(`where no worker can start, Hard still plays in the ${build}`, async ({ embed, page }) => {
    const game = await embed({ level: "hard" }, options);
    await game.tap("N1 M5");
    await expect(game.status).toContainText("Your move. Loon moved");
    const missed = await embed({ game: MISSED_WIN }, options);
    await missed.press("Menu", "Review");
    await expect(missed.status).toContainText("You wasted");
    await missed.keys("Home");
    await expect(missed.status).toContainText(/Move 41: a mistake\. This cut the chance of winning/);
    expect(page.workers()).toHaveLength(0);
  });
}

test("the host pauses and resumes, but does not end the player's own pause", async ({ embed, page }) => {
  const game = await embed({});
  for (const what of ["pause", "mute"]) await tell(page, what);
  await expect(game.button("Sound")).toBeDisabled();
  await tell(page, "unmute");
  await game.press("Play");
  await expect(game.status).toContainText("Paused");
  await tell(page, "resume");
  await game.yourMove();
  await game.press("Pause", "Sound");
  for (const what of ["pause", "resume", "mute"]) await tell(page, what);
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(game.status).toContainText("Paused");
  await tell(page, "unmute");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "true");
});

test("messages from another window, or of another shape, are ignored", async ({ embed, page }) => {
  const game = await embed({ game: LADDER });
  await page.evaluate(() => {
    const pause = { type: "tamarack:pause" };
    const loop = { type: [] };
    loop.type.push(loop);
    for (const data of [null, 7, "tamarack:pause", [pause], { type: "pause" }, { data: pause }, loop]) frames[0].postMessage(data, "*");
    const sibling = document.body.appendChild(document.createElement("iframe")).contentWindow;
    sibling.eval(`parent.frames[0].postMessage(${JSON.stringify(pause)}, "*")`);
  });
  await tell(page, "mute");
  await expect(game.button("Sound")).toBeDisabled();
  await game.yourMove();
});

test("it takes the focus on the first press, never scrolls its host, and does not take the focus back", async ({ embed, page }) => {
  const game = await embed({ game: LAST_MOVES, speed: "slow" });
  await game.tap("E5");
  await game.keys("ArrowDown ArrowDown");
  await expect(game.hole("G4")).toBeFocused();
  await game.keys("Space PageDown End");
  await page.mouse.wheel(0, 500);
  await game.press("Help");
  await page.mouse.wheel(0, 9000);
  await page.mouse.wheel(0, 9000);
  await game.press("Close");
  await game.tap("D1");
  await page.locator("input").click();
  await expect(game.status).toContainText("You win");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("it follows its frame's size in mid-move", async ({ embed, page }) => {
  const game = await embed({ game: LADDER });
  await game.tap("I1 I3");
  await page.locator("#game").evaluate((frame) => Object.assign(frame, { width: 320, height: 568 }));
  await expect(game.view.locator("[data-shape=portrait]")).toBeVisible();
  await game.tap("I7");
  await game.expectMarble("I7");
});

test("in a frame, a game is shared as text", async ({ embed }) => {
  const game = await embed({ game: LADDER });
  await game.press("Menu", "Share");
  expect(await sharedText(game)).toBe(`${LADDER} ;`);
  await expect(game.button("Copy link")).toBeHidden();
});

test("with a link base, a game is shared as a link to the host, which passes the fragment on", async ({ embed, page }) => {
  const base = "https://portal.example/play?id=7";
  const edited = Buffer.from(ZIP["index.html"]).toString().replace('content=""', `content="link-base=${encodeURIComponent(base)}"`);
  const game = await embed({ game: LADDER }, { files: (name) => (name === "index.html" ? edited : ZIP[name]) });
  const marbles = await game.marbles();
  await game.press("Menu", "Share");
  const [address, fragment] = (await sharedText(game)).split("#");
  expect(address).toBe(base);
  await page.locator("#game").evaluate((frame, src) => (frame.src = src), `${game.site}#${fragment}`);
  await expect(game.dialog).toBeHidden();
  await expect.poll(() => game.marbles()).toEqual(marbles);
});

test("a link base that is not on the web gets a notice, and the game is shared as text", async ({ embed }) => {
  const game = await embed({ game: LADDER, "link-base": "javascript:alert(1)" });
  await expect(game.notice).toContainText('Ignored "link-base"');
  await game.press("Menu", "Share");
  expect(await sharedText(game)).toBe(`${LADDER} ;`);
});

test("the host hears a result's details, and no message that is not documented", async ({ embed, page }) => {
  await page.addInitScript(() => addEventListener("message", ({ data }) => (window.messages ??= []).push(data)));
  const game = await embed({ game: LAST_MOVES, camper: 5 });
  await game.tap("E5 E4");
  await game.press("Play again");
  await expect.poll(() => page.evaluate("messages")).toEqual([
    { type: "tamarack:ready" },
    { type: "tamarack:start" },
    { type: "tamarack:end", result: "lost" },
    { type: "tamarack:result", result: "lost", camper: 5, moves: 41, place: 2 },
    { type: "tamarack:start" },
  ]);
});

test("Fullscreen is hidden where the host forbids it", async ({ embed }) => {
  const game = await embed({}, { attributes: 'allow=""' });
  await expect(game.button("Help")).toBeVisible();
  await expect(game.button("Fullscreen")).toBeHidden();
});

test("a portal's defaults in the page start no game, and give way to the address", async ({ embed }) => {
  const edited = Buffer.from(ZIP["index.html"]).toString().replace('content=""', 'content="players=6&first=camper&fullscreen=off"');
  const files = (name) => (name === "index.html" ? edited : ZIP[name]);
  await expect((await embed({}, { files })).button("6 players")).toHaveAttribute("aria-pressed", "true");
  const game = await embed({ players: 3 }, { files });
  await expect(game.status).toContainText("Chipmunk moved");
  expect(Object.keys(await game.marbles())).toHaveLength(3);
  await expect(game.button("Fullscreen")).toBeHidden();
});

test("in a portal the game logs no errors, and its dialogs still place the focus", async ({ embed, page }) => {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`));
  const game = await embed({ players: 2 });
  await game.press("Menu");
  await expect(page.frameLocator("#game").getByRole("button", { name: "New game" })).toBeFocused();
  await game.press("Share");
  await expect(game.button("Copy as text")).toBeFocused();
  await sharedText(game);
  // The host has no icon.
  expect(errors.filter((error) => !error.endsWith("/favicon.ico"))).toEqual([]);
});

test("the site opened from a folder points to the single file", async ({ page }) => {
  await page.goto(pathToFileURL(inProject("dist/index.html")).href);
  await expect(page.getByText("use the single file")).toBeVisible();
});
