// Files that hang, and files that are only slow. A real server holds them back, so the browser's HTTP cache takes part.

import { basename } from "node:path";
import { test as base, expect, Game } from "./support/game.js";
import { startHost } from "./support/host.js";
import { LADDER, START } from "./support/positions.js";
import { THOROUGH } from "./support/thorough.js";

/** Playwright's clock does not reach workers, so this goes before their scripts. */
const HASTE = "{ const later = setTimeout; self.setTimeout = (action, ms) => later(action, ms >= 10_000 ? ms / 10 : ms); }";

const HANGS = {
  "sends no headers": () => {},
  "stops half way": (response, body) => response.write(body.subarray(0, body.length >> 1)),
};

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
  game: async ({ page, host }, use) => {
    await page.clock.install();
    await use(new Game(page, host.url));
  },
  /** Skips the page's time, a second at once, until a locator has a text. It fails if that takes 25 s. */
  expectInTime: async ({ page, host }, use) => {
    const pending = new Set();
    page.on("request", (request) => pending.add(request));
    page.on("requestfinished", (request) => pending.delete(request));
    page.on("requestfailed", (request) => pending.delete(request));
    page.on("framenavigated", () => pending.clear());
    // Time is not skipped for a healthy download, which would then seem to hang too.
    const isOnlyWaiting = () => [...pending].every((request) => basename(request.url()) in host.senders);
    await use(async (locator, text) => {
      let seconds = 0;
      const isShown = async () => {
        if (await locator.filter({ hasText: text }).isVisible()) return true;
        if (!isOnlyWaiting()) return false;
        await page.clock.fastForward(1000);
        seconds++;
        return false;
      };
      await expect.poll(isShown, { intervals: [20] }).toBe(true);
      expect(seconds).toBeLessThan(25);
    });
  },
});

/** Makes a file hang. The result settles once it has been asked for. */
function hang(host, name, send = HANGS["sends no headers"]) {
  return new Promise((asked) => {
    host.senders[name] = (response, body) => {
      send(response, body);
      asked();
    };
  });
}

/** Holds a file back, and gives a function that sends it in pieces, with `pause` before each. */
function holdBack(host, name) {
  const asked = new Promise((hold) => (host.senders[name] = (response, body) => hold({ response, body })));
  return async (pieces, pause) => {
    const { response, body } = await asked;
    delete host.senders[name];
    const size = Math.ceil(body.length / pieces);
    for (let start = 0; start < body.length; start += size) {
      await pause();
      response.write(body.subarray(start, start + size));
    }
    response.end();
  };
}

/** Counts the pieces that the page's own code has read from any download, in `window.piecesRead`. */
function countPieces() {
  const { read } = ReadableStreamDefaultReader.prototype;
  window.piecesRead = 0;
  ReadableStreamDefaultReader.prototype.read = function () {
    return read.call(this).finally(() => window.piecesRead++);
  };
}

/** A pause of 6 s on the page's clock, which starts once the page has read the last piece. */
function slowLine(page) {
  let read = -1;
  return async () => {
    await expect.poll(() => page.evaluate("piecesRead"), { intervals: [20] }).toBeGreaterThan(read);
    await page.clock.fastForward(6000);
    read = await page.evaluate("piecesRead");
  };
}

const failure = (page) => page.getByRole("alertdialog");

/** By default a file hangs in one way. The module and the worker, which are loaded unlike any other, hang in both. */
const THOROUGH_ONLY = { "sends no headers": ["en.ftl", "puzzles.tsv", "sv.ftl"], "stops half way": ["style.css", "portraits.svg"] };

for (const [how, send] of Object.entries(HANGS)) {
  const isTried = (name) => THOROUGH || !THOROUGH_ONLY[how].includes(name);

  test.describe(`when the host ${how}`, () => {
    for (const name of ["tamarack-ui_bg.wasm", "en.ftl", "style.css"].filter(isTried)) {
      test(`for ${name}, the game says that it could not be loaded, and Reload works`, async ({ game, page, host, expectInTime }) => {
        const asked = hang(host, name, send);
        await page.goto(host.url, { waitUntil: "domcontentloaded" });
        await asked;
        await expectInTime(failure(page), "could not be loaded");
        await expect(page.getByText("too old")).toBeHidden();
        delete host.senders[name];
        await game.press("Reload");
        await game.loaded();
      });
    }

    for (const [name, parameters, notice] of [
      ["puzzles.tsv", { puzzle: "home-1" }, "The puzzles could not be loaded"],
      ["portraits.svg", { game: LADDER }, "portraits could not be loaded"],
      ["sv.ftl", { lang: "sv" }, "That language could not be loaded"],
    ].filter(([name]) => isTried(name))) {
      test(`for ${name}, there is a notice, and Try again works`, async ({ game, page, host, expectInTime }) => {
        const asked = hang(host, name, send);
        await page.goto(`${host.url}?${new URLSearchParams(parameters)}`);
        await asked;
        await expectInTime(game.notice, notice);
        delete host.senders[name];
        const arrived = page.waitForEvent("requestfinished", (request) => request.url().endsWith(name));
        await game.press("Try again");
        await arrived;
        await expect(game.notice).toBeHidden();
      });
    }

    test("for worker.js, the camper cannot move, and Try again works", async ({ game, host, expectInTime }) => {
      const asked = hang(host, "worker.js", send);
      await game.openAt(START);
      await game.tap("N1 M5");
      await asked;
      await expectInTime(game.status, "could not move");
      delete host.senders["worker.js"];
      await game.press("Try again");
      await expect(game.status).toContainText("Your move. Chipmunk moved", { timeout: 10_000 });
    });
  });
}

for (const [name, how] of [["camper-simd.wasm", "stops half way"], ["duel-classic.net", "sends no headers"]]) {
  test(`when the host ${how} for ${name}, the camper cannot move, and Try again works`, async ({ game, page, host }) => {
    host.edits["worker.js"] = (script) => HASTE + script;
    hang(host, name, HANGS[how]);
    await game.open({ players: 2, level: "medium", speed: "instant" });
    await game.tap("N1 M5");
    await expect(game.status).toContainText("could not move");
    delete host.senders[name];
    // A hasty worker could give up on a healthy download on a busy machine.
    delete host.edits["worker.js"];
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.press("Try again");
    await expect(game.status).toContainText(/Your move\. \w+ moved/);
  });
}

test("a player's many languages that all hang are not waited for one by one", async ({ page, host, game, expectInTime }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["sv", "de", "fr"] }));
  const [asked] = ["sv", "de", "fr", "en"].map((code) => hang(host, `${code}.ftl`));
  await page.goto(game.site);
  await asked;
  await expectInTime(failure(page), "could not be loaded");
});

test("a module that takes half a minute to arrive is waited for", async ({ game, page, host }) => {
  await page.addInitScript(countPieces);
  const send = holdBack(host, "tamarack-ui_bg.wasm");
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  await send(5, slowLine(page));
  await game.loaded();
});

test("a net that takes half a minute to arrive is waited for", async ({ game, page, host }) => {
  await page.addInitScript(() => {
    window.heard = 0;
    window.Worker = class extends Worker {
      constructor(...options) {
        super(...options);
        this.addEventListener("message", () => window.heard++);
      }
    };
  });
  const send = holdBack(host, "duel-classic.net");
  await game.open({ players: 2, level: "medium", speed: "instant" });
  await game.tap("N1 M5");
  await send(3, async () => {
    const heard = await page.evaluate("heard");
    await expect.poll(() => page.evaluate("heard"), { intervals: [50] }).toBeGreaterThan(heard);
    await page.clock.fastForward(11_000);
  });
  await expect(game.status).toContainText(/Your move\. \w+ moved/);
  expect(host.requests.filter((path) => path.endsWith(".net"))).toHaveLength(1);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const controlled = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  const expectSwedish = (page) => expect(page.locator("html")).toHaveAttribute("lang", "sv", { timeout: 10_000 });

  for (const [how, send] of Object.entries(HANGS)) {
    test(`a language for which the host ${how} gets a notice, and Try again works`, async ({ game, page, host, expectInTime }) => {
      await game.open();
      await controlled(page);
      const asked = hang(host, "sv.ftl", send);
      await page.goto(`${host.url}?lang=sv`);
      await asked;
      await expectInTime(game.notice, "That language could not be loaded");
      delete host.senders["sv.ftl"];
      await game.press("Try again");
      await expectSwedish(page);
    });
  }

  test("a language that takes half a minute to arrive is waited for", async ({ game, page, host }) => {
    await page.addInitScript(countPieces);
    await game.open();
    await controlled(page);
    const send = holdBack(host, "sv.ftl");
    await game.pressApart("Language", "Svenska");
    await send(5, slowLine(page));
    await expectSwedish(page);
  });

  test("a file that hangs does not hold up its installation for good", async ({ game, page, host }) => {
    host.edits["service-worker.js"] = (script) => HASTE + script;
    const givenUp = new Promise((closed) => (host.senders["puzzles.tsv"] = (response) => response.on("close", closed)));
    await game.open();
    await givenUp;
    delete host.senders["puzzles.tsv"];
    delete host.edits["service-worker.js"];
    await game.open({ puzzle: "home-1" });
    await controlled(page);
  });
});
