// A zip from release/, framed by a portal whose SDK is a stand-in. No request leaves the machine.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { suitingCodes } from "../../www/locale.js";
import { expect, Game, test as base } from "./game.js";
import { inProject, serve } from "./server.js";
import { catalogue, CODES } from "./words.js";
import { PORTALS } from "./stand-ins.js";

export const GAME_PAGE = "https://portal.example/g/tamarack";

export const unzip = (name) => unzipSync(readFileSync(inProject(`release/${name}.zip`)));

/** The game's values in what CrazyGames has saved, by key. */
export function valuesIn(account) {
  const rows = JSON.parse(account["tamarack-copies"] ?? "[]");
  return Object.fromEntries(rows.filter(([, , text]) => text !== null).map(([key, , text]) => [key, text]));
}

/** Runs in the page. The game gives up on an SDK after some seconds, which must not happen merely on a slow machine. */
function stopDeadlines() {
  const start = setTimeout;
  if (location.search.includes("patient=true")) window.setTimeout = (action, ms, ...rest) => start(action, ms >= 5000 ? 1e9 : ms, ...rest);
}

class PortalGame extends Game {
  /** Runs a script in the game's frame. */
  run(script, value) {
    return this.page.frames()[1].evaluate(script, value);
  }

  stored() {
    return this.run(() => ({ ...localStorage }));
  }

  /** Waits until the SDK has had exactly these calls since the last time, which are separated by spaces. */
  async expectCalls(calls) {
    await expect.poll(() => this.run("sdk.calls.join(' ')")).toBe(calls);
    await this.run("sdk.calls.length = 0");
  }
}

export const test = base.extend({
  name: ["", { option: true }],
  /**
   * - `visit(query, options, page)` opens the game. The options are the stand-in's, or `script`: "blocked", "hangs" or "empty".
   * - `useDevice(values)` leaves the game, and leaves these values, and no others, in the device's storage.
   * - `account` is what CrazyGames has saved, and `saved()` the game's values in that.
   * - `outside` has each address on another host that was asked for.
   */
  portal: async ({ name, context, page }, use) => {
    const [zip, { script, source }] = [unzip(`tamarack-lake-${name}`), PORTALS[name]];
    const site = await serve((path) => zip[path], { policy: null });
    const frame = (query) => `<body style="height: 4000px"><iframe src="${site.url}?${query}" allow="fullscreen" width="900" height="510"></iframe>`;
    let [query, options] = ["", {}];
    const host = await serve(() => frame(query), { policy: null });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    await context.addInitScript(stopDeadlines);
    await context.exposeFunction("saveAccount", (account) => (portal.account = account));
    await context.route(({ hostname }) => hostname !== "127.0.0.1", (route) => {
      portal.outside.push(route.request().url());
      if (route.request().url() !== script || options.script === "blocked") return route.abort();
      const body = options.script === "empty" ? "" : source({ link: GAME_PAGE, language: "en", account: portal.account, ...options });
      if (options.script !== "hangs") return route.fulfill({ contentType: "text/javascript", body });
    });
    const portal = {
      account: {},
      saved: () => valuesIn(portal.account),
      outside: [],
      async visit(parameters = {}, settings = {}, tab = page) {
        const patient = !Object.values(settings).includes("hangs");
        [query, options] = [new URLSearchParams({ speed: "instant", patient, ...parameters }), settings];
        await tab.goto(host.url, { waitUntil: "commit" });
        const game = new PortalGame(tab, site.url, tab.frameLocator("iframe"));
        game.say = catalogue(suitingCodes(parameters.lang ?? settings.language ?? "en", CODES)[0]);
        await game.loaded();
        return game;
      },
      async useDevice(values = {}) {
        await page.goto(`${site.url}licences.txt`);
        await page.evaluate((values) => [localStorage.clear(), sessionStorage.clear(), void Object.assign(localStorage, values)], values);
      },
    };
    await use(portal);
    expect(await page.frames()[1].evaluate("window.sdk?.faults ?? []")).toEqual([]);
    expect(errors).toEqual([]);
    expect([...new Set(portal.outside)]).toEqual([script]);
    await Promise.all([site.stop(), host.stop()]);
  },
});
