// The game as a player handles it: through its public names, with real pointer and key events.

import { test as base, expect } from "@playwright/test";
import { goodMove, readMarbles } from "./lab.js";
import { COLOURS, countColours, readPixel } from "./pixels.js";
import { serve } from "./server.js";
import { catalogue } from "./words.js";

export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const OVER = /wins?[.!]|a draw|made it/;

/** A little longer than the page allows between the halves of a double tap. */
const DOUBLE_TAP_MS = 420;

const ENGLISH = catalogue();

/** All but what an open dialog covers. It is XPath, which the browser runs itself: Playwright is slow to match `:has`. */
const UNCOVERED = "xpath=/html[not(.//dialog[@open])]//* | /html[.//dialog[@open]]//*[not(ancestor::main)]";

export class Game {
  /** A message's text, by its id and variables, in the language that the page is expected to speak. */
  say = ENGLISH;

  /** `view` is the page, or the frame that the game is in. */
  constructor(page, site, view = page) {
    Object.assign(this, { page, site, view });
    this.status = view.getByRole("status");
    this.dialog = view.getByRole("dialog");
    this.rival = view.locator("#rival");
    this.notice = view.locator("#notice");
  }

  async open(parameters = {}) {
    const query = String(new URLSearchParams(parameters));
    await this.page.goto(query ? `${this.site}?${query}` : this.site);
    await this.loaded();
  }

  /** Opens a given game, with no animation unless asked for. */
  async openAt(game, parameters = {}) {
    await this.open({ game, speed: "instant", ...parameters });
  }

  /** Opens the start screen with these values in storage. */
  async openWith(values, parameters = { speed: "instant" }) {
    await this.page.goto(`${this.site}licences.txt`);
    await this.page.evaluate((values) => Object.assign(localStorage, values), values);
    await this.open(parameters);
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  loaded() {
    return expect(this.button(this.say("menu"))).toBeVisible();
  }

  hole(name) {
    return this.view.locator(`[data-hole="${name}"]`);
  }

  button(name) {
    return this.view.getByRole("button", { name, exact: true }).and(this.view.locator(UNCOVERED));
  }

  /** Presses each button in turn. */
  async press(...names) {
    for (const name of names) await this.touch(this.button(name));
  }

  /** Presses each button on the side away from the last, so that no two presses make a double tap, wherever they lie. */
  async pressApart(...names) {
    for (const button of names.map((name) => (typeof name === "string" ? this.button(name) : name))) {
      // The button may be replaced by a smaller one after it was measured, as when a puzzle arrives.
      await expect(async () => {
        const { left, width, height } = await button.evaluate((button) => button.getBoundingClientRect().toJSON());
        const x = width * (this.lastAcross > left + width / 2 ? 0.15 : 0.85);
        await this.touch(button, { position: { x, y: height / 2 }, timeout: 10_000 });
        this.lastAcross = left + x;
      }).toPass({ timeout: 30_000 });
    }
  }

  /** Taps or clicks. A second tap on the same spot is meant as one of its own, so it waits until it would count. */
  async touch(locator, options) {
    const spot = `${locator} ${JSON.stringify(options)}`;
    if (spot === this.lastTouch?.spot) await expect.poll(() => Date.now() - this.lastTouch.ms, { intervals: [30] }).toBeGreaterThan(DOUBLE_TAP_MS);
    this.hasTouch ??= await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (this.hasTouch ? locator.tap(options) : locator.click(options));
    this.lastTouch = { spot, ms: Date.now() };
  }

  /** Taps each of the holes, which are separated by spaces. */
  async tap(holes) {
    for (const name of holes.split(" ")) await this.touch(this.hole(name));
  }

  async centre(name) {
    const { x, y, width, height } = await this.hole(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async pointAt(name) {
    const { x, y } = await this.centre(name);
    await this.page.mouse.move(x, y, { steps: 3 });
  }

  async drag(from, to) {
    await this.pointAt(from);
    await this.page.mouse.down();
    await this.pointAt(to);
    await this.page.mouse.up();
  }

  /** Presses each of the keys, which are separated by spaces. */
  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  focused() {
    return this.view.locator(":focus");
  }

  /** Runs a script in the game's document. Through a locator, which a frame needs, that costs several times as much. */
  #evaluate(script) {
    return (this.view === this.page ? this.page : this.view.locator("body")).evaluate(script);
  }

  marbles() {
    return this.#evaluate(readMarbles);
  }

  /** The holes whose accessible name matches, separated by spaces. */
  async named(pattern) {
    const names = await this.#evaluate(() => [...document.querySelectorAll("[data-hole]")].map((hole) => hole.ariaLabel));
    return names.filter((name) => pattern.test(name)).map((name) => name.split(",")[0]).join(" ");
  }

  yourMove() {
    return expect(this.status).toContainText("Your move");
  }

  expectMarble(name, seat = 0) {
    return expect(this.hole(name)).toHaveAttribute("data-seat", String(seat));
  }

  expectEmpty(name) {
    return expect(this.hole(name)).not.toHaveAttribute("data-seat");
  }

  async moveByTapping(from, to) {
    await this.tap(`${from} ${to}`);
    if ((await this.status.textContent()).includes("Hop again")) await this.press("End turn");
  }

  /** Makes each move, an origin and a destination, with Enter on its holes. Keys never make a double tap. */
  async enter(...moves) {
    for (const move of moves) {
      for (const name of move) await this.hole(name).press("Enter");
      await this.keys("e");
    }
  }

  /** Plays good moves with `move` until the game ends, and returns how many. */
  async playToEnd(move = (from, to) => this.moveByTapping(from, to)) {
    for (let round = 0; ; round++) {
      await expect(this.status).toContainText(new RegExp(`Your move|${OVER.source}`));
      if (OVER.test(await this.status.textContent())) return round;
      await move(...goodMove(await this.marbles(), round));
    }
  }

  fillStorage() {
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

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** What is painted at `[x, y]` hole spacings from a hole's centre, as red, green, blue and alpha. */
  painted(name, offset = [0, 0], layer = "pieces") {
    return this.#evaluate(`(${readPixel})(${JSON.stringify([name, offset, layer])})`);
  }

  /** How many of the open dialog's pictures have as many colours as a painted one. */
  async paintedDiagrams() {
    const colours = await this.dialog.getByRole("img").evaluateAll(countColours);
    return colours.filter((count) => count > 500).length;
  }

  /** Waits for the colour at a place to be one of `COLOURS`. */
  expectPainted(colour, name, offset) {
    const colours = async () => {
      const pixel = await this.painted(name, offset);
      return Object.keys(COLOURS).filter((known) => COLOURS[known](pixel));
    };
    return expect.poll(colours).toContain(colour);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site.url);
      await site.stop();
    },
    { scope: "worker" },
  ],
  /** The code of the language that the browser asks for, and that `game.say` speaks. */
  language: ["en", { option: true }],
  locale: ({ language }, use) => use(language === "en" ? "en-US" : language),
  game: async ({ page, site, language }, use) => {
    const game = new Game(page, site);
    game.say = catalogue(language);
    game.errors = [];
    page.on("pageerror", (error) => game.errors.push(error.message));
    await use(game);
    expect(game.errors).toEqual([]);
  },
});
