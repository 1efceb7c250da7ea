// Runs the measures that are asked for, and prints the table of docs/performance.md.

import { parseArgs } from "node:util";
import { DIST } from "../tests/support/server.js";
import { flight, idle, load, memory, review, revisit, size, tap } from "./measures.js";
import { browser } from "./visit.js";

const MEASURES = { size, load, revisit, tap, flight, idle, review, memory };

const { values, positionals } = parseArgs({ options: { baseline: { type: "string" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown) throw new Error(`${unknown} is not one of ${Object.keys(MEASURES).join(", ")}`);

const printRow = (...cells) => console.log(`| ${cells.filter((cell) => cell !== undefined).join(" | ")} |`);

console.log(`Chromium ${browser.version()}\n`);
printRow("Measure", "What", "This build", values.baseline && "Baseline", "Limit");
console.log(`|${"---|".repeat(values.baseline ? 5 : 4)}`);
for (const name of positionals.length ? positionals : Object.keys(MEASURES)) {
  const rows = await MEASURES[name](DIST);
  const baseline = values.baseline && (await MEASURES[name](values.baseline));
  rows.forEach(([what, figure, limit = ""], row) => printRow(row ? "" : `\`${name}\``, what, figure, baseline?.[row][1], limit));
}
await browser.close();
