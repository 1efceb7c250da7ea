// A walk through every screen and sheet of online play, as tour.js has for the rest. Bots are the other players.

import { Bot } from "./bot.js";
import { expect } from "./game.js";
import { goodMove } from "./lab.js";
import { follow, invite } from "./online.js";
import { byMessages, NAMES, SIX_PLAYERS } from "./tour.js";

const YOUR_MOVE = ["your-move", { you: "yes" }];

/** Makes the first move of whoever is on turn, who is the player or one of the bots. */
async function firstMove(game, bots) {
  const { turn, step } = bots[0].table;
  const move = goodMove(await game.marbles(), 0, turn);
  const bot = bots.find(({ yours }) => yours.includes(turn));
  if (bot) await bot.move(move.join("-"));
  else await game.enter(move);
  await bots[0].until((table) => table.step > step);
  await game.expectMarble(move[1], turn);
}

/** Presses a tool, which a small screen has in the Menu. */
async function useTool(game, tool) {
  const { button, press } = byMessages(game);
  if (!(await button(tool).first().isVisible())) await press("menu");
  await game.pressApart(button(tool).first());
}

async function crowd(game, check) {
  const { say, button, press, expectStatus } = byMessages(game);
  await game.open({ speed: "instant" });
  await press("friends");
  await check("Friends");
  await press("join");
  await check("Friends, with no code");
  await press("close");
  const link = await invite(game, NAMES[0]);
  await check("an invitation");
  await press("table-rules", SIX_PLAYERS, ["quick-clock", { minutes: 15, seconds: 10 }], "more-rules");
  await check("a table's rules");
  await press("done");
  const seats = game.view.locator("#lobby-seats .seat");
  await expect(seats).toHaveCount(6);
  const bots = [];
  for (const name of NAMES.slice(1, 5)) bots.push(await Bot.join(game.site, link, name));
  await expect(seats.nth(4)).toContainText(NAMES[4]);
  await check("a table for six");
  await game.pressApart(seats.first());
  await check("the player's own seat");
  await game.pressApart(say("done"), seats.last(), say("a-camper"));
  await expect(button("a-camper")).toHaveAttribute("aria-pressed", "true");
  await check("a camper's seat");
  await press("done", ["start-with-campers", { campers: 0 }]);
  await expectStatus(YOUR_MOVE);
  await check("a game for six");
  await bots[0].until(({ turn }) => turn === 0);
  await firstMove(game, bots);
  await firstMove(game, bots);
  await bots[0].act("ask-takeback");
  await expect(button("allow-takeback")).toBeVisible();
  await check("a request for a takeback");
  await press("refuse-takeback", "say");
  await check("the phrases");
  await press(["phrase", { phrase: "later" }]);
  bots[1].leave();
  await expectStatus(["is-away", { name: NAMES[2] }]);
  await check("a player who is away");
  await useTool(game, "table");
  await check("who is at the table");
  await game.pressApart(game.dialog.getByRole("button", { name: NAMES[2] }));
  await check("the seat of a player who is away");
  await press("done", "other-device");
  await expect(game.dialog.getByRole("img", { name: say("qr-code") })).toBeVisible();
  await check("the link for another device");
  await game.keys("Escape Escape");
  await press("menu");
  await check("the menu at a table");
  await press("call-off");
  await check("calling off");
  await press("call-off");
  await expectStatus("called-off");
  await press("rematch");
  await check("a result for six");
  await useTool(game, "table");
  await game.pressApart(game.dialog.getByRole("button", { name: NAMES[2] }));
  await expect(button("give-to-camper")).toBeVisible();
  await check("the seat of a player who holds up a rematch");
}

async function guest(game, check) {
  const { button, press, expectStatus } = byMessages(game);
  const rules = { players: 4, marbles: 6, hops: "long", teams: true, clock: { days: 3 } };
  const maker = await Bot.invite(game.site, NAMES[0], rules);
  await follow(game, maker.link);
  await expect(button("join")).toBeVisible();
  await check("being invited");
  await press("join");
  await expectStatus(["waiting-for-start", { name: NAMES[0] }]);
  await check("waiting for the start");
  await maker.act("start");
  await firstMove(game, [maker]);
  await expectStatus(YOUR_MOVE);
  await check("a slow game of teams");
  await game.page.goBack();
  await game.open({ speed: "instant" });
  await expect(game.view.locator("#doors .waiting")).toBeVisible();
  await check("home, with a game that waits");
  await game.pressApart(game.view.locator("#doors button:has(.waiting)"));
  await check("Friends, with games");
  await press("forget-me");
  await check("removing the name");
  await follow(game, `${game.site}#table=${"0".repeat(24)}`);
  await expectStatus("table-is-gone");
  await check("a table that is gone");
}

async function strangers(game, check) {
  const { say, button } = byMessages(game);
  await game.open({ speed: "instant" });
  await game.pressApart(game.view.locator("#doors button:has(.waiting)"));
  await game.pressApart(game.dialog.getByRole("button", { name: say("find-opponent") }));
  await expect(button("play-and-keep-looking")).toBeVisible();
  await check("looking for an opponent");
  const stranger = await Bot.connect(game.site);
  await stranger.meetStranger();
  await expect(game.view.getByRole("timer")).toHaveCount(2);
  await check("a game with a stranger");
  await firstMove(game, [stranger]);
  await firstMove(game, [stranger]);
  await stranger.act("resign", { seat: stranger.yours[0] });
  await expect(button("new-opponent")).toBeVisible();
  await check("a result with a stranger");
}

/** Calls `check` on each. The game's site is the real server. */
export async function eachOnline(game, check) {
  for (const walk of [crowd, guest, strangers]) await walk(game, check);
}
