// The zips for Poki and CrazyGames, against stand-ins for their SDKs.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, Game } from "./support/game.js";
import { GAME_PAGE, test, unzip } from "./support/portal.js";
import { LADDER, LAST_MOVES, savedGame, START } from "./support/positions.js";
import { inProject, serve } from "./support/server.js";
import { sharedText } from "./support/sharing.js";
import { PORTALS } from "./support/stand-ins.js";
import { ifThorough, THOROUGH } from "./support/thorough.js";

/** Wins a first game, and asks for the next. */
async function reachBreak(portal, options) {
  const game = await portal.visit({ game: LAST_MOVES }, options);
  await game.tap("E5 D1");
  await expect(game.status).toContainText("You win");
  await game.press("Play again");
  return game;
}

async function expectPlayable(game) {
  await game.yourMove();
  await game.tap("N1 M5");
  await game.expectMarble("M5");
}

/** What Share offers. */
async function share(game) {
  await game.press("Menu", "Share");
  return sharedText(game);
}

/** Makes the next visit somebody else's. */
async function forgetGames(portal) {
  await portal.useDevice();
  portal.account = {};
}

for (const [name, { opening }] of Object.entries(PORTALS)) {
  const opened = opening.join(" ");
  /** Declares a test of code that the portals share, which by default runs on one of them. */
  const testOn = (portal, ...declaration) => (THOROUGH || portal === name) && test(...declaration);

  test.describe(`on ${name}`, () => {
    test.use({ name });

    test("the game speaks the portal's language, unless the address names another", async ({ portal, page }) => {
      await portal.visit({}, { language: "ja-JP" });
      await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "ja");
      await portal.visit({}, { language: "zh_tw" });
      await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "zh-Hant");
      await portal.visit({ lang: "sv" }, { language: "ja-JP" });
      await expect(page.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "sv");
    });

    test("play starts with the first game, and stops for menus, pauses and the home screen", async ({ portal }) => {
      const game = await portal.visit();
      await game.expectCalls(opened);
      await expect(game.button("Fullscreen")).toBeHidden();
      for (const [buttons, calls] of [
        [["Play"], "start"],
        [["Help"], "stop"],
        [["Close"], "start"],
        [["Pause", "Menu", "Close"], "stop"],
        [["Resume"], "start"],
      ]) {
        await game.press(...buttons);
        await game.expectCalls(calls);
      }
      await expectPlayable(game);
      await game.press("Menu", "New game");
      await game.expectCalls("stop");
      // It is the same game, so there is no break.
      await game.press("Continue");
      await game.expectCalls("start");
      await expect(game.view.locator("a[href]")).toHaveCount(0);
    });

    test("in a break between games, the game is paused and silent, and takes no press", async ({ portal, page }) => {
      const game = await portal.visit({ game: LAST_MOVES });
      const sound = game.view.locator("[aria-label=Sound]");
      await game.press("Sound");
      await game.tap("E5 D1");
      await game.press("Undo");
      await game.expectCalls(`${opened} start stop start`);
      await game.tap("E5 D1");
      await game.expectCalls("stop");
      await game.press("Play second");
      await game.expectCalls("break");
      await game.run("sdk.startAd()");
      const [marbles, pause] = [await game.marbles(), await game.view.locator("[aria-label=Pause]").boundingBox()];
      await page.mouse.click(pause.x + pause.width / 2, pause.y + pause.height / 2);
      await game.keys("Space ArrowDown PageDown");
      await expect(game.view.locator("[role=status]")).toContainText("Paused");
      await expect(sound).toHaveAttribute("aria-pressed", "false");
      await expect(game.dialog).toBeHidden();
      expect([await game.marbles(), await page.evaluate(() => scrollY)]).toEqual([marbles, 0]);
      await game.run("sdk.endAd()");
      await expect(game.status).toContainText(/Your move.*Chipmunk moved/);
      await expect(sound).toHaveAttribute("aria-pressed", "true");
      await game.expectCalls("start");
      await game.press("Pause");
      await game.expectCalls("stop");
    });

    testOn("poki", "Restart takes a break once a move has been made, and the focus comes back", async ({ portal }) => {
      const game = await portal.visit();
      await game.press("Play");
      await game.press("Restart");
      await expectPlayable(game);
      await game.expectCalls(`${opened} start`);
      await game.pressApart("Restart", "Restart");
      await game.expectCalls("stop break");
      await expect(game.focused()).toHaveCount(0);
      await game.run("sdk.endAd()");
      await game.expectCalls("start");
      await expect(game.focused()).toHaveAttribute("data-hole");
    });

    // Each portal has its own way to report a break that fails.
    for (const [ad, usual] of [["fails", name], ["throws", "poki"]]) {
      testOn(usual, `the game goes on after a break that ${ad}`, async ({ portal }) => {
        const game = await reachBreak(portal, { ad });
        await game.expectCalls(`${opened} start stop break start`);
        await expectPlayable(game);
      });
    }

    testOn("poki", "the game waits only so long for a break to start or end, and takes no keys in a late one", async ({ portal, page }) => {
      await page.clock.install();
      const game = await reachBreak(portal, { ad: "hangs" });
      await game.expectCalls(`${opened} start stop break start`);
      // The last one is still unanswered.
      await game.press("Restart");
      await expectPlayable(game);
      await game.run("sdk.startAd(); sdk.isAdPlaying = false");
      await game.expectCalls("stop");
      await game.keys("u");
      await page.clock.fastForward(30_000);
      await expect(game.view.locator("[role=status]")).toContainText("Paused");
      await page.clock.fastForward(30_000);
      await game.expectCalls("start");
      await game.yourMove();
      await game.expectMarble("M5");
      await game.keys("u");
      await game.expectEmpty("M5");
    });

    for (const [what, options, usual] of [
      ["is blocked", { script: "blocked" }, "poki"],
      ["never arrives", { script: "hangs" }, "poki"],
      ["is empty", { script: "empty" }, "crazygames"],
      ["fails to start", { init: "fails", ad: "fails" }, name],
      ["throws as it starts", { init: "throws" }, "poki"],
      ["throws at every call", { throws: true }, name],
    ]) {
      testOn(usual, `the game is played and saved with an SDK that ${what}`, async ({ portal }) => {
        const game = await reachBreak(portal, options);
        await expectPlayable(game);
        expect(Object.keys(await game.stored()).join()).toContain("tamarack.game.");
        await expect(game.notice).toBeHidden();
        await expect(game.button("Fullscreen")).toBeHidden();
      });
    }

    testOn("crazygames", "an SDK that starts late is told of play, and takes no break in mid-game", async ({ portal }) => {
      const game = await reachBreak(portal, { init: "hangs" });
      await expectPlayable(game);
      await game.run("sdk.endInit()");
      await game.expectCalls(`${opened} start`);
    });

    for (const hasOlderLinks of name === "crazygames" ? [false, ...ifThorough(true)] : [false]) {
      test(`a shared link${hasOlderLinks ? " of the older format" : ""} is the portal's own, and can be opened or pasted`, async ({ portal }) => {
        const game = await portal.visit({ game: LADDER }, { hasOlderLinks });
        await game.yourMove();
        const marbles = await game.marbles();
        // Asking for one changes Poki's address.
        expect(await game.run("sdk.links")).toBe(0);
        const link = await share(game);
        expect(link).toMatch(new RegExp(`^${GAME_PAGE}\\?[^#]*game%(25)?3D\\w+$`));

        await forgetGames(portal);
        const opener = await portal.visit({}, { link });
        await opener.yourMove();
        expect(await opener.marbles()).toEqual(marbles);

        await forgetGames(portal);
        const paster = await portal.visit();
        await paster.press("Menu", "Your games", "Paste a game");
        await paster.dialog.getByRole("textbox").fill(`Your turn: ${link}`);
        await paster.press("Play");
        await paster.yourMove();
        expect(await paster.marbles()).toEqual(marbles);
      });
    }

    for (const [what, options, usual] of [
      ["is blocked", { script: "blocked" }, "poki"],
      ["throws for a link", { sharing: "throws" }, "crazygames"],
      ["answers with no link", { sharing: "fails" }, "crazygames"],
      ["never gives a link", { sharing: "hangs" }, "poki"],
    ]) {
      testOn(usual, `a game is shared as text when the SDK ${what}`, async ({ portal }) => {
        expect(await share(await portal.visit({ game: LADDER }, options))).toContain(LADDER);
      });
    }
  });
}

test.describe("on poki", () => {
  test.use({ name: "poki" });

  test("a game that is there at once counts as play from the first input", async ({ portal }) => {
    const game = await portal.visit({ game: LADDER });
    await game.yourMove();
    await game.expectCalls("init loaded");
    await game.tap("I1");
    await game.expectCalls("start");
  });
});

test.describe("on crazygames", () => {
  test.use({ name: "crazygames" });

  const KEY = "tamarack.game.old";
  const OLD_GAME = savedGame("old", `${START} ; N1-M5 D1-E5`);
  const games = (values) => Object.keys(values).filter((key) => key.startsWith("tamarack.game."));

  /** Makes one more move in the old game, and returns its save. */
  async function playOn(game, move = "N2 M6") {
    await game.press("Continue");
    await game.tap(move);
    await expect(game.status).toContainText(/Your move.*Chipmunk moved/);
    await game.press("Menu", "New game");
    return (await game.stored())[KEY];
  }

  test("the portal's own mute holds, also after a break", async ({ portal }) => {
    const game = await reachBreak(portal, { isMuted: true, ad: "fails" });
    await game.yourMove();
    await expect(game.button("Sound")).toBeDisabled();
    await game.run("sdk.changeSettings({ muteAudio: false })");
    await expect(game.button("Sound")).toBeEnabled();
  });

  test("quick pauses reach the SDK no faster than it takes them, and leave it knowing of play", async ({ portal, page }) => {
    await page.clock.install();
    const game = await portal.visit({ game: LADDER });
    await game.expectCalls("init loading loaded start");
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const name of ["Pause", "Resume", "Pause", "Resume"]) await game.button(name).press("Enter");
    await game.expectCalls("stop");
    await page.clock.runFor(1200);
    await game.expectCalls("start");
  });

  for (const [format, query] of Object.entries({
    older: (fragment) => ({ czy_invite: true, utm_source: "invite", link: fragment }),
    newer: (fragment) => ({ czy_invite: true, czy_invite_params: new URLSearchParams({ link: fragment }), utm_source: "invite" }),
  })) {
    test(`an invitation of the ${format} format opens its game`, async ({ portal }) => {
      const [fragment] = readFileSync(inProject("tests/samples/v1/link.txt"), "utf8").match(/#game=\w+/);
      const game = await portal.visit({}, { link: `${GAME_PAGE}?${new URLSearchParams(query(fragment))}` });
      await game.yourMove();
      await expect(game.notice).toBeHidden();
    });
  }

  test("on a site that the SDK does not serve, it is left alone", async ({ portal }) => {
    const game = await reachBreak(portal, { environment: "disabled" });
    await expectPlayable(game);
    await game.expectCalls("init");
  });

  test("saves from localStorage go to the account, and from there to another device", async ({ portal }) => {
    await portal.useDevice({ ...OLD_GAME, "another-game": "1" });
    const save = await playOn(await portal.visit());
    await expect.poll(() => portal.saved()[KEY]).toBe(save);
    expect(JSON.stringify(portal.account)).not.toContain("another-game");
    await portal.useDevice();
    const game = await portal.visit();
    await game.press("Continue");
    await game.expectMarble("M6");
  });

  test("a return before the portal has saved loses no move", async ({ portal }) => {
    await portal.useDevice(OLD_GAME);
    const game = await portal.visit();
    const before = await game.run("({ ...sdk.memory })");
    const save = await playOn(game);
    await expect.poll(() => game.run("JSON.stringify(sdk.memory)")).toMatch(/N2-M6 \w+-/);
    const again = await portal.visit({}, { account: before });
    await again.press("Continue");
    await again.expectMarble("M6");
    await expect.poll(() => portal.saved()[KEY]).toBe(save);
  });

  test("a move made while the SDK is blocked reaches the account later", async ({ portal }) => {
    await portal.useDevice(OLD_GAME);
    await playOn(await portal.visit());
    const save = await playOn(await portal.visit({}, { script: "blocked" }), "N3 M8");
    expect(portal.saved()[KEY]).not.toBe(save);
    await portal.visit();
    await expect.poll(() => portal.saved()[KEY]).toBe(save);
  });

  test("a game that ends leaves the account's unfinished ones", async ({ portal }) => {
    await portal.useDevice(savedGame("old", LAST_MOVES));
    const game = await portal.visit();
    await game.press("Continue");
    await game.tap("E5 D1");
    await expect.poll(() => Object.keys(portal.saved())).toContain("tamarack.result.old");
    await expect.poll(() => games(portal.saved())).toEqual([]);
  });

  for (const [what, options] of Object.entries({ full: { room: 300 }, "switched off": { hasNoData: true } })) {
    test(`while the account's store is ${what}, the device keeps the saves`, async ({ portal }) => {
      await portal.useDevice(OLD_GAME);
      const save = await playOn(await portal.visit({}, options));
      const game = await portal.visit({}, options);
      await expect(game.button("Continue")).toBeVisible();
      await expect(game.notice).toBeHidden();
      expect(games(portal.saved())).toEqual([]);
      await portal.visit();
      await expect.poll(() => portal.saved()[KEY]).toBe(save);
    });
  }

  test("with localStorage blocked, the account keeps the saves", async ({ portal, page }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } }));
    portal.account = { "tamarack-keys": KEY, ...OLD_GAME };
    const game = await portal.visit();
    await game.press("Continue");
    await game.tap("N2 M6");
    await expect.poll(() => portal.saved()[KEY]).toContain("N2-M6");
    await expect(game.notice).toBeHidden();
  });

  test("two tabs do not drop each other's games from the account", async ({ portal, context }) => {
    const tabs = [await portal.visit({ players: 2 }), await portal.visit({ players: 3 }, {}, await context.newPage())];
    for (const game of tabs) {
      await game.page.bringToFront();
      await expectPlayable(game);
    }
    await expect.poll(() => games(portal.saved())).toHaveLength(2);
  });
});

test("no other build names a portal, or asks another host for anything", async ({ page, context }) => {
  const [zip, single] = [unzip("tamarack-lake"), inProject("release/tamarack-lake.html")];
  const names = (files) => [...new Set(Object.values(files).flatMap((file) => Buffer.from(file).toString().match(/poki\.com|crazygames\.com/g) ?? []))];
  expect([zip, [readFileSync(single)], unzip("tamarack-lake-poki"), unzip("tamarack-lake-crazygames")].map(names)).toEqual([[], [], ["poki.com"], ["crazygames.com"]]);
  const outside = [];
  await context.route(({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1", (route) => {
    outside.push(route.request().url());
    return route.abort();
  });
  // Without a policy, so that nothing is refused before it is seen.
  const sites = [await serve(undefined, { policy: null }), await serve((path) => zip[path], { policy: null })];
  for (const url of [...sites.map((site) => site.url), String(pathToFileURL(single))]) {
    const game = new Game(page, url);
    await game.openAt(LAST_MOVES);
    await game.tap("E5 D1");
    await game.press("Play second");
    await expect(game.status).toContainText(/Your move.*Chipmunk moved/);
  }
  await Promise.all(sites.map((site) => site.stop()));
  expect(outside).toEqual([]);
});

test("the portals' zips have their page at the top, licences, and no service worker", () => {
  for (const name of Object.keys(PORTALS)) {
    expect(Object.keys(unzip(`tamarack-lake-${name}`)).filter((path) => !path.startsWith("assets-"))).toEqual(["index.html", "licences.txt"]);
  }
});

test("each cover has the size that its portal asks for", async ({ page }) => {
  const sizes = {};
  for (const name of readdirSync(inProject("release")).filter((name) => name.startsWith("cover-"))) {
    await page.goto(pathToFileURL(inProject(`release/${name}`)).href);
    sizes[name] = await page.locator("img").evaluate((image) => `${image.naturalWidth}x${image.naturalHeight}`);
  }
  expect(sizes).toEqual({
    "cover-crazygames-landscape.jpg": "1920x1080",
    "cover-crazygames-portrait.jpg": "800x1200",
    "cover-crazygames-square.jpg": "800x800",
    "cover-poki.jpg": "1256x1256",
  });
});
