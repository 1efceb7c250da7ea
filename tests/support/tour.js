// A walk through every screen and sheet, where the words and the figures are longest. It finds buttons and texts by
// their message ids, so it runs in whichever language `game.say` speaks.

import { expect } from "./game.js";
import { CROWDED_END, END_FOR_FOUR, LAST_CHAIN, LAST_MOVES, MISSED_WIN, savedGame, savedTable } from "./positions.js";
import { daily, lessonsDoneBut, puzzle, streakBefore, wastedMoves } from "./puzzles.js";

const LONG_NAME = "Grandmother Wilhelmi";
export const NAMES = [LONG_NAME, "Bartholomew", "Maximiliane", "Uncle Cornelius", "Anastasia", "Christopher"];
/** A Wednesday in September, for a long date. */
const TODAY = "2027-09-29";
export const SIX_PLAYERS = ["count-of-players", { players: 6 }];
const SHEETS = [
  ["menu"],
  ["menu", "settings", SIX_PLAYERS],
  ["menu", "settings", "export"],
  ["menu", "settings", "import"],
  ["menu", "statistics"],
  ["menu", "statistics", "reset"],
  ["menu", "rules"],
  ["menu", "share"],
  ["menu", "your-games"],
  ["menu", "your-games", "paste"],
];
/** Closing one of these leads back to the sheet that opened it. */
const INNER_SHEETS = ["export", "import", "reset"];
const DOORS = [["menu"], ["language"], ["campers"], ["friends", SIX_PLAYERS]];

/** The game by its messages. Each is an id, or an id and its variables. */
export function byMessages(game) {
  const say = (message) => game.say(...[message].flat());
  return {
    say,
    button: (message) => game.button(say(message)),
    press: (...messages) => game.pressApart(...messages.map(say)),
    expectStatus: (message) => expect(game.status).toContainText(say(message)),
  };
}

/** Opens home with nothing stored but `values`, whatever walk came before. */
async function startAfresh(game, values = {}) {
  await game.page.goto(`${game.site}licences.txt`);
  await game.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await game.page.evaluate((values) => Object.assign(localStorage, values), values);
  await game.open({ speed: "instant" });
}

/** The graph's caption counts the moves until all have been checked. */
async function analysed(game) {
  await expect(game.button(game.say("done"))).toBeVisible();
  await expect(game.view.locator("#lead-caption")).toHaveText(game.say("who-led"), { timeout: 120_000 });
}

/** Calls `check` at home, and in play, result and review with two, four and six players. */
export async function eachScreen(game, check) {
  const { say, press, expectStatus } = byMessages(game);
  await startAfresh(game, { ...savedGame("a", LAST_MOVES), ...savedGame("b", END_FOR_FOUR), ...savedGame("c", CROWDED_END) });
  await check("home");
  for (const players of [2, 4, 6]) {
    await press("menu", "your-games");
    const company = say(["company-campers", { players, level: say(["level-name", { level: "easy" }]) }]);
    await game.pressApart(game.dialog.getByRole("button", { name: company }));
    await check(`play with ${players}`);
    await game.tap("E5 G3");
    await check(`a refusal with ${players}`);
    await game.tap("D1");
    await expectStatus(["wins", { you: "yes" }]);
    await check(`result with ${players}`);
    await press("review");
    await analysed(game);
    await check(`summary with ${players}`);
    await game.keys("Home");
    await expect(game.view.locator("#graph-cursor")).not.toHaveAttribute("hidden");
    await check(`review with ${players}`);
    await press("done");
  }
}

/** From a game, calls `check` on each of its sheets, then on those of home, and at a table of friends. */
export async function eachSheet(game, check) {
  const { say, button, press, expectStatus } = byMessages(game);
  const visit = async (buttons) => {
    await press(...buttons);
    await check(buttons.map(say).join(" > "));
    await game.keys(INNER_SHEETS.includes(buttons.at(-1)) ? "Escape Escape" : "Escape");
    await expect(button(buttons[0])).toBeFocused();
  };
  for (const buttons of SHEETS) await visit(buttons);
  await press("menu", "new-game");
  for (const buttons of DOORS) await visit(buttons);
  await press("friends");
  await game.pressApart(game.dialog.locator(".seat").last());
  await check("a camper's seat");
  await game.pressApart(say("done"), game.dialog.locator(".seat").first());
  await game.dialog.getByRole("textbox", { name: say("seat-name") }).fill(LONG_NAME);
  await check("a person's seat");
  await press("done", "close");
  await check("home with friends");
  await press("play");
  await expectStatus(["your-move", { you: "no", name: LONG_NAME }]);
  await check("a table of friends");
  if (await button("close-move-list").isVisible()) return;
  if (!(await button("move-list").isVisible())) await press("menu");
  await press("move-list");
  await check("the move list");
}

async function lessons(game, check) {
  const { press, expectStatus } = byMessages(game);
  await startAfresh(game);
  await check("a newcomer's home");
  await press("learn");
  await check("the lessons");
  await press(["lesson-title", { lesson: "ladder" }]);
  await expectStatus("lesson-ladder-1");
  await check("a lesson");
  await press("menu", "learn", ["lesson-title", { lesson: "block" }]);
  await game.enter(["I7", "I6"]);
  await press("next");
  await expectStatus("lesson-block-2");
  await check("the longest lesson");
  await game.enter(["E5", "D1"]);
  await expectStatus("lesson-done");
  await check("a lesson that is done");

  await startAfresh(game, lessonsDoneBut("long"));
  await press("learn");
  await check("the lessons, with one left");
  await press("next-lesson");
  await game.enter(["M5", "I5"]);
  await press("next");
  await game.enter(["M5", "G3"]);
  await expectStatus("lessons-done");
  await check("the medal");
  await press("learn");
  await check("the lessons, all done");
}

async function puzzles(game, check) {
  const { button, press, expectStatus } = byMessages(game);
  await game.page.clock.setFixedTime(`${TODAY}T12:00Z`);
  await startAfresh(game, streakBefore(TODAY, 123));
  await check("home with a streak");
  await press("puzzles");
  await check("the puzzles");
  await press("daily-puzzle");
  await expectStatus("your-move-alone");
  await press("hint", "hint");
  await expect(button("show-solution")).toBeVisible();
  await check("a daily puzzle with hints");
  await game.enter(...daily(TODAY).solution);
  await expectStatus("solved");
  await check("a solved daily puzzle");
  await press("share-result");
  await check("the line to share");
  await press("close", "puzzles");
  await check("the puzzles, with today's solved");
  await press(["pack-name", { pack: "daily" }]);
  await check("the calendar");
  await press("close", ["pack-name", { pack: "chain" }]);
  await check("a pack");
  await press(["puzzle-title", { pack: "chain", number: 40 }]);
  await expectStatus(["task-chain", { rows: puzzle("chain-40").par }]);
  await check("a puzzle");
  await press("menu", "puzzles", ["pack-name", { pack: "home" }], ["puzzle-title", { pack: "home", number: 40 }]);
  await game.enter(...wastedMoves(puzzle("home-40")));
  await expectStatus("not-quite");
  await check("a miss");
}

async function reviews(game, check) {
  const { press, expectStatus } = byMessages(game);
  await startAfresh(game, savedTable("a", `${CROWDED_END} ; E5-E6`, NAMES));
  await press("continue", "menu", "review");
  await analysed(game);
  await check("a summary for six people");
  await press("more");
  await check("the review's other buttons");

  await game.openAt(MISSED_WIN);
  await press("menu", "review");
  await analysed(game);
  await check("a summary with mistakes");
  await press("next-moment");
  await expect(game.button(game.say("analysis-board"))).toBeVisible();
  await check("a mistake's reason");
  await press("find-better");
  await expectStatus("quiz-task-seen");
  await check("the quiz");
  await game.enter(["E5", "E4"]);
  await expectStatus("same-move");
  await check("the quiz's verdict");
}

/** What storage holds after four reviewed games, the last of which has left two mistakes. */
function afterReviews() {
  const stored = (value) => JSON.stringify({ version: 1, value });
  const review = (at) => ({ at, accuracy: 50 + 8 * at, losses: { opening: 240, middle: 1150, finish: 420 }, slips: { rear: 5, chain: 2 } });
  const mistake = { game: `${LAST_CHAIN} ;`, played: "J5-K5", better: "J5-D1", cost: 300 };
  return Object.fromEntries([
    ...[0, 1, 2, 3].map((number) => [`tamarack.reviewed.g${number}`, stored(review(number))]),
    ...[0, 2].map((turn) => [`tamarack.mistake.g3-${turn}`, stored(mistake)]),
  ]);
}

export async function studies(game, check) {
  const { say, button, press, expectStatus } = byMessages(game);
  const answered = () => expect(game.view.locator("#lines b")).toHaveCount(3);
  await startAfresh(game, afterReviews());
  await press("menu", "statistics");
  await check("the insights");
  await press("solve-puzzles");
  await expectStatus("your-move-alone");
  await check("a rated puzzle");
  await press("menu", "puzzles");
  await check("the puzzles, with mistakes");
  await press("own-mistakes");
  await game.enter(["J5", "K5"]);
  await expectStatus(["comes-back", { days: 3 }]);
  await check("a mistake that will come back");
  await game.open({ puzzle: "rated-3999", speed: "instant" });
  await expectStatus("your-move-alone");
  await check("a block");
  await game.enter(...puzzle("rated-3999").solution);
  await expectStatus("solved");
  await check("a solved block");

  await press("menu", "learn", "analysis-board");
  await game.enter(["N1", "M6"], ["D1", "E6"], ["P1", "L6"]);
  await game.keys("u");
  await game.enter(["N4", "M8"]);
  await answered();
  await check("an analysis with a variation");
  await game.pressApart(game.view.locator("#lines button").nth(1));
  await check("a line of an analysis");
  await press("more");
  await check("the analysis's other buttons");
  await press("close", "play-from-here");
  await check("playing on");
  await press("close", "set-up");
  await check("the editor");
  await press("rules", SIX_PLAYERS, "rule-keep-out");
  await check("the editor's rules");
  await press("done");
  await game.enter(["M1", "I5"], ["Q1", "M1"]);
  await expectStatus(["fault-keep-out", { marbles: 1 }]);
  await check("a fault in the editor");
  await game.enter(["M1", "J5"]);
  await game.pressApart(say("done"));
  await answered();
  await expect(button("set-up")).toBeVisible();
  await check("an analysis for six");
}

async function houseRules(game, check) {
  const { say, button, press, expectStatus } = byMessages(game);
  await startAfresh(game);
  await game.pressApart(game.rival);
  await press("more-rules", ["rule-marbles", { marbles: 6 }], ["home-all-ten", { marbles: 6 }], "rule-keep-out");
  // A named game may be called the same.
  for (const rule of ["hops-long", "rule-teams"]) await game.pressApart(button(rule).last());
  await press(["head-start-length", { moves: 1 }], "chain-marks");
  await expect(game.dialog).toContainText(say("conflict-teams"));
  await check("the house rules");
  await press("close");
  await check("home with every house rule");
  await press(["count-of-players", { players: 4 }], "play");
  await expectStatus(["head-start-left", { moves: 1 }]);
  await check("a head start");
  await game.enter(["O1", "N1"]);
  await expect(game.view.locator("#rules-on li")).toHaveCount(7);
  await check("a game with every house rule");
  await press("menu", "new-game", "friends", SIX_PLAYERS, "more-rules");
  await check("the house rules of a table");

  // At this speed the five campers are a long while from their places.
  await game.openAt(`${CROWDED_END} ; E5-D1`, { speed: "slow" });
  await press("play-on");
  await expect(button("skip-to-end")).toBeVisible();
  await check("playing on for places");
}

/** Calls `check` on the screens and sheets of lessons, puzzles, reviews and house rules. */
export async function eachMode(game, check) {
  for (const walk of [lessons, reviews, studies, houseRules, puzzles]) await walk(game, check);
}
