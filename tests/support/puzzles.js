// The shipped puzzles, with moves that solve them and moves that do not.

import { readdirSync, readFileSync } from "node:fs";
import { lab } from "./lab.js";
import { inProject } from "./server.js";

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.parse("2026-11-30") / DAY_MS;
const linesOf = (file) => readFileSync(inProject(`puzzles/${file}`), "utf8").trim().split("\n").map((line) => line.split("\t"));
const LINES = readdirSync(inProject("puzzles")).flatMap(linesOf);

/** Each move of its `solution` is an origin and a destination. */
export function puzzle(id) {
  const [, kind, par, start, moves] = LINES.find(([listed]) => listed === id);
  return { id, kind, par: Number(par), start, solution: moves.split(" ").map((move) => move.split("-")) };
}

/** The puzzle of a date such as 2027-03-14. */
export const daily = (date) => puzzle(`daily-${Date.parse(date) / DAY_MS - FIRST_DAY + 1}`);

/** Uses up a puzzle's moves with its longest retreat, there and back. */
export function wastedMoves({ start, solution }) {
  const retreat = ([from, to]) => to.charCodeAt(0) - from.charCodeAt(0);
  const [worst] = lab(["moves"], start).split(" ").map((move) => move.split("-")).sort((a, b) => retreat(b) - retreat(a));
  return solution.map((_, place) => (place % 2 ? worst.toReversed() : worst));
}

/** What storage holds after the daily puzzle was solved, at noon in Greenwich, on so many days before `date`. */
export function streakBefore(date, days) {
  const solved = (day) => ({ begunAt: (day + 0.5) * DAY_MS, zone: 0, misses: 0, hints: 0, solved: true });
  const dates = Array.from({ length: days }, (_, back) => Date.parse(date) / DAY_MS - back - 1);
  return Object.fromEntries(dates.map((day) => [`tamarack.progress.day-${day}`, JSON.stringify({ version: 1, value: solved(day) })]));
}

/** What storage holds when only the lesson with this name is left to do. */
export function lessonsDoneBut(left) {
  const names = ["step", "hop", "chain", "ladder", "together", "home", "block", "long"].filter((name) => name !== left);
  const done = JSON.stringify({ version: 1, value: { begunAt: 0, zone: 0, misses: 0, hints: 0, solved: true } });
  return Object.fromEntries(names.map((name) => [`tamarack.progress.lesson-${name}`, done]));
}
