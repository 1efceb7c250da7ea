// A whole online game between the three engines.

import { Bot } from "./support/bot.js";
import { EngineGame } from "./support/engine-game.js";
import { ENGINES } from "./support/engines.js";
import { expect, OVER, PHONE } from "./support/game.js";
import { goodMove } from "./support/lab.js";
import { invite, test } from "./support/online.js";
import { THOROUGH } from "./support/thorough.js";

test.use({ ...PHONE, language: "sv" });

/** Each of these gives a function that makes a good move for a seat, once the page says that it is its turn. */
const byTouch = (game) => async (seat, round) => {
  await expect(game.status).toContainText(game.say("your-move", { you: "yes" }));
  await game.tap(goodMove(await game.marbles(), round, seat).join(" "));
  if ((await game.status.textContent()).includes(game.say("open-chain"))) await game.press(game.say("end-turn"));
};

const byMouse = (game) => async (seat, round) => {
  await game.expectStatus(/Your move/);
  await game.drag(...goodMove(await game.marbles(), round, seat));
  if ((await game.status()).includes("Hop again")) await game.press("End turn");
};

/** Plays until the game ends, or has so many moves. Returns the seat that moved first. */
async function play(spectator, movers, mostMoves = Infinity) {
  const { opener } = spectator.table;
  for (;;) {
    await spectator.until(({ turn, result }) => result || movers[turn]);
    const { turn, step, result, moves } = spectator.table;
    const made = moves.split(" ").filter(Boolean).length;
    if (result || made >= mostMoves) return opener;
    await movers[turn](turn, Math.floor(made / 4));
    await spectator.until((table) => table.step > step);
  }
}

test("a phone in Swedish, Firefox, WebKit and a camper finish a game from an invitation, and play a rematch", async ({ game }) => {
  test.setTimeout(600_000);
  const { say } = game;
  const browsers = await Promise.all(Object.values(ENGINES).map((start) => start()));
  try {
    await game.open({ speed: "instant" });
    const link = await invite(game, "Åsa");
    await game.pressApart(say("table-rules"), say("count-of-players", { players: 4 }), say("named-game", { game: "quick" }), say("done"));
    const spectator = await Bot.watch(game.site, link);
    await spectator.until(({ rules }) => rules.players === 4 && rules.marbles === 6);
    const guests = browsers.map((browser) => new EngineGame(browser, game.site));
    for (const guest of guests) {
      await guest.browser.open(link.replace("#", "?speed=instant#"));
      await guest.expectStatus(/Åsa invites you/);
      await guest.press("Join");
      await guest.expectStatus(/Waiting for Åsa/);
    }
    await game.press(say("start-with-campers", { campers: 1 }));
    const movers = { 0: byTouch(game), 1: byMouse(guests[0]), 3: byMouse(guests[1]) };
    const expectSameBoard = async () => {
      for (const guest of guests) await expect.poll(async () => [await guest.marbles()]).toEqual([await game.marbles()]);
    };

    expect(await play(spectator, movers)).toBe(0);
    expect(spectator.table.result.cause).toBe("played");
    for (const guest of guests) await guest.expectStatus(new RegExp(`${OVER.source}|You came`));
    await expect(game.button(say("rematch"))).toBeVisible();
    await expectSameBoard();

    await game.press(say("rematch"));
    for (const guest of guests) await guest.press("Rematch");
    await spectator.until(({ round }) => round === 2);
    expect(spectator.table.chairs.filter(({ wins }) => wins === 1)).toHaveLength(1);
    expect(await play(spectator, movers, THOROUGH ? Infinity : 7)).toBe(1);
    await expect(THOROUGH ? game.button(say("rematch")) : game.status.getByText(say("your-move", { you: "yes" }))).toBeVisible();
    await expectSameBoard();
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
});
