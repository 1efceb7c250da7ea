// The licence notices of the crates that the game's two modules, and the server, are built from.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, source: string | null, manifest_path: string }} Crate */

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 26 });

/**
 * @param {string[]} products
 * @param {string} target
 * @returns {Crate[]}
 */
function shippedCrates(products, target) {
  const roots = products.flatMap((name) => ["-p", name]);
  const tree = cargo("tree", ...roots, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const shipped = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages.filter((/** @type {Crate} */ crate) => crate.source && shipped.has(`${crate.name} v${crate.version}`));
}

/**
 * @param {Crate[]} crates
 * @param {string} rest What else the product includes.
 */
function notices(crates, rest) {
  /** @type {Map<string, string[]>} Each text once, with the crates that carry it. */
  const texts = new Map();
  for (const crate of crates) {
    const folder = dirname(crate.manifest_path);
    const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    for (const file of files.filter(({ name }) => /^(licen[cs]e|copying|copyright|notice)/i.test(name))) {
      const text = readFileSync(join(folder, file.name), "utf8").trim();
      texts.set(text, [...(texts.get(text) ?? []), crate.name]);
    }
  }
  return [
    "Tamarack Lake Chinese Checkers is built with the Rust standard library (MIT OR Apache-2.0) and these crates:",
    crates.map(({ name, version, license }) => `${name} ${version} (${license})`).join("\n"),
    rest,
    ...[...texts].map(([text, names]) => `${"=".repeat(80)}\n${names.join(", ")}\n\n${text}`),
  ].join("\n\n");
}

export function licences() {
  const fluent = JSON.parse(readFileSync("node_modules/@fluent/bundle/package.json", "utf8"));
  const crates = shippedCrates(["tamarack-ui", "tamarack-camper"], "wasm32-unknown-unknown");
  return notices(crates, `Its script includes ${fluent.name} ${fluent.version} by Mozilla (${fluent.license}, whose text is below).`);
}

export function serverLicences() {
  const host = execFileSync("rustc", ["--print", "host-tuple"], { encoding: "utf8" }).trim();
  return notices(shippedCrates(["tamarack-server"], host), "The server includes SQLite, which is in the public domain.");
}
