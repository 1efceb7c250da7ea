// Tests in which the game comes from the real server.

import { CampServer } from "./camp-server.js";
import { test as base, expect, Game } from "./game.js";
import { catalogue } from "./words.js";

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await CampServer.start();
    await use(server);
    await server.stop();
  },
  game: async ({ game, server }, use) => {
    game.site = server.url;
    await use(game);
  },
  /** Opens another person's browser, with these options for its context. */
  otherDevice: async ({ browser, server }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ language = "en", ...options } = {}) => {
      contexts.push(await browser.newContext({ locale: language, ...options }));
      const game = new Game(await contexts.at(-1).newPage(), server.url);
      game.say = catalogue(language);
      game.page.on("pageerror", (error) => errors.push(error.message));
      return game;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** The invitation that the game shows. */
export const shownLink = (game) => game.view.getByRole("textbox", { name: game.say("the-link") }).last().inputValue();

/** From the start screen, makes a table and returns its link. */
export async function invite(game, name = "") {
  await game.press(game.say("friends"));
  await game.view.getByRole("textbox", { name: game.say("optional-name") }).fill(name);
  await game.pressApart(game.say("invite"));
  await expect(game.status).toContainText(game.say("invite-your-friends"));
  return shownLink(game);
}

/** Opens a link as a new visit, with no animation. */
export async function follow(game, link) {
  await game.page.goto("about:blank");
  await game.page.goto(link.replace("#", "?speed=instant#"));
  await game.loaded();
}

export async function join(game, link, name = "") {
  await follow(game, link);
  await game.view.getByRole("textbox", { name: game.say("optional-name") }).fill(name);
  await game.press(game.say("join"));
  await expect(game.button(game.say("join"))).toBeHidden();
}
