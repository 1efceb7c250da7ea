// Composes the covers that Poki and CrazyGames ask for, from the game's own board, lake and campers.

import { position } from "../../tests/support/positions.js";

/** Six players who have just set out, so that every colour shows. */
const GAME = position(
  {
    0: "Q1 P1 P2 O1 O2 O3 N2 N4 L6 J5",
    1: "M1 M2 M3 L1 L2 K1 K2 J1 K4 J3",
    2: "E1 E2 E3 F1 F2 G1 G2 H1 F5 H4",
    3: "A1 B1 B2 C1 C2 C3 D1 D3 E7 G6",
    4: "E11 E12 E13 F11 F12 G10 G11 H10 G8 H7",
    5: "M11 M12 M13 L11 L12 K10 K11 J10 L9 J7",
  },
  0,
  24,
);

/**
 * Sizes and places are in pixels of the viewport, which is enlarged by `scale`. A place is that of a centre.
 * - `board` is its place, its height and its tilt in degrees.
 * - `title` is its place and the size of its letters. Poki wants no text, and CrazyGames none but the title.
 * - Each of `campers` is a number, a colour, a place and a size.
 */
const COVERS = {
  "crazygames-landscape": {
    viewport: { width: 1280, height: 720 },
    scale: 1.5,
    board: [930, 358, 700, 12],
    title: [318, 128, 62],
    campers: [[9, "green", 135, 545, 180], [12, "yellow", 505, 575, 180], [1, "red", 320, 535, 260]],
  },
  "crazygames-portrait": {
    viewport: { width: 400, height: 600 },
    scale: 2,
    board: [200, 332, 404, 12],
    title: [200, 70, 39],
    campers: [[1, "red", 74, 524, 128], [9, "green", 332, 530, 112]],
  },
  "crazygames-square": {
    viewport: { width: 640, height: 640 },
    scale: 1.25,
    board: [372, 392, 490, 12],
    title: [320, 88, 54],
    campers: [[1, "red", 116, 520, 196]],
  },
  poki: {
    viewport: { width: 628, height: 628 },
    scale: 2,
    board: [332, 305, 600, 12],
    campers: [[1, "red", 128, 500, 226]],
  },
};

/** Runs in the page. The board is drawn for twice the pixels, so that it stays sharp when it is enlarged. */
function arrange({ board, title, campers }) {
  const at = (x, y) => `position: fixed; z-index: 3; margin: 0; left: ${x}px; top: ${y}px; translate: -50% -50%;`;
  const table = document.querySelector("#board");
  table.style.cssText += `${at(...board)} scale: ${board[2] / table.offsetHeight}; rotate: ${board[3]}deg`;
  const sign = document.querySelector("h1");
  const style = "<style>#controls, #toolbar, #game h1, #board > :not(canvas), #game::after { visibility: hidden }</style>";
  const face = ([number, colour, x, y, size]) =>
    `<svg class="face" data-colour="${colour}" style="${at(x, y)} width: ${size}px; height: ${size}px; filter: drop-shadow(0 4px 8px #0009)"><use href="#camper-${number}"/></svg>`;
  const heading = title ? `<h1 style="${at(...title)} font-size: ${title[2]}px; text-align: center">${sign.innerHTML}</h1>` : "";
  document.body.insertAdjacentHTML("beforeend", style + campers.map(face).join("") + heading);
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function takeCovers(browser, site) {
  for (const [name, { viewport, scale, ...parts }] of Object.entries(COVERS)) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: scale, bypassCSP: true });
    await page.addInitScript(() => (window.devicePixelRatio *= 2));
    await page.goto(`${site}?${new URLSearchParams({ game: GAME })}`);
    await page.locator("#scenery[width]").waitFor();
    await page.locator("#camper-1").waitFor({ state: "attached" });
    await page.evaluate(arrange, parts);
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
    await page.screenshot({ path: `docs/covers/${name}.jpg`, quality: 88, animations: "disabled" });
  }
}
