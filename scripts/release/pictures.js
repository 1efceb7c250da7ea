// Takes the manual's pictures, the covers and the poster's scenery from the built game in dist/, and the icons from www/icon.svg.
// The argument `icons`, `game`, `screens`, `invitation`, `covers` or `poster` takes only those. The icons need no build.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { CampServer } from "../../tests/support/camp-server.js";
import { launchOptions } from "../../tests/support/chromium.js";
import { serve } from "../../tests/support/server.js";
import { takeCovers } from "./covers.js";
import { takePoster } from "./poster.js";

/** Three players in mid-game, with a long chain open to the marble on L6. */
const GAME = "./../.../..../.2..42.4...4./2...2.4.0..4/...22.244../..2....2../2.......4/4.....0.4./....000..../....00....../............./..../.../00/0 2 34 ; G4-G6 G9-E7";
const WOOD = "#edce96";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];

/**
 * Runs in the page.
 * @param {HTMLElement} controls
 */
function showCampers(controls) {
  const colours = ["red", "yellow", "pink", "blue", "green", "white"];
  const face = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    `<svg class="face" data-colour="${colours[(5 * place) % 6]}" style="width: 152px; height: 152px"><use href="#camper-${place + 1}"/></svg>`;
  const style = "position: fixed; inset: 0 44px 0 auto; z-index: 3; display: grid; grid-template-columns: auto auto; align-content: center; gap: 18px";
  document.body.insertAdjacentHTML("beforeend", `<div style="${style}">${Array.from({ length: 12 }, face).join("")}</div>`);
  for (const hidden of [controls, document.getElementById("toolbar")]) hidden?.style.setProperty("visibility", "hidden");
}

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {boolean} [isBare] Whether the campers take the controls' place.
 */
async function photograph(path, width, height, isBare) {
  const page = await browser.newPage({ viewport: { width, height }, bypassCSP: true });
  await page.goto(`${site.url}?${new URLSearchParams({ game: GAME })}`);
  // Painting gives a canvas its size.
  await page.locator("#scenery[width]").waitFor();
  await page.locator("[data-hole=L6]").click();
  await page.locator("[data-hole=H7]").hover();
  if (isBare) await page.locator("#controls").evaluate(showCampers);
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
  await page.screenshot({ path, quality: 86, animations: "disabled" });
}

/**
 * A screen, for the player's page.
 * @param {string} name
 * @param {Record<string, string>} parameters
 * @param {string} awaited Something that is there once the screen is ready.
 * @param {string[]} [presses] The selectors of the buttons that lead to it.
 */
async function illustrate(name, parameters, awaited, presses = []) {
  const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
  await page.goto(`${site.url}?${new URLSearchParams(parameters)}`);
  await page.locator("#scenery[width]").waitFor();
  for (const selector of presses) await page.locator(selector).click();
  await page.locator(awaited).first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: `docs/${name}.jpg`, quality: 75, animations: "disabled" });
}

/** An invitation on a phone, from the server in release/. */
async function showInvitation() {
  const server = await CampServer.start("--public-address", "https://play.example.com");
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 720 }, locale: "en" });
    await page.goto(server.url);
    await page.locator("#scenery[width]").waitFor();
    await page.getByRole("button", { name: "Friends" }).click();
    await page.getByRole("textbox", { name: "Your name" }).fill("Mia");
    // The page takes a second press that soon after the first for a double tap, but not a key.
    await page.getByRole("button", { name: "Invite", exact: true }).press("Enter");
    await page.locator(".table-code b").waitFor();
    await page.waitForLoadState("networkidle");
    await page.screenshot({ path: "docs/invitation.jpg", quality: 75, animations: "disabled" });
  } finally {
    await server.stop();
  }
}

/**
 * @param {string} name
 * @param {number} size
 * @param {number} margin On each side, as a share of the size.
 * @param {string} background
 */
async function drawIcon(name, size, margin, background) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `display: grid; margin: ${Math.round(size * margin)}px; background: ${background}`;
  await page.setContent(`<body style="${style}">${readFileSync("www/icon.svg", "utf8")}`);
  await page.screenshot({ path: `www/offline/${name}`, omitBackground: true });
}

const isWanted = (/** @type {string} */ kind) => (process.argv[2] ?? kind) === kind;

if (isWanted("icons")) {
  await drawIcon("icon-192.png", 192, 0.02, "none");
  await drawIcon("icon-512.png", 512, 0.02, "none");
  // Launchers cut these two to their own shape. Only a circle of 80% of the width is sure to stay.
  await drawIcon("icon-maskable.png", 512, 0.18, WOOD);
  await drawIcon("touch-icon.png", 180, 0.12, WOOD);
}

if (isWanted("game")) await photograph("docs/game.jpg", 1280, 800);

if (isWanted("screens")) {
  await illustrate("home", {}, "#controls button:visible");
  await illustrate("setup", {}, "#named-games canvas[width]", ['[aria-label="4 players"]', "#rival"]);
  await illustrate("puzzle", { puzzle: "home-9" }, "[data-seat]");
  await illustrate("analysis", {}, "#lines b", ["#doors >> text=Learn", "text=Analysis board"]);
}

if (isWanted("invitation")) await showInvitation();

if (isWanted("covers")) {
  await photograph("docs/cover.jpg", 1920, 1080, true);
  await takeCovers(browser, site.url);
}

if (isWanted("poster")) await takePoster(browser, site.url);

await Promise.all([browser.close(), site.stop()]);
