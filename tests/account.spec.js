// The store that keeps values both on the device and in a CrazyGames account, without the game around it.

import { expect, test as base } from "./support/game.js";
import { Device, openingStore } from "./support/portal-device.js";
import { valuesIn } from "./support/portal.js";
import { serve } from "./support/server.js";

const GAME = "tamarack.game.a";
const RESULT = "tamarack.result.a";

/** A text as the game would store it. */
const stored = (value) => JSON.stringify({ version: 1, value });
const backups = (values) => Object.keys(values).filter((key) => key.startsWith("tamarack.backup.")).map((key) => values[key]);
const manyResults = (count, length) => Object.fromEntries(Array.from({ length: count }, (_, place) => [`${RESULT}${place}`, stored("é".repeat(length))]));

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
const device = ({}, use) => use(new Device());

const test = base.extend({ phone: device, laptop: device });

test("no earlier state of the account replaces or brings back anything, however late it comes", async ({ phone }) => {
  const accounts = [{}, (await phone.visit()).account()];
  for (const values of [
    { [GAME]: stored("first move"), "tamarack.settings": stored("red") },
    { [GAME]: stored("second move"), "tamarack.settings": stored("blue") },
    { [RESULT]: stored("won"), [GAME]: null, "tamarack.settings": stored("red") },
  ]) {
    accounts.push(phone.write(values));
  }
  const latest = phone.values();
  phone.time = Date.now() + 86_400_000;
  for (const account of accounts.reverse()) {
    await phone.visit(account);
    expect(phone.values()).toEqual(latest);
    expect(valuesIn(phone.account())).toEqual(latest);
  }
});

test("a device follows another's changes and removals, whatever its clock says, and never goes back", async ({ phone, laptop }) => {
  laptop.time = 1000;
  const first = (await phone.visit()).write({ [GAME]: stored("first move") });
  const second = (await laptop.visit(first)).write({ [GAME]: stored("second move") });
  const third = laptop.write({ [GAME]: null, [RESULT]: stored("won") });
  for (const account of [second, first]) expect((await phone.visit(account)).values()).toEqual({ [GAME]: stored("second move") });
  for (const account of [third, second]) expect((await phone.visit(account)).values()).toEqual({ [RESULT]: stored("won") });
});

test("what is written or removed while the SDK is blocked is newer than the account", async ({ phone }) => {
  const account = (await phone.visit()).write({ [GAME]: stored("first move"), [RESULT]: stored("won") });
  phone.writeWithoutSdk({ [GAME]: stored("second move"), [RESULT]: null });
  await phone.visit(account);
  expect(valuesIn(phone.account())).toEqual({ [GAME]: stored("second move") });
});

for (const [what, key, preferred, other] of [
  ["the later save", GAME, stored({ savedAt: 3 }), stored({ savedAt: 2 })],
  ["the solved puzzle", "tamarack.progress.a", stored({ solved: true }), stored({ solved: false })],
  ["a change rather than a removal", GAME, stored({ savedAt: 2 }), null],
]) {
  test(`when two devices have changed a value, both go on with ${what}, and nothing is lost`, async ({ phone, laptop }) => {
    const shared = (await phone.visit()).write({ [key]: stored({ savedAt: 1 }) });
    (await laptop.visit(shared)).write({ [key]: preferred });
    const phones = phone.write({ [key]: other });
    const laptops = laptop.account();
    // Each settles the clash by itself, and then meets what the other made of it.
    const settled = [(await laptop.visit(phones)).account(), (await phone.visit(laptops)).account()];
    for (const tab of [await phone.visit(settled[0]), await laptop.visit(settled[1])]) {
      const values = tab.values();
      expect([values[key], ...backups(values)]).toEqual([preferred, other].filter(Boolean));
    }
  });
}

test("a clash on a full device loses neither text, even if the portal does not save", async ({ phone, laptop }) => {
  const texts = [stored({ savedAt: 2, on: "the laptop" }), stored({ savedAt: 1 })];
  await phone.visit();
  phone.write({ [GAME]: texts[1] });
  phone.storage.fill();
  const account = (await laptop.visit()).write({ [GAME]: texts[0] });
  for (let visits = 0; visits < 2; visits++) {
    const values = (await phone.visit(account)).values();
    expect([values[GAME], ...backups(values)]).toEqual(texts);
  }
});

test("the account takes what a full device refuses, and the device keeps what it had", async ({ phone }) => {
  const first = (await phone.visit()).write({ [GAME]: stored("one move") });
  phone.storage.fill();
  const second = phone.write({ [GAME]: stored("one move, and another") });
  expect((await phone.visit(second)).values()).toEqual({ [GAME]: stored("one move, and another") });
  expect((await phone.visit({})).values()).toEqual(valuesIn(first));
});

test("a write that the SDK refuses does not stay in its memory", async ({ phone }) => {
  const before = (await phone.visit({}, { room: 500 })).write({ [GAME]: stored("short") });
  expect(phone.write({ [GAME]: stored("long".repeat(200)) })).toEqual(before);
  expect(phone.values()).toEqual({ [GAME]: stored("long".repeat(200)) });
});

test("a write that neither side takes fails, and changes nothing", async ({ phone }) => {
  phone.isBlocked = true;
  const before = (await phone.visit({}, { room: 500 })).write({ [GAME]: stored("short") });
  for (const key of [GAME, RESULT]) expect(() => phone.write({ [key]: stored("long".repeat(200)) })).toThrow("has room");
  expect(phone.account()).toEqual(before);
  expect(phone.values()).toEqual({ [GAME]: stored("short") });
});

test("when not everything fits in the account, games go first, and the device keeps it all", async ({ phone }) => {
  const values = { ...manyResults(100, 6000), [GAME]: stored("a move") };
  const account = (await phone.visit()).write(values);
  expect(valuesIn(account)[GAME]).toBe(values[GAME]);
  expect(Object.keys(valuesIn(account)).length).toBeGreaterThan(80);
  expect(Object.keys((await phone.visit(account)).values())).toHaveLength(101);
});

test("an account of the last release is taken over, and its older copies do not win", async ({ phone }) => {
  const old = { "tamarack-keys": `${GAME}\n${RESULT}`, [GAME]: stored({ savedAt: 1 }), [RESULT]: stored("won") };
  phone.writeWithoutSdk({ [GAME]: stored({ savedAt: 2 }) });
  for (let visits = 0; visits < 2; visits++) {
    const account = (await phone.visit(old)).account();
    expect(valuesIn(account)).toMatchObject({ [GAME]: stored({ savedAt: 2 }), [RESULT]: stored("won") });
    expect(Object.keys(account)).toEqual(["tamarack-copies"]);
  }
});

test("a damaged account is written afresh", async ({ phone }) => {
  await phone.visit();
  phone.write({ [GAME]: stored("a move") });
  for (const text of ["[[", "7", `[["${GAME}", null, 1], null]`]) {
    await phone.visit({ "tamarack-copies": text });
    expect(valuesIn(phone.account())).toEqual({ [GAME]: stored("a move") });
  }
});

test.describe("4,000 values", () => {
  const VALUES = manyResults(4000, 40);
  /** A call for each value would have the SDK write out about two thousand times its final size. */
  const FEW_SAVES_BYTES = 50 << 20;

  function expectFewSaves(account, bytesSaved) {
    expect(Object.keys(valuesIn(account))).toHaveLength(4000);
    expect(bytesSaved).toBeLessThan(FEW_SAVES_BYTES);
  }

  test("cost few saves on another device, and with localStorage blocked", async ({ phone, laptop }) => {
    phone.isBlocked = true;
    await phone.visit();
    await laptop.visit(phone.write(VALUES));
    for (const device of [phone, laptop]) expectFewSaves(device.account(), device.bytesSaved());
  });

  // Only a browser tells one tab of another's writes.
  test("cost few saves in the tab that imports them, and in another tab", async ({ context }) => {
    const site = await serve(() => "<!doctype html>", { policy: null });
    const tabs = [await context.newPage(), await context.newPage()];
    for (const tab of tabs) {
      await tab.goto(site.url);
      await tab.evaluate(openingStore({}));
    }
    await tabs[0].evaluate((values) => Object.entries(values).forEach(([key, text]) => window.store.setItem(key, text)), VALUES);
    for (const tab of tabs) {
      const leave = () => tab.evaluate("dispatchEvent(new Event('pagehide')); [sdk.memory, sdk.bytesSaved]");
      await expect(async () => expectFewSaves(...(await leave()))).toPass({ intervals: [500], timeout: 20_000 });
    }
    await site.stop();
  });
});
