// What a walk checks at each of its stops: the layout, and axe's rules.

import AxeBuilder from "@axe-core/playwright";
import { layoutFaults } from "./fit.js";
import { FONTS, useFont } from "./fonts.js";
import { expect, test } from "./game.js";

export const expectFit = (page, options) => (where) => expect.poll(() => page.evaluate(layoutFaults, options), { message: where }).toEqual([]);

export async function enlarge(page, [width, height, text]) {
  await page.setViewportSize({ width, height });
  await useFont(page, FONTS.wide);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: text } });
}

async function expectNoViolation(page, where) {
  // Otherwise the builder sends the whole of axe to the page again, twice for each check.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  // The game has no frames, so axe needs no second page to put its results together.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), where).toEqual([]);
}

/** Prepares a walk on the tightest screen that has room for everything, and gives a check of both the layout and axe's rules. */
export async function fitAndAxe(page) {
  test.slow();
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await useFont(page, FONTS.wide);
  return (where) => expectFit(page)(where).then(() => expectNoViolation(page, where));
}
