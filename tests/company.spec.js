// The ladder of campers, the family's table, and friends far away.

import { expect, Game, test } from "./support/game.js";
import { LADDER, LAST_MOVES, savedGame } from "./support/positions.js";

test.use({ reducedMotion: "reduce" });

test.describe("the ladder", () => {
  const rung = (game, name) => game.dialog.getByRole("listitem").filter({ hasText: name });

  test("a camper is chosen and challenged, and the start screen remembers it", async ({ game, page }) => {
    await game.open();
    await game.press("Campers");
    await expect(game.dialog.getByRole("listitem")).toHaveCount(12);
    await rung(game, "Otter").getByRole("button").click();
    await game.press("Challenge Otter");
    await game.tap("N1 M5");
    await expect(game.status).toContainText("Your move. Otter moved");
    await game.press("Menu", "New game");
    await game.reload();
    await expect(page.getByRole("button", { name: /^Otter/ })).toBeVisible();
    for (const level of ["Easy", "Medium", "Hard"]) await expect(game.button(level)).toHaveAttribute("aria-pressed", "false");
  });

  test("a win earns a badge and a rating, and leads to the next camper", async ({ game, page }) => {
    await game.open({ seed: 1 });
    await game.press("Campers");
    await expect(game.dialog).toContainText("to get a rating");
    await rung(game, "Chipmunk").getByRole("button").first().click();
    await game.press("Challenge Chipmunk");
    await game.playToEnd();
    await expect(game.status).toContainText("You win!");
    const [, rating] = (await page.locator("#result").textContent()).match(/Rating (\d+) \(\+\d+\)/);
    await game.press("Try Frog");
    await expect(page.getByRole("region", { name: "Players" })).toContainText("Frog");

    await game.reload();
    await game.press("Menu", "Statistics");
    await expect(game.dialog.getByRole("heading", { name: `Your rating: ${rating}` })).toBeVisible();
    await expect(game.dialog.getByRole("img", { name: "Your rating over 1 two-player game" })).toBeVisible();
    await game.press("Close", "Menu", "New game", "Campers");
    const badge = page.getByRole("img", { name: "Beaten without help" });
    await expect(game.dialog.getByRole("listitem").filter({ has: badge })).toHaveText([/Chipmunk.*You won 1, lost 0/]);
  });

  for (const [fault, answer] of [
    ["do not arrive", (route) => route.abort()],
    ["are cut short", (route) => route.fulfill({ contentType: "image/svg+xml", body: "<svg><symbol" })],
  ]) {
    test(`portraits that ${fault} get a notice, the game plays on, and Try again brings them`, async ({ game, page }) => {
      const drawn = () => page.locator("#player-list .face use").last().evaluate((portrait) => portrait.getBBox().width);
      await page.route("**/portraits.svg*", answer);
      await game.openAt(LADDER);
      await expect(game.notice).toContainText("portraits could not be loaded");
      await game.tap("I1 H1");
      await game.expectMarble("H1");
      expect(await drawn()).toBe(0);
      await page.unrouteAll();
      await game.press("Try again");
      await expect.poll(drawn).toBeGreaterThan(0);
      await expect(game.notice).toBeHidden();
    });
  }
});

test.describe("the table", () => {
  const seat = (game, colour) => game.dialog.getByRole("button", { name: `${colour} seat` });
  const nameField = (game) => game.dialog.getByRole("textbox", { name: /^Name/ });

  /** `names` maps colours to the people who take them. */
  async function seatPeople(game, names) {
    for (const [colour, name] of Object.entries(names)) {
      await seat(game, colour).click();
      await game.press("A person");
      await nameField(game).pressSequentially(name);
      await game.press("Done");
    }
  }

  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.press("Friends");
  });

  test("names in any script, colours and campers are remembered, and a name is only text", async ({ game, page }) => {
    await game.press("4 players");
    await seatPeople(game, { Red: "<img src=x> &amp;", Yellow: "小明 🦆", Blue: "ليلى" });
    await game.pressApart(seat(game, "Blue"), "White", "Done", seat(game, "Green"), "Fox", "Done");
    await game.reload();
    await game.press("Friends");
    for (const name of ["Red seat: <img src=x> &amp;", "Yellow seat: 小明 🦆", "White seat: \u2068ليلى\u2069"]) await expect(game.button(name)).toBeVisible();
    await game.press("Play");
    await expect(page.locator("#player-list .name")).toHaveText(["<img src=x> &amp;", "ليلى", "小明 🦆", "Fox"]);
    await expect(game.status).toContainText("Your move, <img src=x> &amp;.");
    await expect(page.locator("img")).toHaveCount(0);
    expect((await game.named(/white marble/)).split(" ")).toHaveLength(10);
  });

  test("a name is edited in its middle, and stops at the stated length", async ({ game, page }) => {
    await seat(game, "Red").click();
    await nameField(game).pressSequentially("Ann Lee");
    await game.keys("Home ArrowRight ArrowRight ArrowRight");
    await page.keyboard.type("a Mae");
    await expect(game.dialog).toHaveAccessibleName("Anna Mae Lee");
    await game.keys("End");
    await page.keyboard.type(" of Tamarack Lake");
    await expect(nameField(game)).toHaveAccessibleName(/up to 20 characters/);
    await expect(nameField(game)).toHaveValue("Anna Mae Lee of Tama");
    await game.pressApart("Done", seat(game, "Blue"));
    await expect(nameField(game)).toHaveValue("");
  });

  test("the board turns to whoever is on turn, if asked to", async ({ game, page }) => {
    const nearest = async () => ((await game.centre("Q1")).y > (await game.centre("A1")).y ? "Ann" : "Bo");
    await seatPeople(game, { Red: "Ann", Blue: "Bo" });
    await game.press("More", "Turn the board to each player", "Play");
    for (const [name, move] of [["Ann", "N1 M5"], ["Bo", "D1 E5"], ["Ann", "N2 M6"]]) {
      await expect(game.status).toContainText(`Your move, ${name}.`);
      await expect(page.locator("#player-list [aria-current=true]")).toContainText(name);
      await expect.poll(nearest).toBe(name);
      await game.tap(move);
    }
  });

  test("a win goes on the table's score, which outlasts a reload", async ({ game, page }) => {
    await seatPeople(game, { Red: "Ann", Blue: "Bo" });
    await game.press("Play");
    // Ann gains a step, and then both go to and fro until the stall rule ends the game.
    const holes = `N2 M6 D1 E5${" N1 M5 E5 D1 M5 N1 D1 E5".repeat(16)}`.split(" ");
    await page.evaluate((holes) => holes.forEach((name) => document.querySelector(`[data-hole=${name}]`).click()), holes);
    await expect(game.status).toContainText("Ann wins.");
    await game.reload();
    await game.press("Menu", "New game", "Friends");
    await expect(game.dialog).toContainText("Wins at this table: Ann 1, Bo 0");
  });
});

test.describe("by link", () => {
  let ann, bo;

  test.beforeEach(async ({ game, browser }) => {
    [ann, bo] = [game, new Game(await browser.newPage({ reducedMotion: "reduce" }), game.site)];
    for (const [side, name] of [[ann, "Ann"], [bo, "Bö <b>🦆"]]) {
      await side.open();
      await side.press("Friends", "Red seat: Red");
      await side.dialog.getByLabel(/^Name/).fill(name);
      await side.pressApart("Done", "Play by link");
    }
  });

  test.afterEach(() => bo.page.close());

  /** Presses the buttons that share, and takes the link. */
  async function link(sender, ...buttons) {
    await sender.page.evaluate(() => (navigator.share = async ({ url }) => void (window.sent = url)));
    await sender.press(...buttons);
    await expect(sender.dialog).toContainText("If it did not go out, you can share it again.");
    await sender.press("Close");
    return sender.page.evaluate(() => window.sent);
  }

  /** Leaves the game, finds it in Your games by this text, and goes back to it. */
  async function expectListed(side, text) {
    await side.press("Menu", "New game", "Menu", "Your games");
    const listed = side.dialog.locator(".game").first();
    await expect(listed).toContainText(text);
    await listed.press("Enter");
  }

  test("names travel with the moves, and Your games says whose move it is", async () => {
    await ann.tap("N1 M5");
    await expectListed(ann, "Your move is waiting to be sent");
    await bo.page.goto(await link(ann, "Share"));
    await expect(bo.status).toContainText(/Your move\..*Ann moved N1 to M5/);
    await bo.tap("D1 E5");
    const reply = await link(bo, "Share");
    await expectListed(bo, "Waiting for Ann");
    await ann.page.goto(reply);
    await expect(ann.status).toContainText("Your move. Bö <b>🦆 moved D1 to E5");
    await expectListed(ann, /^Bö <b>🦆.*Your move$/);
  });

  test("a finished game leads to a rematch between the same two", async () => {
    await ann.openAt(LAST_MOVES);
    await ann.page.goto(await link(ann, "Menu", "Share", "Send the link"));
    await ann.tap("E5 E4");
    await bo.page.goto(await link(ann, "Share"));
    await bo.tap("M5 N1");
    await expect(bo.status).toContainText("You win!");
    await ann.page.goto(await link(bo, "Share"));
    await expect(ann.status).toContainText("Bö <b>🦆 wins.");

    await bo.page.goto("about:blank");
    await bo.page.goto(await link(ann, "Rematch", "Send the link"));
    await expect(bo.status).toContainText("Your move. Get your ten blue marbles");
    await expect(bo.page.locator("#player-list")).toContainText("Ann");
    await expectListed(ann, "Waiting for Bö <b>🦆");
  });
});

test("the Menu has the same entries in the same places at home, in a game and at its result", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.openWith(savedGame("a", LAST_MOVES));
  const entries = async () => {
    await game.press("Menu");
    const names = ["New game", "Your games", "Statistics", "Puzzles", "Learn", "Settings", "Rules"];
    const places = await Promise.all(names.map((name) => game.button(name).boundingBox()));
    await game.press("Close");
    return places;
  };
  const atHome = await entries();
  await game.press("Continue");
  expect(await entries()).toEqual(atHome);
  await game.tap("E5 D1");
  await expect(page.locator("#controls").getByRole("button")).toHaveText(["Try Frog", "Play again", "Review", "Share"]);
  expect(await entries()).toEqual(atHome);
});
