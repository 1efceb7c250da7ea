// Where the page gets its server from, and what the server sends with the page.

import { readFile } from "node:fs/promises";
import { join as joinPath } from "node:path";
import { Bot } from "./support/bot.js";
import { expect, Game } from "./support/game.js";
import { invite, test } from "./support/online.js";
import { DIST, documented, serve } from "./support/server.js";

/** A static copy of the site that names this server, under the documented policy with the server added. */
function serveCopy(server) {
  const read = async (name) => {
    const file = await readFile(joinPath(DIST, name)).catch(() => null);
    const named = `name="tamarack-defaults" content="server=${server.url}"`;
    return name === "index.html" ? String(file).replace('name="tamarack-defaults" content=""', named) : file;
  };
  const socket = new URL(server.url).origin.replace("http", "ws");
  return serve(read, { policy: documented("csp").replace("connect-src 'self'", `connect-src 'self' ${socket}`) });
}

function socketsOf(page) {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  return sockets;
}

test("the server sends the documented policy, and a title and a picture for chat apps", async ({ game, page }) => {
  const answer = await page.goto(game.site);
  expect(answer.headers()["content-security-policy"]).toBe(documented("csp"));
  const preview = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await preview("title")).toBe(game.say("page-title"));
  const picture = await page.request.get(await preview("image"));
  expect([picture.url(), picture.headers()["content-type"]]).toEqual([`${game.site}cover.jpg`, "image/jpeg"]);
});

test("a player who stays offline opens no socket, and is not held up by a server that has gone", async ({ game, page, server }) => {
  const sockets = socketsOf(page);
  await game.open({ speed: "instant" });
  await game.press("Play");
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Chipmunk moved");
  expect(sockets).toEqual([]);
  await server.kill();
  await game.pressApart("Menu", "New game", "Friends", "Invite");
  await expect(game.dialog).toContainText("No connection");
  await game.pressApart("Close", "Continue");
  await game.tap("N4 M8");
  await expect(game.status).toContainText(/Chipmunk moved.*Before that: You moved N4 to M8/);
});

test("a static copy in a frame plays through the server that it names, once that allows its origin", async ({ page, server }) => {
  const copy = await serveCopy(server);
  const host = await serve(() => documented("html").replace(/src="[^"]*"/, `src="${copy.url}?speed=instant"`), { policy: null });
  await page.goto(host.url.replace("127.0.0.1", "localhost"));
  const game = new Game(page, copy.url, page.frameLocator("#game"));
  await game.pressApart("Friends", "Invite");
  await expect(game.dialog).toContainText("No connection");
  await game.press("Close");
  await server.kill();
  await server.run("--allow-origin", copy.url);
  const link = await invite(game);
  expect(link.startsWith(`${server.url}#table=`)).toBe(true);
  const friend = await Bot.join(server.url, link, "Ben");
  await game.yourMove();
  await game.tap("N1 M5");
  await friend.until(({ moves }) => moves === "N1-M5");
  await game.pressApart(game.button("Table").first());
  await expect(game.dialog).toContainText("Inside another site's page");
  await expect(game.button("Tell me when it is my turn")).toBeHidden();
  await Promise.all([copy.stop(), host.stop()]);
});

test("a server in the address is ignored, and share=off hides Invite", async ({ game, page, server, site }) => {
  const sockets = socketsOf(page);
  const expectNoInvite = async () => {
    await game.press("Friends");
    await expect(game.dialog).toContainText("Game set-up");
    await expect(game.button("Invite")).toBeHidden();
  };
  await game.open({ share: "off" });
  await expectNoInvite();
  await page.goto(`${site}?server=${server.url}#table=${(await Bot.invite(server.url)).table.id}`);
  await expect(game.notice).toContainText("has no online play");
  await expectNoInvite();
  expect(sockets).toEqual([]);
});
