// The lab chooses the player's moves in whole games, so that the tests need no rules of their own.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { position } from "./positions.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));

export function lab(args, line) {
  return execFileSync(join(TARGET, "debug", "tamarack-lab"), args, { input: `${line}\n`, encoding: "utf8" }).trim();
}

/** Runs in the page: each seat's holes, from the public attributes. */
export function readMarbles() {
  const marbles = {};
  for (const { dataset } of document.querySelectorAll("[data-hole][data-seat]")) {
    marbles[dataset.seat] = `${marbles[dataset.seat] ?? ""} ${dataset.hole}`.trim();
  }
  return marbles;
}

/** A good move for `seat` in its turn number `round`, from 0, as an origin and a destination. */
export function goodMove(marbles, round, seat = 0) {
  const line = position(marbles, seat, round * Object.keys(marbles).length);
  return lab(["best", "--level", "hard", "--nodes", "20000", "--seed", String(round)], line).split("-");
}
