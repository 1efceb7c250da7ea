// Each row of what is stored, with the browser's own storage and JSON.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, Game, test } from "./support/game.js";
import { LADDER, LAST_MOVES, savedGame } from "./support/positions.js";
import { THOROUGH } from "./support/thorough.js";
import { holdQuestions } from "./support/worker.js";

const sample = (name, version = 1) => readFileSync(new URL(`samples/v${version}/${name}.json`, import.meta.url), "utf8").trim();
const SAMPLES = {
  "tamarack.settings": sample("settings"),
  "tamarack.statistics": sample("statistics"),
  "tamarack.finished.5f0c2a9d41e7b386": sample("finished"),
  "tamarack.game.a41c07be93d25f68": sample("game"),
};

async function expectTally(game, level, figures) {
  await game.press("Menu", "Statistics", "2 players");
  const card = game.dialog.locator(".tally", { hasText: level });
  for (const [name, figure] of Object.entries(figures)) await expect(card).toContainText(new RegExp(`${name}${figure}\\D`));
  await game.press("Close");
}

async function playARound(game) {
  await game.yourMove();
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Your move. Chipmunk moved");
}

test("Continue brings a game back tomorrow, with its undo history", async ({ game, context }) => {
  await game.open({ speed: "instant" });
  await expect(game.button("Continue")).toBeHidden();
  await game.press("Play");
  await playARound(game);
  const tomorrow = new Game(await context.newPage(), game.site);
  await tomorrow.open();
  await tomorrow.press("Continue");
  expect(await tomorrow.marbles()).toEqual(await game.marbles());
  await tomorrow.press("Undo");
  await tomorrow.expectMarble("N1");
});

test("a reload in mid-chain goes back to the last finished move", async ({ game }) => {
  await game.openWith(savedGame("a", LADDER));
  await game.press("Continue");
  await game.tap("I1 I3");
  await game.reload();
  await game.yourMove();
  await game.expectMarble("I1");
});

test("after a reload during a camper's turn, the camper moves", async ({ game, page }) => {
  const campers = await holdQuestions(page);
  await game.open({ players: 2, speed: "instant" });
  await game.tap("N1 M5");
  const [before] = await campers.waiting();
  await game.reload();
  expect((await campers.waiting())[0]).toMatchObject({ game: before.game, seed: before.seed });
  await campers.release();
  await game.yourMove();
  await game.expectMarble("M5");
});

test("two tabs each keep their game, and each result counts once", async ({ game, context }) => {
  await game.openWith({ ...savedGame("a", LAST_MOVES), ...savedGame("b", LAST_MOVES) });
  await game.press("Continue");
  const other = new Game(await context.newPage(), game.site);
  await other.open({ speed: "instant" });
  await other.press("Menu", "Your games");
  await other.dialog.getByRole("button", { name: /move 41/ }).last().click();
  await game.tap("E5 D1");
  await expect.poll(async () => Object.keys(await other.stored())).toContain("tamarack.result.b");
  await other.tap("E5 E4");
  await expect(other.status).toContainText("Chipmunk wins");
  await game.reload();
  await expect(game.status).toContainText("You win");
  await expectTally(other, "Easy", { Played: 2, Won: 1, Lost: 1 });
});

test("a game counts once, however the player undoes, reloads and restarts around its end", async ({ game }) => {
  await game.openWith(savedGame("a", LAST_MOVES));
  await game.press("Continue");
  await game.tap("E5 D1");
  await game.reload();
  await game.press("Undo");
  await game.reload();
  await game.tap("E5 E4");
  await expect(game.status).toContainText("Chipmunk wins");
  await game.press("Menu", "Restart");
  await expectTally(game, "Easy", { Played: 1, Won: 1, Streak: 1 });
});

test("Restart says when it ends a streak, and Reset asks first", async ({ game }) => {
  await game.openWith({ "tamarack.statistics": sample("statistics").replace("medium", "easy"), ...savedGame("a", `${LADDER} ; I1-H1 C1-D1`) });
  await game.press("Continue", "Restart");
  await expect(game.dialog).toContainText("ends your streak of 2 wins");
  await game.press("Restart", "Menu", "Statistics", "Reset", "Cancel", "Close");
  await expectTally(game, "Easy", { Played: 13, "Given up": 1, Streak: 0, "Best streak": 4 });
  await game.press("Menu", "Statistics", "Reset", "Reset");
  await expect(game.dialog.getByText("No games yet")).toHaveCount(3);
});

for (const [what, damage, usualKey] of [
  ["damaged", (text) => text.replace(/"level":"\w+"/, '"level":7'), "tamarack.settings"],
  ["truncated", (text) => text.slice(0, -20), "tamarack.game.a41c07be93d25f68"],
  ["of another shape", () => "[null]", "tamarack.statistics"],
]) {
  test(`a value that is ${what} is backed up, the player is told once, and the others load`, async ({ game }) => {
    for (const key of THOROUGH ? Object.keys(SAMPLES).filter((key) => !key.includes("finished")) : [usualKey]) {
      const broken = damage(SAMPLES[key]);
      await game.openWith({ ...SAMPLES, [key]: broken });
      await expect(game.notice).toContainText("could not be read");
      const stored = await game.stored();
      expect(stored[`${key.replace(".", ".backup.")}.1`]).toBe(broken);
      await expect(game.button(key.endsWith("settings") ? "Easy" : "Hard")).toHaveAttribute("aria-pressed", "true");
      await expect(game.button("Continue")).toBeVisible({ visible: !key.includes(".game.") });
      await game.reload();
      await expect(game.notice).toBeHidden();
    }
  });
}

test("values from a newer version are left untouched", async ({ game }) => {
  const newer = Object.fromEntries(Object.keys(SAMPLES).map((key) => [key, '{"version":99,"shape":"new"}']));
  await game.openWith({ ...newer, ...savedGame("a", LAST_MOVES) });
  await expect(game.notice).toContainText("newer version");
  await game.press("Hard", "Continue");
  await game.tap("E5 D1");
  await expectTally(game, "Easy", { Won: 1 });
  expect(await game.stored()).toMatchObject(newer);
});

test("with storage that throws, there is one notice and the game plays on from memory", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException("denied", "SecurityError"); } });
    }
  });
  await game.open({ speed: "instant" });
  await expect(game.notice).toContainText("Storage is blocked or full");
  await game.press("Dismiss", "Play");
  await playARound(game);
  await game.press("Menu", "New game", "Continue");
  await game.expectMarble("M5");
  await expect(game.notice).toBeHidden();
});

test("with storage that is full, there is one notice and nothing is lost", async ({ game }) => {
  await game.openWith({ "tamarack.statistics": sample("statistics"), ...savedGame("a", LADDER) });
  await game.fillStorage();
  const ours = async () => Object.entries(await game.stored()).filter(([key]) => key.startsWith("tamarack.")).sort();
  const before = await ours();
  await game.press("Play");
  await playARound(game);
  await expect(game.notice.getByText("Storage is blocked or full")).toHaveCount(1);
  expect(await ours()).toEqual(before);
});

test.describe("export and import", () => {
  /** The file is a real one, since Playwright is slow to send a large buffer to the page. */
  function choose(game, text) {
    const path = test.info().outputPath(`${crypto.randomUUID()}.json`);
    writeFileSync(path, text);
    return game.dialog.getByLabel("Choose an exported file").setInputFiles(path);
  }

  test("the exported file is the sample of its format", async ({ game, page }) => {
    const { values } = JSON.parse(sample("export", 2));
    await game.openWith(Object.fromEntries(Object.entries(values).map(([name, value]) => [`tamarack.${name}`, JSON.stringify(value)])));
    const [download] = await Promise.all([page.waitForEvent("download"), game.press("Menu", "Settings", "Export")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(sample("export", 2));
    await expect(game.dialog.getByRole("textbox")).toHaveValue(sample("export", 2));
  });

  for (const [how, give] of [
    ["re-saved on Windows", (game) => choose(game, `\ufeff${JSON.stringify(JSON.parse(sample("export")), null, "\t").replaceAll("\n", "\r\n")}`)],
    ["re-saved as UTF-16", (game) => choose(game, Buffer.from(`\ufeff${sample("export")}`, "utf16le"))],
    ["re-saved as big-endian UTF-16", (game) => choose(game, Buffer.from(`\ufeff${sample("export")}`, "utf16le").swap16())],
    ["pasted", (game) => game.dialog.getByRole("textbox").fill(sample("export")).then(() => game.press("Import text"))],
  ]) {
    test(`an export that is ${how} imports to the same state, after a question`, async ({ game }) => {
      await game.openWith(savedGame("a", LADDER));
      await game.press("Menu", "Settings", "Import");
      await give(game);
      await expect(game.dialog).toContainText("0 results, 0 finished games and 1 unfinished game with the file's settings, 12 results");
      expect(await game.stored()).toEqual(savedGame("a", LADDER));
      await game.press("Replace", "Close");
      expect(await game.stored()).toEqual(SAMPLES);
      await expect(game.button("4 players")).toHaveAttribute("aria-pressed", "true");
    });
  }

  test("any other file is refused with its cause, and changes nothing", async ({ game }) => {
    await game.openWith(SAMPLES);
    await game.press("Menu", "Settings", "Import");
    for (const [text, cause] of [
      ["[".repeat(50_000) + "]".repeat(50_000), "not a Tamarack Lake export"],
      ["Dear diary", "not a Tamarack Lake export"],
      [sample("export").slice(0, 400), "damaged or cut short"],
      [sample("export").replace('"won":7', '"won":-7'), "won: it must be a whole number"],
      [sample("export").replace('"level":"hard"', '"level":"harder"'), "level"],
      [sample("export").replace("N2-M7", "N2-A1"), "move 3 (N2-A1) is illegal"],
      [" ".repeat(25_000_001), "limit of 25 MB"],
    ]) {
      await choose(game, text);
      await expect(game.dialog.getByRole("alert")).toContainText(cause);
    }
    expect(await game.stored()).toEqual(SAMPLES);
  });
});
