// Online play in a browser, against the real server. crates/server/tests/server/pages has many more cases, natively.

import { createECDH, randomBytes } from "node:crypto";
import { Bot } from "./support/bot.js";
import { expect, PHONE } from "./support/game.js";
import { follow, invite, join, shownLink, test } from "./support/online.js";

/** The player has seat 0 and is on turn, against a bot that is called Ben. */
async function duel(game) {
  await game.open({ speed: "instant" });
  const bot = await Bot.join(game.site, await invite(game, "Ann"), "Ben");
  await game.yourMove();
  return bot;
}

const setVisibility = (page, state) =>
  page.evaluate((state) => {
    Object.defineProperties(document, { visibilityState: { value: state, configurable: true }, hidden: { value: state === "hidden", configurable: true } });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);

test("a friend joins by a code and keys, and each sees their own marbles at the bottom", async ({ game, page, otherDevice }) => {
  await game.open({ speed: "instant" });
  const link = await invite(game, "<b>Ann</b>");
  expect(new URL(page.url()).hash).toBe(new URL(link).hash);
  await expect(page.getByText("Only this computer can join")).toBeVisible();
  const code = await page.locator(".table-code b").textContent();

  const friend = await otherDevice();
  await friend.open({ speed: "instant" });
  await friend.press("Friends");
  await friend.view.getByRole("textbox", { name: "Or type a friend's code" }).focus();
  await friend.page.keyboard.type(` ${code.toLowerCase().replace(" ", "-")}\n`);
  await expect(friend.status).toContainText("<b>Ann</b>");
  await game.yourMove();
  expect((await game.centre("Q1")).y).toBeGreaterThan((await game.centre("A1")).y);
  expect((await friend.centre("A1")).y).toBeGreaterThan((await friend.centre("Q1")).y);

  await game.drag("N1", "M5");
  await expect(friend.status).toContainText(/Your move.*moved N1 to M5/);
  await friend.enter(["D1", "E5"]);
  await game.expectMarble("E5", 3);
  await friend.press("Undo");
  await game.press("Allow");
  await game.expectMarble("D1", 3);
  await friend.yourMove();
});

test("a finished game stays on the device, and is reviewed without the server", async ({ game, server }) => {
  const ben = await duel(game);
  await game.tap("N1 M5");
  await ben.move("D1-E5");
  await game.yourMove();
  await expect(game.button("Hint")).toBeHidden();
  await game.pressApart("Menu", "Resign", "Resign");
  await expect(game.status).toContainText("You gave up");
  await game.press("Review");
  await expect(game.view.locator("#lead-caption")).toHaveText(game.say("who-led"));
  await game.open();
  await server.kill();
  await game.pressApart("Menu", "Your games", game.dialog.getByRole("button", { name: /Ben/ }).first());
  await expect(game.button("Done").or(game.button("Review"))).toBeVisible();
  // A review opens on the first position.
  await game.keys("End");
  await game.expectMarble("E5", 3);
});

test("a move made while the server is down is on its way, and arrives once it is back", async ({ game, page, server, otherDevice }) => {
  await game.open({ speed: "instant" });
  const friend = await otherDevice(PHONE);
  await join(friend, await invite(game, "Ann"), "Ben");
  await game.yourMove();
  await server.kill();
  await game.tap("N1 M5");
  await expect(game.status).toContainText("Your move is on its way");
  await expect(page.locator("#connection")).toHaveText("Connecting…");
  await server.run();
  await friend.yourMove();
  await friend.expectMarble("M5");
  await friend.tap("D1 E5");
  await game.yourMove();
  await friend.reload();
  await friend.expectMarble("E5", 3);
  await expect(friend.button("Join")).toBeHidden();
});

test("a tab in the background says by its title and icon that it is the player's turn", async ({ game, page }) => {
  const ben = await duel(game);
  const [title, icon] = [await page.title(), page.locator("link[rel=icon]")];
  await game.tap("N1 M5");
  await setVisibility(page, "hidden");
  await ben.move("D1-E5");
  await expect(page).toHaveTitle(`Your move · ${title}`);
  expect((await page.request.get(await icon.evaluate(({ href }) => href))).url()).toMatch(/icon-turn\.svg$/);
  await setVisibility(page, "visible");
  await expect(page).toHaveTitle(title);
  await expect(icon).toHaveAttribute("href", /icon\.svg$/);
});

test("a private link carries the seats to one other device, and ignores link-base", async ({ game, otherDevice }) => {
  await game.open({ speed: "instant", "link-base": "https://elsewhere.example/" });
  const link = await invite(game, "Ann");
  expect(link).toMatch(/^https:\/\/elsewhere\.example\/#table=/);
  await Bot.join(game.site, link, "Ben");
  await game.yourMove();
  await game.pressApart(game.button("Table").first(), "Use another device");
  await expect(game.button("Copy link")).toBeEnabled();
  const pass = await shownLink(game);
  expect(pass.startsWith(game.site)).toBe(true);

  const phone = await otherDevice(PHONE);
  await phone.page.goto(pass);
  await phone.press("Bring my games here");
  await phone.yourMove();
  await phone.tap("N1 M5");
  await game.expectMarble("M5");

  const third = await otherDevice();
  await third.page.goto(pass);
  await third.press("Bring my games here");
  await expect(third.dialog).toContainText("This link has been used");
});

test("where storage is blocked, the player is told before Join", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
  });
  await follow(game, (await Bot.invite(game.site, "Ann")).link);
  await expect(game.status).toContainText("you would lose your seat");
  await expect(game.button("Join")).toBeVisible();
});

test("a clock shows the right time on a device whose own is a year out", async ({ game, page }) => {
  await page.clock.setSystemTime(Date.now() + 365 * 24 * 3600 * 1000);
  const ann = await Bot.invite(game.site, "Ann", { clock: { quick: { minutes: 3, seconds: 0 } } });
  await join(game, ann.link, "Ben");
  await ann.move("N1-M5");
  await game.yourMove();
  await game.tap("D1 E5");
  await expect(page.getByRole("listitem").filter({ hasText: "Ann" }).getByRole("timer")).toHaveText(/^2:[45]\d$/);
  await expect(page.getByRole("timer").filter({ hasText: "3:00" })).toHaveCount(1);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("leave is asked only when the player wants notices, and a pushed one is shown", async ({ game, page, context }) => {
    // The browser's own subscription would call its maker's service. No turn begins here, so the server sends nothing.
    const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
    await page.addInitScript((keys) => {
      window.askings = 0;
      Object.defineProperty(Notification, "permission", { get: () => (window.askings ? "granted" : "default") });
      Notification.requestPermission = async () => (window.askings++, "granted");
      PushManager.prototype.getSubscription = async () => null;
      PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint: "https://fcm.googleapis.com/never-called", keys }) });
    }, keys);
    const ben = await duel(game);
    await game.pressApart(game.button("Table").first());
    const toggle = game.button("Tell me when it is my turn");
    await expect(toggle).toHaveAttribute("aria-pressed", "false");
    expect(await page.evaluate("askings")).toBe(0);
    await game.touch(toggle);
    await expect(toggle).toHaveAttribute("aria-pressed", "true");
    await game.touch(toggle);
    await expect(toggle).toHaveAttribute("aria-pressed", "false");

    // A browser without a window shows no notices, so the worker's calls are noted instead.
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      self.calls = [];
      self.registration.showNotification = async (text, { data }) => self.calls.push([text, data]);
      self.clients.openWindow = async (address) => self.calls.push(address);
    });
    const devtools = await context.newCDPSession(page);
    const registered = new Promise((resolve) => devtools.on("ServiceWorker.workerRegistrationUpdated", resolve));
    await devtools.send("ServiceWorker.enable");
    const [{ registrationId }] = (await registered).registrations;
    const data = JSON.stringify({ table: ben.table.id, text: "Your move" });
    await devtools.send("ServiceWorker.deliverPushMessage", { origin: new URL(game.site).origin, registrationId, data });
    await expect.poll(() => worker.evaluate("calls")).toEqual([["Your move", ben.table.id]]);

    await game.open();
    await worker.evaluate((data) => {
      const tap = Object.assign(new Event("notificationclick"), { notification: { data, close() {} }, waitUntil() {} });
      self.dispatchEvent(tap);
    }, ben.table.id);
    await expect.poll(() => worker.evaluate("calls[1]")).toBe(`${game.site}#table=${ben.table.id}`);
  });
});
