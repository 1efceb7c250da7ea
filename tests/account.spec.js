// The store that keeps values both on the device and in a CrazyGames account, without the game around it.

import { buildSync } from "esbuild";
import { expect, test as base } from "./support/game.js";
import { GAME_PAGE, valuesIn } from "./support/portal.js";
import { inProject, serve } from "./support/server.js";
import { PORTALS } from "./support/stand-ins.js";

const [STORE] = buildSync({ entryPoints: [inProject("www/hosts/store.js")], bundle: true, write: false, globalName: "hosts" }).outputFiles;
const GAME = "tamarack.game.a";
const RESULT = "tamarack.result.a";

/** A text as the game would store it. */
const stored = (value) => JSON.stringify({ version: 1, value });
const backups = (values) => Object.keys(values).filter((key) => key.startsWith("tamarack.backup.")).map((key) => values[key]);
const manyResults = (count, length) => Object.fromEntries(Array.from({ length: count }, (_, place) => [`${RESULT}${place}`, stored("é".repeat(length))]));

class Tab {
  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  /** Starts a visit, in which the portal hands over `account`. The other options are the stand-in's. */
  async visit(account = {}, options = {}) {
    await this.page.goto(this.url);
    await this.page.addScriptTag({ content: PORTALS.crazygames.source({ link: GAME_PAGE, account, ...options }) + STORE.text });
    await this.page.evaluate("CrazyGames.SDK.init().then(() => void (window.store = hosts.openStore(CrazyGames.SDK.data)))");
    return this;
  }

  /** Stores each text, or removes it for `null`. Gives what the portal saves if the player leaves at that point. */
  async write(values) {
    await this.page.evaluate((values) => {
      for (const [key, text] of Object.entries(values)) {
        if (text === null) window.store.removeItem(key);
        else window.store.setItem(key, text);
      }
    }, values);
    return this.account();
  }

  account() {
    return this.page.evaluate("dispatchEvent(new Event('pagehide')); sdk.memory");
  }

  /** Every value that the game would find. */
  values() {
    return this.page.evaluate(() => {
      const values = {};
      for (let place = 0, key; (key = window.store.key(place)) !== null; place++) {
        if (key.startsWith("tamarack.")) values[key] = window.store.getItem(key);
      }
      return values;
    });
  }

  /** Writes as the game does when the SDK is blocked. */
  async writeWithoutSdk(values) {
    await this.page.goto(this.url);
    await this.page.evaluate((values) => {
      for (const [key, text] of Object.entries(values)) {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
      }
    }, values);
  }

  fillDevice() {
    return this.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  blockDevice() {
    return this.page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
    });
  }
}

/** Each device is a site of its own, so it has its own `localStorage`. */
async function device({ context }, use) {
  const site = await serve(() => "<!doctype html>", { policy: null });
  await use(new Tab(await context.newPage(), site.url));
  await site.stop();
}

const test = base.extend({ phone: device, laptop: device });

test("no earlier state of the account replaces or brings back anything, however late it comes", async ({ phone }) => {
  const accounts = [{}, await (await phone.visit()).account()];
  for (const values of [
    { [GAME]: stored("first move"), "tamarack.settings": stored("red") },
    { [GAME]: stored("second move"), "tamarack.settings": stored("blue") },
    { [RESULT]: stored("won"), [GAME]: null, "tamarack.settings": stored("red") },
  ]) {
    accounts.push(await phone.write(values));
  }
  const latest = await phone.values();
  await phone.page.clock.setFixedTime(Date.now() + 86_400_000);
  for (const account of accounts.reverse()) {
    await phone.visit(account);
    expect(await phone.values()).toEqual(latest);
    expect(valuesIn(await phone.account())).toEqual(latest);
  }
});

test("a device follows another's changes and removals, whatever its clock says, and never goes back", async ({ phone, laptop }) => {
  await laptop.page.clock.setFixedTime(1000);
  const first = await (await phone.visit()).write({ [GAME]: stored("first move") });
  const second = await (await laptop.visit(first)).write({ [GAME]: stored("second move") });
  const third = await laptop.write({ [GAME]: null, [RESULT]: stored("won") });
  for (const account of [second, first]) expect(await (await phone.visit(account)).values()).toEqual({ [GAME]: stored("second move") });
  for (const account of [third, second]) expect(await (await phone.visit(account)).values()).toEqual({ [RESULT]: stored("won") });
});

test("what is written or removed while the SDK is blocked is newer than the account", async ({ phone }) => {
  const account = await (await phone.visit()).write({ [GAME]: stored("first move"), [RESULT]: stored("won") });
  await phone.writeWithoutSdk({ [GAME]: stored("second move"), [RESULT]: null });
  await phone.visit(account);
  expect(valuesIn(await phone.account())).toEqual({ [GAME]: stored("second move") });
});

for (const [what, key, preferred, other] of [
  ["the later save", GAME, stored({ savedAt: 3 }), stored({ savedAt: 2 })],
  ["the solved puzzle", "tamarack.progress.a", stored({ solved: true }), stored({ solved: false })],
  ["a change rather than a removal", GAME, stored({ savedAt: 2 }), null],
]) {
  test(`when two devices have changed a value, both go on with ${what}, and nothing is lost`, async ({ phone, laptop }) => {
    const shared = await (await phone.visit()).write({ [key]: stored({ savedAt: 1 }) });
    await (await laptop.visit(shared)).write({ [key]: preferred });
    const phones = await phone.write({ [key]: other });
    const laptops = await laptop.account();
    // Each settles the clash by itself, and then meets what the other made of it.
    const settled = [await (await laptop.visit(phones)).account(), await (await phone.visit(laptops)).account()];
    for (const tab of [await phone.visit(settled[0]), await laptop.visit(settled[1])]) {
      const values = await tab.values();
      expect([values[key], ...backups(values)]).toEqual([preferred, other].filter(Boolean));
    }
  });
}

test("a clash on a full device loses neither text, even if the portal does not save", async ({ phone, laptop }) => {
  const texts = [stored({ savedAt: 2, on: "the laptop" }), stored({ savedAt: 1 })];
  await (await phone.visit()).write({ [GAME]: texts[1] });
  await phone.fillDevice();
  const account = await (await laptop.visit()).write({ [GAME]: texts[0] });
  for (let visits = 0; visits < 2; visits++) {
    const values = await (await phone.visit(account)).values();
    expect([values[GAME], ...backups(values)]).toEqual(texts);
  }
});

test("the account takes what a full device refuses, and the device keeps what it had", async ({ phone }) => {
  const first = await (await phone.visit()).write({ [GAME]: stored("one move") });
  await phone.fillDevice();
  const second = await phone.write({ [GAME]: stored("one move, and another") });
  expect(await (await phone.visit(second)).values()).toEqual({ [GAME]: stored("one move, and another") });
  expect(await (await phone.visit({})).values()).toEqual(valuesIn(first));
});

test("a write that the SDK refuses does not stay in its memory", async ({ phone }) => {
  const before = await (await phone.visit({}, { room: 500 })).write({ [GAME]: stored("short") });
  expect(await phone.write({ [GAME]: stored("long".repeat(200)) })).toEqual(before);
  expect(await phone.values()).toEqual({ [GAME]: stored("long".repeat(200)) });
});

test("a write that neither side takes fails, and changes nothing", async ({ phone }) => {
  await phone.blockDevice();
  const before = await (await phone.visit({}, { room: 500 })).write({ [GAME]: stored("short") });
  for (const key of [GAME, RESULT]) await expect(phone.write({ [key]: stored("long".repeat(200)) })).rejects.toThrow();
  expect(await phone.account()).toEqual(before);
  expect(await phone.values()).toEqual({ [GAME]: stored("short") });
});

test("when not everything fits in the account, games go first, and the device keeps it all", async ({ phone }) => {
  const values = { ...manyResults(100, 6000), [GAME]: stored("a move") };
  const account = await (await phone.visit()).write(values);
  expect(valuesIn(account)[GAME]).toBe(values[GAME]);
  expect(Object.keys(valuesIn(account)).length).toBeGreaterThan(80);
  expect(Object.keys(await (await phone.visit(account)).values())).toHaveLength(101);
});

test("an account of the last release is taken over, and its older copies do not win", async ({ phone }) => {
  const old = { "tamarack-keys": `${GAME}\n${RESULT}`, [GAME]: stored({ savedAt: 1 }), [RESULT]: stored("won") };
  await phone.writeWithoutSdk({ [GAME]: stored({ savedAt: 2 }) });
  for (let visits = 0; visits < 2; visits++) {
    const account = await (await phone.visit(old)).account();
    expect(valuesIn(account)).toMatchObject({ [GAME]: stored({ savedAt: 2 }), [RESULT]: stored("won") });
    expect(Object.keys(account)).toEqual(["tamarack-copies"]);
  }
});

test("a damaged account is written afresh", async ({ phone }) => {
  await (await phone.visit()).write({ [GAME]: stored("a move") });
  for (const text of ["[[", "7", `[["${GAME}", null, 1], null]`]) {
    await phone.visit({ "tamarack-copies": text });
    expect(valuesIn(await phone.account())).toEqual({ [GAME]: stored("a move") });
  }
});

test.describe("4,000 values", () => {
  const VALUES = manyResults(4000, 40);
  /** A call for each value would have the SDK write out about two thousand times its final size. */
  const FEW_SAVES_BYTES = 50 << 20;

  async function expectFewSaves(tab) {
    await expect.poll(async () => Object.keys(valuesIn(await tab.account())).length, { intervals: [500] }).toBe(4000);
    expect(await tab.page.evaluate("sdk.bytesSaved")).toBeLessThan(FEW_SAVES_BYTES);
  }

  test("cost few saves in the tab that imports them, in another tab, and on another device", async ({ phone, laptop, context }) => {
    const otherTab = await new Tab(await context.newPage(), phone.url).visit();
    const account = await (await phone.visit()).write(VALUES);
    for (const tab of [phone, otherTab, await laptop.visit(account)]) await expectFewSaves(tab);
  });

  test("cost few saves with localStorage blocked", async ({ phone }) => {
    await phone.blockDevice();
    await (await phone.visit()).write(VALUES);
    await expectFewSaves(phone);
  });
});
