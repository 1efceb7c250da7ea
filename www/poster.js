// The poster: a picture of the start screen, which stands in for the game while that downloads.
// index.html gives it the game's own ids, so that the same styles place both. It is gone before the game starts.

import { attempt } from "./hosts/attempt.js";
import { bestLayout, BOARD, holeSpacing } from "./layout.js";

/** The parameters that lead past the start screen, as in context/address.rs. A portal's defaults do so only with the first two. */
const OPENING = ["game", "puzzle"];
const STARTING = [...OPENING, "players", "level", "camper", "first", "home", "hops", "marbles", "keep-out", "teams"];
/** What a reload goes back to, as in profile/bookmark.rs. */
const BOOKMARKS = ["tamarack.tab", "tamarack.review", "tamarack.exercise", "tamarack.analysis", "tamarack.quiz"];

/** The size of the board's canvases in hole spacings, as in paint/painter.rs. */
const SHEET = { x: BOARD.x + 1.2, y: BOARD.y + 1.2 };

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Whether the game will open on its start screen, with no unfinished game to offer first. */
function leadsWithPlay() {
  const address = new URLSearchParams(location.search);
  const defaults = new URLSearchParams(find("meta[name=tamarack-defaults]")?.getAttribute("content")?.trim());
  const isAddressed = location.hash !== "" || STARTING.some((name) => address.has(name)) || OPENING.some((name) => defaults.has(name));
  const isReturning = attempt(() => BOOKMARKS.some((key) => key in sessionStorage));
  const hasGame = attempt(() => Object.keys(localStorage).some((key) => /^tamarack(\.game\.|-online\..* table\.)/.test(key)));
  return !isAddressed && !isReturning && !hasGame;
}

function isEasyToSee() {
  return attempt(() => JSON.parse(localStorage["tamarack.settings"]).value.easyToSee) === true;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths In pixels.
 */
function setLengths(element, lengths) {
  for (const [name, pixels] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${pixels}px`);
}

/** Tells the style sheets what frame.rs and browser/stage.rs will. */
function arrange() {
  const game = find("#game");
  const screen = game.getBoundingClientRect();
  const layout = bestLayout(screen.width, screen.height, parseFloat(getComputedStyle(game).fontSize));
  const { above, below, column, lakeside } = layout;
  const boardWidth = BOARD.x * layout.spacing;
  find("#poster").dataset.room = layout.room;
  game.dataset.shape = layout.shape;
  game.toggleAttribute("data-title", layout.hasTitle);
  setLengths(game, { above, below, column, "board-width": boardWidth, "board-height": BOARD.y * layout.spacing, "board-right": lakeside + boardWidth });

  const table = find("#table");
  const area = table.getBoundingClientRect();
  const spacing = holeSpacing(area.width, area.height);
  setLengths(table, { spacing, width: BOARD.x * spacing, height: BOARD.y * spacing, "sheet-width": SHEET.x * spacing, "sheet-height": SHEET.y * spacing });
}

export class Poster {
  #element = find("#poster");
  #play = find("#play");
  /** It first fires once the style sheet has arrived, before anything is drawn. */
  #resizes = new ResizeObserver(arrange);
  #hadFocus = false;

  constructor() {
    if (!leadsWithPlay()) this.withdrawPlay();
    find("#game").toggleAttribute("data-plain", isEasyToSee());
    this.#play.addEventListener("click", () => this.#element.toggleAttribute("data-pressed", true));
    this.#resizes.observe(find("#game"));
    this.#element.hidden = false;
  }

  withdrawPlay() {
    this.#element.toggleAttribute("data-no-play", true);
    this.#element.removeAttribute("data-pressed");
  }

  /** Waits for the end of a press that is under way, which would be lost with its button. */
  async untouched() {
    while (this.#play.matches(":active")) await new Promise(requestAnimationFrame);
  }

  remove() {
    this.#hadFocus = document.activeElement === this.#play && document.hasFocus();
    this.#resizes.disconnect();
    this.#element.remove();
  }

  /** Gives the focus and a press to the game's own Play. There is none if the game has opened on another screen. */
  handOver() {
    const play = /** @type {HTMLElement | null} */ (document.querySelector("#play"));
    if (this.#hadFocus) play?.focus({ preventScroll: true });
    // A portal's account may hold a waiting game that the poster could not see. Then the player chooses.
    if (this.#element.hasAttribute("data-pressed") && !document.querySelector("#continue")) play?.click();
  }
}
